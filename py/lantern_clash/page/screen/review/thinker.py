"""Does the work that the review's state asks for, in slices short enough for frames to go on."""

import asyncio
from time import monotonic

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
        try:
            while True:
                await asyncio.sleep(0)
                deadline = monotonic() + _SLICE_SECONDS
                while monotonic() < deadline:
                    next(work)
        except StopIteration as done:
            result = done.value
        # Drawing the result gets a slice of its own.
        await asyncio.sleep(0)
        self._topic = None
        self._send(thinking.action, thinking.topic, result)
