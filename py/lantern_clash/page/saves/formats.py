"""Saves and exports as JSON. Each reader checks all that it reads, and raises `ValueError`."""

import json
from typing import Any, get_args

from lantern_clash.engine import Record, records
from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.engine.duel import check_seed
from lantern_clash.engine.reading import read_json
from lantern_clash.engine.records import read_day
from lantern_clash.moth import TEMPERS, VERSIONS
from lantern_clash.page.saves.book import (
    KEPT_DUELS,
    Book,
    DailyFinish,
    PostStatus,
    Result,
    streaks_in,
)
from lantern_clash.page.session import Unfinished
from lantern_clash.page.text import files as text

Json = dict[str, Any]

FORMATS = {"best": 1, "settings": 1, "book": 2, "unfinished": 1, "duel": 2}
"""The newest format of each kind of save. An export has the book's."""

LARGEST_SAVE = 2_000_000
_LATEST_TIME = 253_402_300_799_999  # The end of the year 9999, in milliseconds.


class Newer(ValueError):
    """Written by a later version of the game, so it must be left alone."""


def encode(kind: str, data: Json) -> str:
    return json.dumps({"format": FORMATS[kind]} | data, separators=(",", ":"))


def decode(kind: str, saved: bytes | str) -> Json:
    data = read_json(saved, LARGEST_SAVE)
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise ValueError(text.NOT_OURS)
    if data["format"] > FORMATS[kind]:
        raise Newer(text.NEWER)
    return data


def read_record(data: object) -> Record:
    match data:
        case {"format": int(format)} if format > records.FORMAT:
            raise Newer(text.NEWER)
    record = Record.from_dict(data)
    if record.moth not in VERSIONS:
        raise Newer(text.NEWER)
    return record


def write_unfinished(each: Unfinished) -> Json:
    data = each._asdict() | {"record": each.record.to_dict()}
    del data["duel"]
    return data


def read_unfinished(data: Json) -> Unfinished:
    match data:
        case {"began_as_practice": bool(practice), "restarted": bool(left), "said": dict(said)}:
            record = read_record(data.get("record"))
            duel = record.replay()
            if not duel.winner and all(type(round) is int for round in said.values()):
                id, played = _time(data.get("id")), _time(data.get("played"))
                return Unfinished(id, played, record, duel, practice, left, _to_beat(data), said)
    raise ValueError(text.BAD_DUEL)


def read_bests(data: Json) -> dict[str, int]:
    bests = data.get("best")
    if not isinstance(bests, dict) or not bests.keys() <= TEMPERS.keys():
        raise ValueError(text.BAD_BESTS.format(tempers=", ".join(TEMPERS)))
    return {temper: _sparks(sparks) for temper, sparks in bests.items()}


def write_book(book: Book) -> Json:
    """All but the best scores, which are saved apart so that damage to one spares the other."""
    return {
        "wins": [time for time, won in book.outcomes.items() if won],
        "losses": [time for time, won in book.outcomes.items() if not won],
        "streak": book.streak,
        "longest_streak": book.longest_streak,
        "duels": [each._asdict() | {"record": each.record.to_dict()} for each in book.results],
        "days": {day.isoformat(): finish._asdict() for day, finish in book.days.items()},
        "excused": sorted(day.isoformat() for day in book.excused),
        "hinted": sorted(book.hinted),
    }


def export(book: Book) -> str:
    return encode("book", write_book(book) | {"best": dict(book.bests)})


def read_book(data: Json) -> Book:
    match data:
        case {"wins": [*wins], "losses": [*losses], "duels": [*duels], "days": dict()}:
            if len(duels) > KEPT_DUELS:
                raise ValueError(text.TOO_MANY_DUELS.format(most=KEPT_DUELS))
            outcomes = {_time(time): False for time in losses}
            outcomes |= {_time(time): True for time in wins}
            book = Book(outcomes, results=tuple(map(_read_result, duels)))
            return _complete_format_1(book, data) if data["format"] == 1 else _complete(book, data)
    raise ValueError(text.NOT_OURS)


def _complete(book: Book, data: Json) -> Book:
    match data:
        case {
            "streak": int(streak),
            "longest_streak": int(longest),
            "excused": [*excused],
            "hinted": [*hinted],
        }:
            if not 0 <= streak <= longest <= len(book.outcomes):
                raise ValueError(text.BAD_STREAK)
            return book._replace(
                streak=streak,
                longest_streak=longest,
                days={read_day(day): _read_finish(each) for day, each in data["days"].items()},
                excused=frozenset(map(read_day, excused)),
                hinted=frozenset(map(check_seed, hinted)),
            )
    raise ValueError(text.NOT_OURS)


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
    """Format 1 has no id, post or score to beat."""
    if isinstance(data, dict) and isinstance(won := data.get("won"), bool):
        time, post = _time(data.get("time")), data.get("post", "unknown")
        if post in get_args(PostStatus):
            id, sparks = _time(data.get("id", time)), _sparks(data.get("sparks"))
            record = read_record(data.get("record"))
            return Result(id, time, won, sparks, record, post, _to_beat(data))
    raise ValueError(text.BAD_DUEL)


def _read_finish(data: object) -> DailyFinish:
    if not isinstance(data, dict):
        raise ValueError(text.BAD_DAY)
    return DailyFinish(_time(data.get("time")), _sparks(data.get("sparks")))


def _to_beat(data: Json) -> int | None:
    return None if data.get("to_beat") is None else _sparks(data["to_beat"])


def _time(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LATEST_TIME:
        raise ValueError(text.BAD_TIME)
    return value


def _sparks(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MOST_SPARKS:
        raise ValueError(text.BAD_SPARKS.format(most=MOST_SPARKS))
    return value
