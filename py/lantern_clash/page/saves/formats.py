"""Saves and exports as JSON. Each reader checks all that it reads, and raises `ValueError`."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, get_args

from lantern_clash.engine import Record, records
from lantern_clash.engine.cards import LAST_ROUND, MOST_SPARKS
from lantern_clash.engine.duel import check_seed
from lantern_clash.engine.reading import read_json
from lantern_clash.engine.records import BadRecord, read_day, read_moves
from lantern_clash.moth import TEMPERS, VERSIONS
from lantern_clash.page.model.book import (
    MOST_DUELS,
    BoardRow,
    Book,
    DailyFinish,
    Period,
    PostStatus,
    Result,
    Score,
    streaks_in,
)
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.preferences import CHOICES, Preferences
from lantern_clash.page.model.progress import Attempt, Progress
from lantern_clash.page.model.session import Unfinished

Json = dict[str, Any]

FORMATS = {"best": 3, "settings": 1, "book": 4, "unfinished": 4, "duel": 2, "path": 1}
"""The newest format of each kind of save. An export has the book's."""

LARGEST_SAVE = 2_000_000
_LATEST_TIME = 253_402_300_799_999  # The end of the year 9999, in milliseconds.
_EARNED = "lit", "swift", "bright", "gilded"

Fault = Literal[
    "newer",  # Written by a later version of the game, so it must be left alone.
    "not ours", "format", "too large", "book full", "too many duels", "wrong result",
    "duel", "day", "streak", "bests", "time", "sparks", "rounds", "path",
]  # fmt: skip


class BadSave(ValueError):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def encode(kind: str, data: Json) -> str:
    return json.dumps({"format": FORMATS[kind]} | data, separators=(",", ":"))


def decode(kind: str, saved: bytes | str) -> Json:
    data = read_json(saved, LARGEST_SAVE)
    if not isinstance(data, dict) or "format" not in data:
        raise BadSave("not ours")
    if type(data["format"]) is not int or data["format"] < 1:
        raise BadSave("format")
    if data["format"] > FORMATS[kind]:
        raise BadSave("newer")
    return data


def read_record(data: object) -> Record:
    match data:
        case {"format": int(format)} if format > records.FORMAT:
            raise BadSave("newer")
    record = Record.from_dict(data)
    if record.moth not in VERSIONS:
        raise BadSave("newer")
    return record


def write_unfinished(each: Unfinished) -> Json:
    data = each._asdict() | {"record": each.record.to_dict(), "right_twins": each.play.right_twins}
    del data["deal"], data["play"], data["match"]
    if match := each.match:
        return data | {"match": match._asdict() | {"first": match.first and match.first.to_dict()}}
    # In the earliest format that holds it, so that an older version's open tab can go on with it.
    return data | {"format": 3 if each.to_beat else 2, "to_beat": _as_object(each.to_beat)}


def read_unfinished(data: Json) -> Unfinished:
    match {"right_twins": []} | data:  # Format 1 has none.
        case {
            "began_as_practice": bool(practice),
            "restarted": bool(left),
            "said": dict(said),
            "right_twins": [*indexes],
        } if all(type(number) is int for number in (*said.values(), *indexes)):
            id, played = _time(data.get("id")), _time(data.get("played"))
            record, match = read_record(data.get("record")), _read_match(data.get("match"))
            each = Unfinished.of(id, played, record, indexes, match)
            if match or not each.play.over:
                return Unfinished(*each[:4], practice, left, *_challenge(data), said, match)
    raise BadSave("duel")


def _read_match(data: object) -> Match | None:
    match data:
        case None:
            return None
        case {"badges": [str(one), str(other)], "open_hands": bool(open_hands), "first": first}:
            first = None if first is None else read_record(first)
            if f"{one} {other}" in CHOICES["badges"] and (not first or first.replay().winner):
                return Match((one, other), open_hands, first)
    raise BadSave("duel")


