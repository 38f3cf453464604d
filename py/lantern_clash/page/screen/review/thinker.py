"""Does the work that the review's state asks for, in slices short enough for frames to go on."""

import asyncio
from time import monotonic

from lantern_clash.page.flow.review.thinking import Thinking, thinking
from lantern_clash.page.flow.state import State
from lantern_clash.page.screen import dom

_SLICE_SECONDS = 0.012


class Thinker:
    def __init__(self, send: dom.Send) -> None:
        self._send = send
        self._task = dom.Task()
        self._topic: object = None

    def follow(self, state: State) -> None:
        wanted = state.review and thinking(state.review)
        if not wanted:
            self._topic = None
            self._task.stop()
        elif wanted.topic != self._topic:
            self._topic = wanted.topic
            self._task.start(self._think(wanted))

    async def _think(self, wanted: Thinking) -> None:
        """Drawing the table takes most of a frame, so no slice of work shares a frame with it."""
        work = wanted.work()
        await dom.frame_painted()
        try:
            while True:
                deadline = monotonic() + _SLICE_SECONDS
                while monotonic() < deadline:
                    next(work)
                await asyncio.sleep(0)
        except StopIteration as done:
            message = done.value
        await dom.frame_painted()
        self._topic = None
        self._send(message)
