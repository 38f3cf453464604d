"""Keeps a tab's session and preferences in step with the saves.

A tab keeps its own copy of each. Loading merges in what other tabs have saved, and saving writes
whatever then differs. So a write that failed, or that another tab wrote over, is made again.
"""

from collections.abc import Collection
from functools import reduce
from typing import Any

from lantern_clash.page.model.book import Book
from lantern_clash.page.model.preferences import Preferences
from lantern_clash.page.model.progress import Progress
from lantern_clash.page.model.session import Session, Unfinished
from lantern_clash.page.saves import formats, merging
from lantern_clash.page.saves.storage import DAMAGED, Storage

_DUEL = "unfinished:"
_WRITERS = {"book": formats.write_book, "best": formats.write_best, "path": formats.write_path}


def duel_ids(storage: Storage, own: Session) -> set[int]:
    """Of every unfinished duel, saved or not."""
    suffixes = (name.removeprefix(_DUEL) for name in storage.names() if name.startswith(_DUEL))
    return own.unfinished.keys() | {int(each) for each in suffixes if each.isdecimal()}


def load_session(storage: Storage, own: Session, ids: Collection[int]) -> Session:
    """Of the unfinished duels, only those with these ids are read."""
    book = _load_book(storage, own.book)
    finished = {result.id for result in book.results}
    unfinished = dict(own.discard(*ids).unfinished)
    for id in ids:
        if (each := _load_duel(storage, id, own.find(id))) and each.id not in finished:
            unfinished[each.id] = each
    return own._replace(unfinished=unfinished, book=book)


def save_session(storage: Storage, session: Session, ids: Collection[int]) -> bool:
    """Returns whether all of it is saved."""
    book = session.book
    # It is saved in parts, so that damage to one spares the others.
    parts = {
        "best": Book(bests=book.bests, swiftest=book.swiftest, erased=book.erased),
        "book": book._replace(bests={}, swiftest={}, path=Progress()),
        "path": Book(path=book.path, erased=book.erased),
    }
    saved = {name: _save_part(storage, name, part) for name, part in parts.items()}
    for id in ids:
        if each := session.find(id):
            saved[str(id)] = storage.write(f"{_DUEL}{id}", each, formats.write_unfinished)
        # Until the book is saved, a finished duel's own save is all that outlasts this visit.
        elif storage.known(f"{_DUEL}{id}") and (saved["book"] or not book.result(id)):
            storage.remove(f"{_DUEL}{id}")
    return all(saved.values())


def load_preferences(storage: Storage, own: Preferences | None) -> Preferences | None:
    before, stored = storage.known("settings"), storage.read("settings", formats.read_preferences)
    if stored == before:
        return own
    if not (stored and own):
        return stored
    fields = zip(before or Preferences(), own, stored, strict=True)
    merged: list[Any] = [theirs if ours == was else ours for was, ours, theirs in fields]
    return Preferences(*merged)


def save_preferences(storage: Storage, preferences: Preferences) -> None:
    storage.write("settings", preferences, Preferences._asdict)


def remove_damaged_copies(storage: Storage) -> None:
    for name in "book", "best", "path", "duel", "settings":
        storage.remove(name + DAMAGED)


def _load_book(storage: Storage, own: Book) -> Book:
    before = [storage.known(name) for name in ("book", "best", "path")]
    # Renewed, so that it is not replayed at every start, and no older version's tab writes to it.
    book = storage.read("book", formats.read_book, renew=True)
    parts = [book, storage.read("best", formats.read_best), storage.read("path", formats.read_path)]
    if parts == before:
        return own
    stored = reduce(merging.merge, (part or Book() for part in parts))
    # What the player has cleared from the browser must not come back from memory.
    was_cleared = any(old and not part for old, part in zip(before, parts, strict=True))
    return stored if was_cleared else merging.merge(stored, own)


def _save_part(storage: Storage, name: str, part: Book) -> bool:
    if part == Book() and not storage.known(name):
        return True
    return storage.write(name, part, _WRITERS[name])


def _load_duel(storage: Storage, id: int, own: Unfinished | None) -> Unfinished | None:
    name = f"{_DUEL}{id}"
    before, stored = storage.known(name), storage.read(name, formats.read_unfinished)
    if stored == before:
        return own
    if own == before:
        return stored
    if not (stored and own):
        return stored or own
    further = max(stored, own, key=lambda each: (each.is_second_duel, len(each.play.moves)))
    return further.as_practice() if stored.deal.practice or own.deal.practice else further
