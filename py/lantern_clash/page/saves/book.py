"""The Keeper's book: every result, the last duels in full, the daily duels and the best scores."""

from datetime import date, timedelta
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from lantern_clash.engine import BadRecord, Duel, Record
from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.engine.reading import Unreadable
from lantern_clash.engine.records import read_day
from lantern_clash.moth import TEMPERS
from lantern_clash.page.desk import saved_record
from lantern_clash.page.saves.storage import Newer, Storage, unwrap, wrap

KEPT_DUELS = 50
_LATEST_TIME = 253_402_300_799_999  # The end of the year 9999, in milliseconds.


class BadBook(ValueError):
    """A file that cannot be imported. The message says why."""


class Entry(NamedTuple):
    time: int  # When it ended, in milliseconds since 1970.
    won: bool
    sparks: int
    record: Record


class Pages(NamedTuple):
    # Results are kept by time, not as totals, so that merging two books counts no duel twice.
    results: dict[int, bool]
    duels: list[Entry]  # Newest first.
    days: dict[date, int]  # The Sparks of each daily duel's first finish.

    @property
    def wins(self) -> int:
        return sum(self.results.values())

    @property
    def losses(self) -> int:
        return len(self.results) - self.wins

    @property
    def streak(self) -> int:
        return sum(takewhile(bool, self._latest_first()))

    @property
    def longest_streak(self) -> int:
        return max((sum(run) for _, run in groupby(self._latest_first())), default=0)

    def daily_streak(self, today: date) -> int:
        """Days in a row with a finished daily duel. Today's may be still to come."""
        last = today if today in self.days else today - timedelta(1)
        days = (last - timedelta(back) for back in range(len(self.days)))
        return len(list(takewhile(self.days.__contains__, days)))

    def merged(self, other: "Pages") -> "Pages":
        duels = sorted(dict.fromkeys(self.duels + other.duels), key=lambda entry: -entry.time)
        return Pages(other.results | self.results, duels[:KEPT_DUELS], other.days | self.days)

    def _latest_first(self) -> list[bool]:
        return [self.results[time] for time in sorted(self.results, reverse=True)]


class Book:
    """Best scores are saved apart from the pages, so that damage to one spares the other."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def pages(self) -> Pages:
        return self._storage.read("book", _read_pages) or Pages({}, [], {})

    def bests(self) -> dict[str, int]:
        """The most Sparks in a win against each temper."""
        return self._storage.read("best", _read_bests) or {}

    def best(self) -> int:
        return max(self.bests().values(), default=0)

    def enter(self, record: Record, duel: Duel, time: int) -> None:
        """Write down a finished duel. Practice is listed, but counts toward no total or best."""
        won, pages = duel.winner == "keeper", self.pages()
        while time in pages.results:
            time += 1
        days = {record.daily: duel.sparks} if record.daily else {}
        results = {} if record.practice else {time: won}
        page = Pages(results, [Entry(time, won, duel.sparks, record)], days)
        self._add(pages.merged(page), {record.temper: duel.sparks} if won and results else {})

    def export(self) -> str:
        return wrap(_written(self.pages()) | {"best": self.bests()})

    def take_in(self, file: bytes | str) -> None:
        """Merge an export into this book, but only if all of it is sound."""
        try:
            data = unwrap(file)
            pages, bests = _read_pages(data), _read_bests(data)
            for entry in pages.duels:
                _check(entry)
        except (Unreadable, Newer) as error:
            raise BadBook(f"The file {error}") from None
        except ValueError as error:
            raise BadBook(f"The file is damaged. {error}") from None
        self._add(self.pages().merged(pages), bests)

    def erase(self) -> None:
        self._storage.write("book", _written(Pages({}, [], {})))
        self._storage.write("best", {"best": {}})

    def _add(self, pages: Pages, scores: dict[str, int]) -> None:
        bests = self.bests()
        if higher := {temper: n for temper, n in scores.items() if n > bests.get(temper, 0)}:
            self._storage.write("best", {"best": bests | higher})
        self._storage.write("book", _written(pages))


def _written(pages: Pages) -> dict[str, Any]:
    return {
        "wins": [time for time, won in pages.results.items() if won],
        "losses": [time for time, won in pages.results.items() if not won],
        "duels": [entry._asdict() | {"record": entry.record.to_dict()} for entry in pages.duels],
        "days": {day.isoformat(): sparks for day, sparks in pages.days.items()},
    }


def _read_pages(data: dict[str, Any]) -> Pages:
    match data:
        case {"wins": [*wins], "losses": [*losses], "duels": [*duels], "days": dict(days)}:
            if len(duels) > KEPT_DUELS:
                raise ValueError(f"A book keeps at most {KEPT_DUELS} duels.")
            return Pages(
                {_time(time): False for time in losses} | {_time(time): True for time in wins},
                [_read_entry(entry) for entry in duels],
                {read_day(day): _sparks(sparks) for day, sparks in days.items()},
            )
    raise Unreadable("is not a Keeper’s book: it needs wins, losses, duels and days.")


def _read_entry(data: object) -> Entry:
    match data:
        case {"time": time, "won": bool(won), "sparks": sparks, "record": record}:
            return Entry(_time(time), won, _sparks(sparks), saved_record(record))
    raise ValueError("Each duel needs a time, a result, Sparks and a record.")


def _read_bests(data: dict[str, Any]) -> dict[str, int]:
    bests = data.get("best")
    if not isinstance(bests, dict) or not bests.keys() <= TEMPERS.keys():
        raise ValueError(f"Best scores are listed by temper: {', '.join(TEMPERS)}.")
    return {temper: _sparks(sparks) for temper, sparks in bests.items()}


def _check(entry: Entry) -> None:
    duel = entry.record.replay()
    if not duel.winner or (duel.winner == "keeper", duel.sparks) != (entry.won, entry.sparks):
        raise BadRecord("A duel’s moves do not lead to its result.")


def _time(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LATEST_TIME:
        raise ValueError("A time is a whole number of milliseconds since 1970.")
    return value


def _sparks(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MOST_SPARKS:
        raise ValueError(f"Sparks are a whole number from 0 to {MOST_SPARKS}.")
    return value
