"""Runs the timers that the state asks for, and cancels those that it no longer does."""

import asyncio
from collections import defaultdict

from lantern_clash.page import flow
from lantern_clash.page.flow.effects import Effects, Timer
from lantern_clash.page.flow.state import State
from lantern_clash.page.screen import dom


class Timers:
    def __init__(self, send: dom.Send) -> None:
        self._send = send
        self._tasks: dict[str, dom.Task] = defaultdict(dom.Task)
        self._occasions: dict[str, object] = {}  # Of the timers that are running, by action.

    def draw(self, state: State, effects: Effects) -> None:
        wanted = {timer.action: timer for timer in flow.timers(state)}
        for action in self._occasions.keys() - wanted.keys():
            del self._occasions[action]
            self._tasks[action].stop()
        for action, timer in wanted.items():
            if (action, timer.occasion) not in self._occasions.items():
                self._occasions[action] = timer.occasion
                self._tasks[action].start(self._wait(timer))

    async def _wait(self, timer: Timer) -> None:
        await asyncio.sleep(timer.seconds)
        del self._occasions[timer.action]
        self._send(timer.action)
