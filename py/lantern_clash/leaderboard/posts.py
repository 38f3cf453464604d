"""Reads a post, and works out what it is worth."""

from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from lantern_clash import daily, referee
from lantern_clash.engine import BadRecord, Record
from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.engine.records import LARGEST_RECORD
from lantern_clash.names import clean_name

LARGEST_POST = LARGEST_RECORD
# Finding a day's deal takes a search, so a stranger may not ask for any day in history.
FIRST_DAILY = date(2026, 1, 1)

_seed_for = cache(daily.seed_for)  # Every day is kept, so that each costs its search only once.


class BadPost(ValueError):
    """A body that is not a name and a record. The message says why."""


class Post(NamedTuple):
    name: str
    record: Record


def read_post(body: bytes) -> Post:
    """Check the shape, or raise `BadPost`, `BadName` or `BadRecord`."""
    try:
        data = read_json(body, LARGEST_POST)
    except Unreadable as error:
        raise BadPost(f"The post {error}") from None
    match data:
        case {"name": str(name), "record": record}:
            return Post(clean_name(name), Record.from_dict(record))
    raise BadPost("A post is a JSON object with a name, as text, and a record.")


def latest_day(now: datetime) -> date:
    """The date in the first time zone to reach it, fourteen hours ahead of UTC."""
    return (now + timedelta(hours=14)).date()


def earned_sparks(record: Record, latest: date) -> int:
    """The Sparks of a duel that may be posted, or `BadRecord` with the reason."""
    if record.practice:
        raise BadRecord("A practice duel cannot be posted.")
    if day := record.daily:
        if day > latest:
            raise BadRecord(f"The daily duel of {day} has not begun yet.")
        if day < FIRST_DAILY:
            raise BadRecord(f"There are no daily boards before {FIRST_DAILY}.")
        if record.moth != daily.MOTH:
            raise BadRecord(f"The daily duel is played against {daily.MOTH}, not {record.moth}.")
        if record.seed != _seed_for(day):
            raise BadRecord(f"This is not the deal of {day}.")
    return referee.check(record).sparks
