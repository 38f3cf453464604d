"""The page that embeds the game. Only a parent on a listed origin, or its own, is heard."""

import asyncio
from itertools import count
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from lantern_clash import phrases
from lantern_clash.page.screen import dom
from lantern_clash.page.text.playing import FULL_SCREEN
from lantern_clash.page.wire import replies
from lantern_clash.page.wire.host import PostAnswer, PostHeard, height_wanted, message, read_message

SILENCE_SECONDS = 10


class Host:
    def __init__(self, send: dom.Send) -> None:
        self._send = send
        self._origins = _possible_origins()
        self._height = 0
        self._post_ids = count(1)
        self._answers: dict[int, asyncio.Future[tuple[int, object]]] = {}
        self._acknowledged: set[int] = set()

    @property
    def listening(self) -> bool:
        return bool(self._origins)

    def start(self) -> None:
        dom.listen(window, "message", self._hear)
        dom.listen(window, "resize", lambda _: self._ask_for_height())
        self.tell("ready")
        if phrases.current().code != "en":
            self.tell_language()
        self._ask_for_height()

    async def post(self, post: dict[str, Any]) -> "replies.Ranking | replies.Failure":
        """Hand a post to the host, and wait for its answer."""
        id = next(self._post_ids)
        self._answers[id] = asyncio.get_running_loop().create_future()
        self.tell("post", id=id, **post)
        try:
            answered, _ = await asyncio.wait([self._answers[id]], timeout=SILENCE_SECONDS)
            if not answered and id not in self._acknowledged:
                return replies.Failure("host not listening")
            return replies.read_reply(*await self._answers[id])
        finally:
            self._acknowledged.discard(id)
            del self._answers[id]

    def tell_language(self) -> None:
        self.tell("language", code=phrases.current().code, fullScreen=FULL_SCREEN())

    def tell(self, type: str, **details: object) -> None:
        for origin in self._origins:
            window.parent.postMessage(dom.plain(message(type, **details)), origin)

    def _hear(self, event: dom.Event) -> None:
        if event.origin not in self._origins or event.source != window.parent:
            return
        try:
            data = window.JSON.stringify(event.data)
        except (JsException, TypeError):
            return
        match read_message(data or ""):
            case PostHeard(int(id)) if id in self._answers:
                self._acknowledged.add(id)
            case PostAnswer(int(id), status, body) if id in self._answers:
                if not self._answers[id].done():
                    self._answers[id].set_result((status, body))
            case PostHeard() | PostAnswer() | None:
                pass
            case order:
                self._send(order)

    def _ask_for_height(self) -> None:
        if (height := height_wanted(window.innerWidth)) != self._height:
            self._height = height
            self.tell("height", height=height)


def _possible_origins() -> list[str]:
    if not dom.framed():
        return []
    # A page of the game's own origin, such as arcade/, could reach into the frame anyway.
    listed = dict.fromkeys([*dom.meta("arcade-origins").split(), window.location.origin])
    # Where the browser names the parent, the others are spared a message that it would refuse.
    ancestors = getattr(window.location, "ancestorOrigins", None)
    parent = ancestors.item(0) if ancestors else "null"
    return [origin for origin in listed if parent in (origin, "null")]
