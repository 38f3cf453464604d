"""The Keeper's book on screen, and the best scores wherever they are shown."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException

from lantern_clash.engine import Record
from lantern_clash.moth import TEMPERS
from lantern_clash.page import days
from lantern_clash.page.saves.book import BadBook, Book, Entry
from lantern_clash.page.saves.storage import LARGEST_SAVE, PREFIX
from lantern_clash.page.screen import actions, dialogs, dom
from lantern_clash.page.screen.shelf import download


class ReadingRoom:
    def __init__(self, book: Book, review: Callable[[Record], None]) -> None:
        self._book = book
        self._entries: list[Entry] = []
        self._errand = dom.Errand()
        actions.on("book", self._open)
        actions.on("export", self._export)
        actions.on("import", dom.find("#book-file").click)
        actions.on("erase", self._ask_to_erase)
        actions.on_button("entry", lambda it: review(self._entries[int(it.dataset.index)].record))
        actions.on_change("book", lambda field: self._errand.start(self._import(field)))
        dom.listen(js.window, "storage", self._hear_other_tab)

    def draw_bests(self) -> None:
        bests, best = self._book.bests(), self._book.best()
        dom.write("[data-stat=best]", best)
        dom.write("#best-of-all", f"Best score {best}" if best else "")
        for temper in TEMPERS:
            dom.write(f"[data-best={temper}]", f"Best {bests[temper]}" if temper in bests else "")

    def _hear_other_tab(self, event: dom.Event) -> None:
        if event.key == f"{PREFIX}best":
            self.draw_bests()

    def _open(self) -> None:
        self._draw("")
        dialogs.open("book")

    def _draw(self, status: str) -> None:
        pages = self._book.pages()
        self._entries = pages.duels
        tally = {
            "Wins": pages.wins,
            "Losses": pages.losses,
            "Best score": self._book.best(),
            "Winning streak": pages.streak,
            "Longest streak": pages.longest_streak,
            "Daily streak": pages.daily_streak(days.day_at(dom.now())),
        }
        figures = (
            dom.make("div", "", dom.make("dt", "", name), dom.make("dd", "", str(figure)))
            for name, figure in tally.items()
        )
        dom.find("#tally").replaceChildren(*figures)
        lines = [dom.make("li", "", _line(*each)) for each in enumerate(pages.duels)]
        empty = dom.make("li", "small", "Finished duels are written here, each open to review.")
        dom.find("#book-duels").replaceChildren(*lines or [empty])
        dom.announce("#book-status", status)
        self.draw_bests()

    def _export(self) -> None:
        dom.announce("#book-status", download("lantern-clash-book.json", self._book.export()))

    async def _import(self, field: dom.Node) -> None:
        if not (file := field.files.item(0)):
            return
        try:
            self._book.take_in((await file.slice(0, LARGEST_SAVE + 1).arrayBuffer()).to_bytes())
            self._draw("The file’s duels and scores are now in your book.")
        except BadBook as error:
            self._draw(f"{error} Nothing was changed.")
        except JsException:
            self._draw("The browser could not read that file. Nothing was changed.")
        field.value = ""  # So that the same file can be chosen again.

    def _ask_to_erase(self) -> None:
        text = "Your wins, losses, streaks, past duels and best scores will be gone for good."
        dialogs.ask("Erase the book?", text, "Erase everything", self._erase)

    def _erase(self) -> None:
        self._book.erase()
        self._draw("The book is empty.")


def _line(index: int, entry: Entry) -> dom.Node:
    record = entry.record
    result = f"{'Won' if entry.won else 'Lost'}, {entry.sparks} Sparks "
    kind = ", daily" * bool(record.daily) + ", practice" * record.practice
    when = js.Date.new(float(entry.time)).toLocaleDateString()
    details = dom.make("small", "", f"{record.temper}{kind}, {when}")
    return dom.button("entry", index, dom.make("span", "unseen", "Review: "), result, details)