def read_preferences(data: Json) -> Preferences:
    """One bad value does not cost the player the others."""
    sound: Json = {}
    for name, default in Preferences._field_defaults.items():
        value = data.get(name)
        if type(value) is type(default) and (name not in CHOICES or value in CHOICES[name]):
            sound[name] = value
    return Preferences(**sound)


def write_best(book: Book) -> Json:
    return _write_best_wins(book) | {"erased": book.erased}


def read_best(data: Json) -> Book:
    """Earlier formats have no swiftest wins."""
    bests = _by_temper(data.get("best"), _sparks)
    swiftest = _by_temper(data.get("swiftest", {}), _rounds)
    return Book(bests=bests, swiftest=swiftest, erased=_time(data.get("erased", 0)))


def write_path(book: Book) -> Json:
    return {"path": _write_progress(book.path), "erased": book.erased}


def read_path(data: Json) -> Book:
    """An earlier export has none."""
    path = _read_progress(data["path"]) if "path" in data else Progress()
    return Book(path=path, erased=_time(data.get("erased", 0)))


def write_book(book: Book) -> Json:
    """All but the best wins and the Path."""
    data = _write_entries(book)
    return data | {"erased": book.erased, "checked": _checksum(data["duels"])}


def export(book: Book) -> str:
    """It may be passed on, so it holds no name."""
    data = _write_entries(book)
    for duel in data["duels"]:
        del duel["sent_as"], duel["marks"], duel["row"]
    return encode("book", data | _write_best_wins(book) | {"path": _write_progress(book.path)})


def read_book(data: Json) -> Book:
    match data:
        case {"wins": [*wins], "losses": [*losses], "duels": [*duels], "days": dict()}:
            if len(duels) > MOST_DUELS:
                raise BadSave("too many duels")
            outcomes = {_time(time): False for time in losses}
            outcomes |= {_time(time): True for time in wins}
            results = tuple(map(_read_result, duels))
            # Replaying is slow, so it is skipped while the duels are as the game wrote them.
            if data.get("checked") != _checksum(duels) and not all(map(_replays, results)):
                raise BadSave("wrong result")
            book = Book(outcomes, results=results, erased=_time(data.get("erased", 0)))
            return _complete_format_1(book, data) if data["format"] == 1 else _complete(book, data)
    raise BadSave("not ours")


def _write_best_wins(book: Book) -> Json:
    return {"best": dict(book.bests), "swiftest": dict(book.swiftest)}


def _write_progress(progress: Progress) -> Json:
    attempts = {
        id: {"played": played, "moves": list(map(str, moves))}
        for id, (played, moves) in progress.attempts.items()
    }
    return {name: sorted(getattr(progress, name)) for name in _EARNED} | {"attempts": attempts}


def _read_progress(data: Any) -> Progress:
    match data:
        case {"attempts": dict(attempts)} if all(_is_ids(data.get(name)) for name in _EARNED):
            earned = {name: frozenset(data[name]) for name in _EARNED}
            return Progress(**earned, attempts={id: _attempt(it) for id, it in attempts.items()})
    raise BadSave("path")


def _is_ids(ids: object) -> bool:
    return isinstance(ids, list) and all(isinstance(id, str) for id in ids)


def _attempt(data: object) -> Attempt:
    """Its time only orders it, and the next is always later, so there is no latest."""
    if isinstance(data, dict) and type(data.get("played")) is int:
        with suppress(BadRecord):
            return Attempt(data["played"], read_moves(data.get("moves")))
    raise BadSave("path")


def _write_entries(book: Book) -> Json:
    return {
        "wins": [time for time, won in book.outcomes.items() if won],
        "losses": [time for time, won in book.outcomes.items() if not won],
        "streak": book.streak,
        "longest_streak": book.longest_streak,
        "duels": [_write_result(each) for each in book.results],
        "days": {day.isoformat(): finish._asdict() for day, finish in book.days.items()},
        "excused": sorted(day.isoformat() for day in book.excused),
        "hinted": sorted(book.hinted),
    }


