"""Takes a file into the book: an export, or one duel's record. Nothing of the player's is lost."""

from itertools import chain, count
from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.page.model.book import MOST_DUELS, Book, Result
from lantern_clash.page.model.progress import Progress
from lantern_clash.page.model.session import Session
from lantern_clash.page.saves import formats, merging

# The book must still be readable after many more duels.
_LARGEST_BOOK = formats.LARGEST_SAVE * 9 // 10
_SAME_MOMENT_MS = 1000  # A merge moves a duel's time a little if another has the same.


class Added(NamedTuple):
    """How much a file added to the book."""

    outcomes: int
    duels: int
    left_out: int  # The oldest duels, for which the list had no room.
    days: int  # New daily finishes, and those that came before the book's own.
    bests: int
    swiftest: int
    stops: int  # Those of the Path that gained a light, a medal or a later attempt.


def read_file(file: bytes) -> Book | Record:
    """Raises `ValueError` unless all of it is sound."""
    if len(file) > formats.LARGEST_SAVE:
        raise formats.BadSave("too large")
    data = formats.decode("book", file)
    if "moves" in data:
        record = formats.read_record(data)
        record.replay()
        return record
    book, best = formats.read_book(data | {"checked": None}), formats.read_best(data)
    path = formats.read_path(data).path
    # An attempt with no move would take the place of the player's own, and give nothing.
    path = path._replace(attempts={id: each for id, each in path.attempts.items() if each.moves})
    return book._replace(bests=best.bests, swiftest=best.swiftest, path=path)


def book_of(record: Record, time: int) -> Book:
    """A record does not say who played it or when, so it is listed and counts toward nothing."""
    duel = record.replay()
    result = Result(time, time, duel.winner == "keeper", duel.sparks, record, "unknown")
    return Book(results=(result,) if duel.winner else ())


def merge(session: Session, other: Book) -> tuple[Session, Added]:
    own = session.book
    matched, other = _match_duels(session, other._replace(erased=own.erased))
    new = {each.id for each in other.results} - {each.id for each in own.results}
    listed = len(own.results) + len(new)
    book = merging.merge(matched, other, room=min(listed, MOST_DUELS))
    # An imported loss cuts no streak short.
    is_newer = max(other.outcomes, default=0) > max(own.outcomes, default=0)
    book = book._replace(streak=max(book.streak, own.streak, other.streak if is_newer else 0))
    if len(formats.export(book)) > _LARGEST_BOOK:
        raise formats.BadSave("book full")
    added = Added(
        outcomes=len(book.outcomes) - len(own.outcomes),
        duels=sum(each.id in new for each in book.results),
        left_out=listed - len(book.results),
        days=len(book.days.items() - own.days.items()),
        bests=len(book.bests.items() - own.bests.items()),
        swiftest=len(book.swiftest.items() - own.swiftest.items()),
        stops=len(_stops_changed(own.path, book.path)),
    )
    return session._replace(book=book), added


def _stops_changed(was: Progress, now: Progress) -> set[str]:
    tried = {id for id, _ in now.attempts.items() - was.attempts.items()}
    return tried | (now.lit - was.lit) | (now.swift - was.swift) | (now.bright - was.bright)


def _match_duels(session: Session, other: Book) -> tuple[Book, Book]:
    """Both books, with one id for each duel. The file's own ids may mean other duels here."""
    own = session.book
    listed = {each.id: each for each in own.results}
    taken, arrivals = listed.keys() | session.unfinished.keys(), []
    unmatched = list(own.results)
    for result in other.results:
        if copy := _copy_of(result, other, unmatched, own):
            unmatched.remove(copy)
            id = copy.id
            if copy.time not in own.outcomes and result.time in other.outcomes:
                listed[id] = copy._replace(time=result.time)  # It was imported as a bare record.
        else:
            id = next(id for id in count(result.time) if id not in taken)
            taken.add(id)
        arrivals.append(result._replace(id=id))
    newest_first = sorted(listed.values(), key=lambda each: each.time, reverse=True)
    return own._replace(results=tuple(newest_first)), other._replace(results=tuple(arrivals))


def _copy_of(result: Result, its_book: Book, among: list[Result], own: Book) -> Result | None:
    """The same moves at the same moment. A duel that does not count may not know its time."""
    alike = [each for each in among if each.record == result.record]
    at_once = (each for each in alike if abs(each.time - result.time) < _SAME_MOMENT_MS)
    counts = result.time in its_book.outcomes
    timeless = (each for each in alike if not counts or each.time not in own.outcomes)
    return next(chain(at_once, timeless), None)
