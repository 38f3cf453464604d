"""Loads and saves a session and the preferences.

Each unfinished duel has a key of its own, and only what has changed is written. So tabs that play
different duels never write over each other.
"""

from lantern_clash.page.saves import formats
from lantern_clash.page.saves.book import Book
from lantern_clash.page.saves.preferences import Preferences, read_preferences
from lantern_clash.page.saves.storage import DAMAGED, Storage
from lantern_clash.page.session import Session


def load_session(storage: Storage) -> Session:
    book = storage.read("book", formats.read_book) or Book()
    book = book._replace(bests=storage.read("best", formats.read_bests) or {})
    unfinished = {}
    for name in storage.names("unfinished"):
        if not (each := storage.read(name, formats.read_unfinished)):
            continue
        if not book.result(each.id):
            unfinished[each.id] = each
        elif storage.is_saved("book"):
            storage.remove(name)  # Left behind by a tab that closed between two writes.
    return Session(tuple(unfinished[id] for id in sorted(unfinished)), book)


def save_session(storage: Storage, before: Session, after: Session) -> None:
    if after.book.bests != before.book.bests:
        storage.write("best", {"best": dict(after.book.bests)}, after.book.bests)
    if after.book != before.book:
        storage.write("book", formats.write_book(after.book), after.book)
    for each in after.unfinished:
        if each != before.find(each.id):
            storage.write(f"unfinished:{each.id}", formats.write_unfinished(each), each)
    for each in before.unfinished:
        if after.find(each.id):
            continue
        if after.book.result(each.id) and not storage.is_saved("book"):
            storage.hide(f"unfinished:{each.id}")  # It is the only copy that outlasts this visit.
        else:
            storage.remove(f"unfinished:{each.id}")


def book_is_saved(storage: Storage) -> bool:
    return storage.is_saved("book") and storage.is_saved("best")


def remove_damaged_copies(storage: Storage) -> None:
    for name in "book", "best", "duel", "settings":
        storage.remove(name + DAMAGED)


def load_preferences(storage: Storage) -> Preferences | None:
    return storage.read("settings", read_preferences)


def save_preferences(storage: Storage, preferences: Preferences) -> None:
    storage.write("settings", preferences._asdict(), preferences)
