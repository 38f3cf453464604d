"""Takes a file into the book: an export, or one duel's record. Nothing of the player's is lost."""

from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.engine.reading import Unreadable
from lantern_clash.page.saves import formats
from lantern_clash.page.saves.book import KEPT_DUELS, Book, Result, streaks_in
from lantern_clash.page.session import Session
from lantern_clash.page.text import files as text

# The book must still be readable after many more duels.
_LARGEST_BOOK = formats.LARGEST_SAVE * 9 // 10


class BadFile(ValueError):
    """A file that cannot be imported. The message says why."""


class Added(NamedTuple):
    """How much a file added to the book."""

    outcomes: int
    duels: int
    left_out: int  # Duels for which the list had no room.
    days: int  # New daily finishes, and those that came before the book's own.
    bests: int


def read_file(file: bytes) -> Book | Record:
    """Only if all of it is sound."""
    if len(file) > formats.LARGEST_SAVE:
        raise BadFile(text.TOO_LARGE.format(most=formats.LARGEST_SAVE))
    try:
        data = formats.decode("book", file)
        if "moves" in data:
            record = formats.read_record(data)
            record.replay()
            return record
        book = formats.read_book(data)._replace(bests=formats.read_bests(data))
        for result in book.results:
            _check(result)
    except Unreadable:
        raise BadFile(text.NOT_JSON) from None
    except ValueError as error:
        raise BadFile(str(error)) from None
    return book


def book_of(record: Record, own: Book, time: int) -> Book:
    """A record does not say who played it or when, so it is listed and counts toward nothing."""
    duel = record.replay()
    if not duel.winner or any(result.record == record for result in own.results):
        return Book()
    result = Result(time, time, duel.winner == "keeper", duel.sparks, record, "unknown")
    return Book(results=(result,))


def merge(session: Session, other: Book) -> tuple[Session, Added]:
    own = session.book
    known = {(result.time, result.record) for result in own.results}
    new = {(result.time, result.record): result for result in other.results}
    arrivals = [result for key, result in new.items() if key not in known]
    fitting = arrivals[: KEPT_DUELS - len(own.results)]
    for result in fitting:
        # Its id is from another device, where it may have meant another duel.
        listed = (*session.book.results, result._replace(id=session.unused_id(result.time)))
        newest_first = sorted(listed, key=lambda each: each.time, reverse=True)
        session = session._replace(book=own._replace(results=tuple(newest_first)))

    days = {
        day: finish
        for day, finish in other.days.items()
        if day not in own.days or finish.time < own.days[day].time
    }
    bests = {temper: n for temper, n in other.bests.items() if n > own.bests.get(temper, 0)}
    book = _with_outcomes(session.book, other)._replace(
        days={**own.days, **days},
        bests={**own.bests, **bests},
        excused=own.excused | other.excused,
        hinted=own.hinted | other.hinted,
    )
    if len(formats.export(book)) > _LARGEST_BOOK:
        raise BadFile(text.BOOK_FULL)
    outcomes, left_out = len(book.outcomes) - len(own.outcomes), len(arrivals) - len(fitting)
    added = Added(outcomes, len(fitting), left_out, len(days), len(bests))
    return session._replace(book=book), added


def _with_outcomes(own: Book, other: Book) -> Book:
    outcomes = {**other.outcomes, **own.outcomes}
    streak, longest = streaks_in(outcomes)
    streak = max(streak, own.streak)
    if max(other.outcomes, default=0) > max(own.outcomes, default=0):
        streak = max(streak, other.streak)
    longest = max(longest, own.longest_streak, other.longest_streak)
    return own._replace(outcomes=outcomes, streak=streak, longest_streak=longest)


def _check(result: Result) -> None:
    duel = result.record.replay()
    if not duel.winner or (duel.winner == "keeper", duel.sparks) != (result.won, result.sparks):
        raise ValueError(text.WRONG_RESULT)
