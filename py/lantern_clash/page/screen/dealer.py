"""The ways to begin a duel. Only Restart, pressed at the duel itself, ever discards one."""

from collections.abc import Callable

import js

from lantern_clash import daily
from lantern_clash.engine import Record
from lantern_clash.moth import TEMPERS
from lantern_clash.page import days
from lantern_clash.page.desk import Desk
from lantern_clash.page.saves.book import Book
from lantern_clash.page.saves.settings import Settings
from lantern_clash.page.screen import actions, dialogs, dom
from lantern_clash.page.screen.play import Play


class Dealer:
    def __init__(
        self, play: Play, desk: Desk, book: Book, settings: Settings, on_deal: Callable[[], None]
    ) -> None:
        self._play, self._desk, self._book, self._settings = play, desk, book, settings
        self._on_deal = on_deal
        actions.on("restart", self.restart)
        actions.on("rematch", lambda: self.take_up(Record(desk.record.seed, desk.record.moth)))
        actions.on("go-back", lambda: self.take_up(desk.aside[-1]))
        actions.on("daily", self._open_daily)
        actions.on("play-daily", self._play_daily)

    def begin(self, seed: int | None = None) -> None:
        self.take_up(self._fresh(seed))

    def restart(self) -> None:
        # A daily duel is kept, so that its deal cannot be scouted and begun again.
        if dom.root.dataset.screen == "duel" and not self._desk.record.daily:
            self._desk.replace(self._fresh())
            self._sit()
        else:
            self.begin()

    def take_up(self, record: Record) -> None:
        self._desk.switch_to(record)
        self._sit()

    def offer(self, deal: Record) -> None:
        """Ask before playing a deal that came by link."""
        text = f"A friend invites you to play their deal, against the {deal.temper} temper."
        if self._desk.in_progress:
            text += " Your duel will be set aside: the menu takes you back to it."
        dialogs.ask("A challenge", text, "Play this deal", lambda: self._accept(deal))

    def _accept(self, deal: Record) -> None:
        if deal.daily == days.day_at(dom.now()):
            self._play_daily()
        else:
            self.take_up(Record(deal.seed, deal.moth))

    def _fresh(self, seed: int | None = None) -> Record:
        if seed is None:
            seed = js.crypto.getRandomValues(js.Uint32Array.new(1))[0]
        return Record(seed, TEMPERS[self._settings.now.temper])

    def _sit(self) -> None:
        self._play.sit()
        self._on_deal()

    def _daily_in_progress(self) -> Record | None:
        unfinished = [*self._desk.aside, *[self._desk.record] * self._desk.in_progress]
        today = days.day_at(dom.now())
        return next((record for record in unfinished if record.daily == today), None)

    def _open_daily(self) -> None:
        pages, now = self._book.pages(), dom.now()
        label = "Go on with today’s duel" if self._daily_in_progress() else "Play today’s duel"
        done = days.day_at(now) in pages.days
        dom.write("#play-daily", "Play it again, for fun" if done else label)
        dom.write("#daily-standing", days.standing(pages, now))
        dialogs.open("daily")

    def _play_daily(self) -> None:
        today = days.day_at(dom.now())
        counts = today not in self._book.pages().days
        deal = Record(daily.seed_for(today), daily.MOTH, daily=today if counts else None)
        self.take_up((counts and self._daily_in_progress()) or deal)
