"""The page that embeds the game. Only a parent on a listed origin, or its own, is heard."""

import asyncio
from itertools import count
from typing import Any

import js
from pyodide.ffi import JsException

from lantern_clash.page.flow.effects import Effects, TellHost
from lantern_clash.page.flow.state import State
from lantern_clash.page.screen import dom
from lantern_clash.page.text import hosted as text
from lantern_clash.page.wire.messages import (
    Mute,
    Order,
    PostAnswer,
    Posting,
    height_wanted,
    message,
    read_message,
)
from lantern_clash.page.wire.replies import NotPosted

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
        dom.listen(js.window, "message", self._hear)
        dom.listen(js.window, "resize", lambda _: self._ask_for_height())
        self._tell("ready")
        self._ask_for_height()

    def draw(self, state: State, effects: Effects) -> None:
        for effect in effects:
            if isinstance(effect, TellHost):
                self._tell(effect.type, **effect.details)

    async def post(self, post: dict[str, Any]) -> tuple[int, object]:
        """Hand a post to the host, and wait for its status and body."""
        id = next(self._post_ids)
        self._answers[id] = asyncio.get_running_loop().create_future()
        self._tell("post", id=id, **post)
        try:
            answered, _ = await asyncio.wait([self._answers[id]], timeout=SILENCE_SECONDS)
            if not answered and id not in self._acknowledged:
                raise NotPosted(text.NOT_LISTENING)
            return await self._answers[id]
        finally:
            self._acknowledged.discard(id)
            del self._answers[id]

    def _tell(self, type: str, **details: object) -> None:
        for origin in self._origins:
            js.parent.postMessage(dom.plain(message(type, **details)), origin)

    def _hear(self, event: dom.Event) -> None:
        if event.origin not in self._origins or event.source != js.parent:
            return
        try:
            data = js.JSON.stringify(event.data)
        except (JsException, TypeError):
            return
        match read_message(data or ""):
            case Posting(int(id)) if id in self._answers:
                self._acknowledged.add(id)
            case PostAnswer(int(id), status, body) if id in self._answers:
                if not self._answers[id].done():
                    self._answers[id].set_result((status, body))
            case Order() | Mute() as order:
                self._send("host-order", order)

    def _ask_for_height(self) -> None:
        if (height := height_wanted(js.innerWidth)) != self._height:
            self._height = height
            self._tell("height", height=height)


def _possible_origins() -> list[str]:
    if not dom.framed():
        return []
    # A page of the game's own origin, such as arcade/, could reach into the frame anyway.
    listed = dict.fromkeys([*dom.meta("arcade-origins").split(), js.location.origin])
    # Where the browser names the parent, the others are spared a message that it would refuse.
    ancestors = getattr(js.location, "ancestorOrigins", None)
    parent = ancestors.item(0) if ancestors else "null"
    return [origin for origin in listed if parent in (origin, "null")]
