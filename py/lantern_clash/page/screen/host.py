"""The page that embeds the game. Only a parent on the owner's list is heard or spoken to."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from lantern_clash.page.screen import dom
from lantern_clash.page.wire.messages import (
    Mute,
    Order,
    Posted,
    height_wanted,
    message,
    read_message,
)


class Host:
    def __init__(self) -> None:
        self._origins = _possible_origins()
        self._height = 0
        self._posts = 0
        self._answer: asyncio.Future[tuple[int, object]] | None = None

    @property
    def listening(self) -> bool:
        return bool(self._origins)

    def start(self, obey: Callable[[Order | Mute], None]) -> None:
        dom.listen(js.window, "message", lambda event: self._hear(event, obey))
        dom.listen(js.window, "resize", lambda _: self._ask_for_height())
        self.tell("ready")
        self._ask_for_height()

    def tell(self, type: str, **details: object) -> None:
        for origin in self._origins:
            js.parent.postMessage(dom.plain(message(type, **details)), origin)

    async def post(self, post: dict[str, Any]) -> tuple[int, object]:
        """Hand a post to the host, and wait for its status and body."""
        self._posts += 1
        self._answer = asyncio.get_running_loop().create_future()
        self.tell("post", id=self._posts, **post)
        return await self._answer

    def _hear(self, event: dom.Event, obey: Callable[[Order | Mute], None]) -> None:
        if event.origin not in self._origins or event.source != js.parent:
            return
        try:
            text = js.JSON.stringify(event.data)
        except (JsException, TypeError):
            return
        match read_message(text or ""):
            case Posted(self._posts, status, body) if self._answer and not self._answer.done():
                self._answer.set_result((status, body))
            case Order() | Mute() as order:
                obey(order)

    def _ask_for_height(self) -> None:
        if (height := height_wanted(js.innerWidth)) != self._height:
            self._height = height
            self.tell("height", height=height)


def _possible_origins() -> list[str]:
    if not dom.framed():
        return []
    listed: list[str] = dom.find("meta[name=arcade-origins]").content.split()
    # Where the browser names the parent, the others are spared a message that it would refuse.
    ancestors = getattr(js.location, "ancestorOrigins", None)
    parent = ancestors.item(0) if ancestors else "null"
    return [origin for origin in listed if parent in (origin, "null")]
