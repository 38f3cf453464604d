"""Presents a duel. One list of events feeds the motion, the log, speech and sound."""

import asyncio
from typing import Literal

import js

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine.events import Event
from lantern_clash.engine.sides import Seat
from lantern_clash.page.appearance import looks, read_out
from lantern_clash.page.choice import Spot, source_of, target_of
from lantern_clash.page.saves.settings import Settings
from lantern_clash.page.screen import actions, dialogs, dom
from lantern_clash.page.screen.table.board import Table, felled_in
from lantern_clash.page.screen.table.focus import Focus
from lantern_clash.page.screen.table.motion import Motion
from lantern_clash.page.screen.table.sound import Sound
from lantern_clash.page.text import narration

Screen = Literal["intro", "duel", "ending", "review"]

_TEMPO = {"calm": 1.0, "brisk": 0.6, "instant": 0.0}


class Stage:
    def __init__(self, settings: Settings) -> None:
        self.table = Table()
        self.motion = Motion(self.table, lambda: _TEMPO[settings.now.pace])
        self.sound = Sound(lambda: settings.now.muted)
        self.focus = Focus(self.table)
        self.screen: Screen = "intro"
        self.duel: Duel | None = None
        self.errand = dom.Errand()  # Whatever moves the table by itself: the Moth, or a replay.
        self.study = dom.Errand()  # Whatever thinks about it meanwhile.
        self._paused = False
        self._nudge = asyncio.Event()
        dom.listen(js.document, "close", lambda _: self._nudge.set())
        actions.on("story", self._open_story)

    def pause(self, paused: bool) -> None:
        """Hold the errand at its next wait. The Keeper's turn waits for the player anyway."""
        self._paused = paused
        self._nudge.set()

    async def wait(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        # Behind a dialog, moves would be neither seen nor spoken.
        while self._paused or dialogs.current():
            self._nudge.clear()
            await self._nudge.wait()

    def enter(self, screen: Screen) -> None:
        self.screen = dom.root.dataset.screen = screen
        dom.find("#board").inert = screen == "ending"
        if screen != "duel":
            dom.root.dataset.phase = "intro" if screen == "intro" else "over"
        home = screen if screen in ("intro", "ending") else "menu"
        dom.find(f"#{home}-tempers").append(dom.find("#tempers"))

    def reset(self, record: Record) -> None:
        """Stop and sweep away everything of the last duel."""
        self.errand.stop()
        self.study.stop()
        self.motion.clear()
        self.table.clear()
        dialogs.close()
        self.notice("")
        dom.find("#log").replaceChildren()
        dom.find("#reading").replaceChildren()
        self.name(record)

    def name(self, record: Record) -> None:
        dom.write("#moth-note", f"{record.temper} temper")
        dom.write(
            "#keeper-note", "practice" if record.practice else "daily" if record.daily else ""
        )

    def draw(self, duel: Duel, chosen: Spot | None = None) -> None:
        self.duel = duel
        with self.focus.kept():
            self.table.draw(duel, looks(duel, chosen, live=self.screen == "duel"))

    def perform(self, duel: Duel, events: list[Event], source: Spot | None) -> None:
        """Show a move that has been made from `source`, leading to `duel`."""
        played = [source] if source and source.zone == "hand" else []
        with self.motion.following(events, source), self.focus.kept():
            self.table.take_off(played + felled_in(events))
            self.draw(duel)
        self.sound.follow(events)

    def point_out(self, duel: Duel, move: Move) -> None:
        """Mark a move that is yet to be made."""
        self.motion.hold_up(move.card, source_of(duel, move), target_of(duel.turn, move))

    def recall(self, record: Record) -> None:
        """Fill the log with a duel's story so far. Only its last line is spoken."""
        *earlier, last = narration.story(record)
        for seat, text in earlier:
            line = dom.make("p", seat, text)
            line.setAttribute("aria-live", "off")
            dom.find("#log").append(line)
        self.log(*last)

    def log(self, seat: Seat, text: str) -> None:
        dom.find("#log").append(dom.make("p", seat, text))
        self.caption(text)

    def caption(self, text: str) -> None:
        """Seen but not spoken, as the log speaks it."""
        dom.write("#caption", text)

    def notice(self, text: str, button: str = "", lesson: str = "") -> None:
        """Seen and spoken, in place of the caption."""
        with self.focus.kept():
            dom.announce("#notice", text)
            for name in "cancel", "got-it":
                dom.find(f"#{name}").hidden = name != button
        dom.find("#table").dataset.lesson = lesson

    def read_out(self) -> None:
        if self.duel:
            dom.announce("#reading", read_out(self.duel))

    def _open_story(self) -> None:
        lines = js.Array.from_(dom.find("#log").cloneNode(True).children)
        dom.find("#story-lines").replaceChildren(*lines)
        dialogs.open("story")
        dom.find("#story-lines").scrollTop = dom.find("#story-lines").scrollHeight
