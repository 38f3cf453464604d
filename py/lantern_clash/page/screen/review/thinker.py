"""Does the work that the review's state asks for, in slices short enough for frames to go on."""

import asyncio
from time import monotonic

import js
from pyodide.ffi import create_once_callable

from lantern_clash.page.flow import reviewing
from lantern_clash.page.flow.reviewing import Thinking
from lantern_clash.page.flow.state import State
from lantern_clash.page.screen import dom

_SLICE_SECONDS = 0.012


class Thinker:
    def __init__(self, send: dom.Send) -> None:
        self._send = send
        self._task = dom.Task()
        self._topic: object = None

    def follow(self, state: State) -> None:
        wanted = reviewing.thinking(state)
        if not wanted:
            self._topic = None
            self._task.stop()
        elif wanted.topic != self._topic:
            self._topic = wanted.topic
            self._task.start(self._think(wanted))

    async def _think(self, thinking: Thinking) -> None:
        work = thinking.work()
        await _next_frame()
        try:
            while True:
                deadline = monotonic() + _SLICE_SECONDS
                while monotonic() < deadline:
                    next(work)
                await asyncio.sleep(0)
        except StopIteration as done:
            result = done.value
        await _next_frame()
        self._topic = None
        self._send(thinking.action, thinking.topic, result)


async def _next_frame() -> None:
    """Drawing the table takes most of a frame, so no slice of work shares a frame with it."""
    begun = asyncio.Event()
    js.requestAnimationFrame(create_once_callable(lambda _: begun.set()))
    await begun.wait()
