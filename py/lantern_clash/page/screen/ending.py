"""The end of a duel: why it ended, what it earned, and what to do next."""

from lantern_clash.page import days
from lantern_clash.page.desk import Desk
from lantern_clash.page.saves.book import Book
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.play import PRACTICE
from lantern_clash.page.screen.posting import Posting
from lantern_clash.page.screen.stage import Stage
from lantern_clash.page.text import verdict


class Ending:
    def __init__(self, stage: Stage, desk: Desk, book: Book, posting: Posting) -> None:
        self._stage, self._desk, self._book, self._posting = stage, desk, book, posting

    def arrive(self) -> None:
        """The duel has just ended on the table."""
        best = self._book.best()
        self._book.enter(self._desk.record, self._desk.duel, dom.now())
        self._show("A new best score!" if self._book.best() > best else "")

    def revisit(self) -> None:
        self._stage.reset(self._desk.record)
        self._stage.recall(self._desk.record)
        self._stage.draw(self._desk.duel)
        self._show("")

    def _show(self, news: str) -> None:
        record, duel = self._desk.record, self._desk.duel
        notes = [news, PRACTICE if record.practice else ""]
        if record.daily:
            notes.append(days.standing(self._book.pages(), dom.now()))
        dom.find("#ending-picture").className = "art-win" if duel.winner == "keeper" else "art-loss"
        dom.write("#ending-title", verdict.heading(duel))
        dom.write("#ending-why", verdict.why_it_ended(duel))
        dom.write("#earned", f"Sparks earned: {duel.sparks}")
        dom.write("#ending-sum", verdict.sum_of_sparks(duel))
        dom.write("#ending-note", " ".join(filter(None, notes)))
        self._posting.offer()
        self._stage.notice("")
        self._stage.enter("ending")
        dom.find("#ending").scrollTop = 0
        dom.focus(dom.find("#ending-title"))
