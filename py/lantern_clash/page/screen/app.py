"""Wires the parts of the page together, and decides what a visit opens on."""

import js

from lantern_clash.engine import Record
from lantern_clash.page.desk import Desk
from lantern_clash.page.saves.book import Book
from lantern_clash.page.saves.settings import Settings, read_options
from lantern_clash.page.saves.storage import Storage
from lantern_clash.page.screen import actions, dialogs, dom
from lantern_clash.page.screen.dealer import Dealer
from lantern_clash.page.screen.ending import Ending
from lantern_clash.page.screen.host import Host
from lantern_clash.page.screen.keys import Keys
from lantern_clash.page.screen.menu import Menu
from lantern_clash.page.screen.play import Play
from lantern_clash.page.screen.posting import Posting
from lantern_clash.page.screen.reading_room import ReadingRoom
from lantern_clash.page.screen.reviewing import Reviewing
from lantern_clash.page.screen.sharing import Sharing
from lantern_clash.page.screen.shelf import LocalShelf
from lantern_clash.page.screen.stage import Stage
from lantern_clash.page.wire.links import BadLink, read_link
from lantern_clash.page.wire.messages import Mute, Order


def main() -> None:
    App().open()


class App:
    def __init__(self) -> None:
        storage = Storage(LocalShelf(), dialogs.warn)
        book, settings = Book(storage), Settings(storage)
        self.settings = settings
        self.desk = desk = Desk(storage)
        self.stage = stage = Stage(settings)
        self.host = Host()
        self.menu = Menu(settings)
        self.play = Play(stage, desk, settings, self._finished)
        self.dealer = Dealer(self.play, desk, book, settings, self._started)
        self.ending = Ending(stage, desk, book, Posting(desk, settings, self.host))
        self.reading_room = ReadingRoom(book, self._review)
        Sharing(desk)
        Keys(stage, self.play, settings)
        self._before_review = stage.screen

    def open(self) -> None:
        options = read_options(js.location.search)
        for complaint in options.complaints:
            dialogs.warn(complaint)
        self.settings.borrow(**options.preferences)
        self.menu.draw()
        self.reading_room.draw_bests()
        actions.on("begin", lambda: self.dealer.begin(options.seed))
        actions.on("last-result", self.ending.revisit)
        actions.on("review", lambda: self._review(self.desk.record))
        actions.start()
        dom.listen(js.window, "hashchange", lambda _: self._follow_link())
        self.host.start(self._obey)

        dom.show("#last-result", self.desk.dealt)
        dom.show("[data-act=go-back]", self.desk.aside)
        if self.desk.in_progress:
            self.play.sit()
            self._started()
        elif dom.root.hasAttribute("data-begin"):
            self.dealer.begin(options.seed)
        elif self.desk.dealt and (self.desk.post_due or _reloaded()):
            self.ending.revisit()
        else:
            self.stage.enter("intro")
        self._follow_link()

    def _started(self) -> None:
        dom.show("[data-act=go-back]", self.desk.aside)
        self.host.tell("started", temper=self.desk.record.temper)

    def _finished(self) -> None:
        self.ending.arrive()
        self.reading_room.draw_bests()
        self.host.tell("finished")

    def _review(self, record: Record) -> None:
        if self.stage.screen != "review":
            self._before_review = self.stage.screen
        Reviewing(self.stage, record, self.dealer.take_up, self._leave_review).open()

    def _leave_review(self) -> None:
        if self._before_review == "duel":
            self.play.sit()
        elif self._before_review == "ending":
            self.ending.revisit()
        else:
            self.stage.reset(self.desk.record)
            self.stage.enter("intro")
            dom.focus(dom.find("#begin"))

    def _follow_link(self) -> None:
        try:
            if not (link := read_link(js.location.hash)):
                return
            (self._review if link.kind == "watch" else self.dealer.offer)(link.record)
        except BadLink as error:
            dialogs.warn(str(error))
        # A reload should go on with whatever the player does next, not open the link again.
        js.history.replaceState(None, "", js.location.href.partition("#")[0])

    def _obey(self, order: Order | Mute) -> None:
        match order:
            case Mute(muted):
                self.settings.borrow(muted=muted)
                self.menu.draw()
            case Order("restart"):
                self.dealer.restart()
            case Order(type):
                self.stage.pause(type == "pause")


def _reloaded() -> bool:
    return any(visit.type == "reload" for visit in js.performance.getEntriesByType("navigation"))