def _write_result(result: Result) -> Json:
    objects = {"to_beat": _as_object(result.to_beat), "row": _as_object(result.row)}
    return result._asdict() | {"record": result.record.to_dict()} | objects


def _as_object(value: Score | BoardRow | None) -> Json | None:
    return value._asdict() if value else None


def _checksum(duels: list[Any]) -> int:
    return zlib.crc32(json.dumps(duels).encode())


def _replays(result: Result) -> bool:
    duel = result.record.replay()
    return (duel.winner, duel.sparks) == ("keeper" if result.won else "moth", result.sparks)


def _complete(book: Book, data: Json) -> Book:
    match data:
        case {
            "streak": int(streak),
            "longest_streak": int(longest),
            "excused": [*excused],
            "hinted": [*hinted],
        }:
            if not 0 <= streak <= longest <= len(book.outcomes):
                raise BadSave("streak")
            return book._replace(
                streak=streak,
                longest_streak=longest,
                days={read_day(day): _read_finish(each) for day, each in data["days"].items()},
                excused=frozenset(map(read_day, excused)),
                hinted=frozenset(map(check_seed, hinted)),
            )
    raise BadSave("not ours")


def _complete_format_1(book: Book, data: Json) -> Book:
    """Works out what format 1 did not store."""
    streak, longest = streaks_in(book.outcomes)
    days = {}
    for written, sparks in data["days"].items():
        day = read_day(written)
        times = (result.time for result in book.results if result.record.daily == day)
        days[day] = DailyFinish(min(times, default=0), _sparks(sparks))
    hinted = frozenset(result.record.seed for result in book.results if result.record.practice)
    return book._replace(streak=streak, longest_streak=longest, days=days, hinted=hinted)


def _read_result(data: object) -> Result:
    """Format 1 has no id, post or challenge."""
    if isinstance(data, dict) and isinstance(won := data.get("won"), bool):
        time, post = _time(data.get("time")), data.get("post", "unknown")
        sent_as, marks = data.get("sent_as", ""), data.get("marks", 0)
        if post in get_args(PostStatus) and isinstance(sent_as, str) and type(marks) is int:
            id, sparks = _time(data.get("id", time)), _sparks(data.get("sparks"))
            record = read_record(data.get("record"))
            result = Result(id, time, won, sparks, record, post, sent_as, marks, *_challenge(data))
            return result._replace(row=_read_row(data.get("row")))
    raise BadSave("duel")


def _read_row(data: Any) -> BoardRow | None:
    """It only aims a link, so a bad one is dropped and the book is spared."""
    match data:
        case {"time": int(time), "rank": int(rank), "name": str(name), "shown_as": str(shown_as)}:
            if data.get("period") in get_args(Period):
                return BoardRow(data["period"], time, rank, name, shown_as)
    return None


def _read_finish(data: object) -> DailyFinish:
    if not isinstance(data, dict):
        raise BadSave("day")
    return DailyFinish(_time(data.get("time")), _sparks(data.get("sparks")))


def _challenge(data: Json) -> tuple[bool, Score | None]:
    """Earlier formats know a challenge only by the Sparks to beat."""
    match data.get("to_beat"):
        case None:
            return data.get("challenge") is True, None
        case {"sparks": sparks, "won": bool(won), "rounds": rounds}:
            return True, Score(_sparks(sparks), won, _rounds(rounds))
        case {"sparks": sparks, "won": None}:
            return True, Score(_sparks(sparks))
        case sparks:
            return True, Score(_sparks(sparks))


def _by_temper(data: object, read: Callable[[object], int]) -> dict[str, int]:
    if not isinstance(data, dict) or not data.keys() <= TEMPERS.keys():
        raise BadSave("bests")
    return {temper: read(value) for temper, value in data.items()}


def _time(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LATEST_TIME:
        raise BadSave("time")
    return value


def _sparks(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MOST_SPARKS:
        raise BadSave("sparks")
    return value


def _rounds(value: object) -> int:
    if type(value) is not int or not 1 <= value <= LAST_ROUND:
        raise BadSave("rounds")
    return value
