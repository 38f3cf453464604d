"""Runs the timers that the state asks for, and cancels those that it no longer does."""

import asyncio

from lantern_clash.page.flow.messages import Signal
from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.screen import dom


class Timers:
    def __init__(self, send: dom.Send) -> None:
        self._send = send
        self._tasks = {signal: dom.Task() for signal in Signal}
        self._occasions: dict[Signal, object] = {}  # Of the timers that are running.

    def follow(self, state: State) -> None:
        wanted = timers(state)
        for signal in self._occasions.keys() - wanted.keys():
            del self._occasions[signal]
            self._tasks[signal].stop()
        for signal, (seconds, occasion) in wanted.items():
            if (signal, occasion) not in self._occasions.items():
                self._occasions[signal] = occasion
                self._tasks[signal].start(self._wait(seconds, signal))

    async def _wait(self, seconds: float, signal: Signal) -> None:
        await asyncio.sleep(seconds)
        del self._occasions[signal]
        self._send(signal)
