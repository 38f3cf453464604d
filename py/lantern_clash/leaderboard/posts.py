"""Reads a post, and works out what it is worth."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from lantern_clash import daily, referee
from lantern_clash.engine import BadRecord, Record
from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.engine.records import LARGEST_RECORD
from lantern_clash.leaderboard.entries import Entry, Posted, fingerprint
from lantern_clash.leaderboard.obscenities import is_obscene
from lantern_clash.names import BadName, clean_name, fold_name
from lantern_clash.phrases import Phrase

LARGEST_POST = LARGEST_RECORD
# A date begins this long before it does in UTC, in the first time zone to reach it.
EARLIEST_ZONE = timedelta(hours=14)
DAILY_STAYS_OPEN = timedelta(days=2)

_UNFRIENDLY = Phrase(
    "Children read this leaderboard, so please choose a friendlier name.", code="name-unfriendly"
)
_PRACTICE = Phrase("A practice duel cannot be posted.", code="duel-practice")
# Translators: {day} is a date.
_NOT_BEGUN = Phrase("The daily duel of {day} has not begun yet.", code="duel-early")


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


def check(post: Post, now: datetime) -> Posted:
    """The entry that a post would make, or `BadName` or `BadRecord` with the reason."""
    name, record = post
    if is_obscene(name):
        raise BadName(_UNFRIENDLY())
    if record.daily and now.date() - record.daily > DAILY_STAYS_OPEN:
        record = record._replace(daily=None)
    entry = Entry(
        id=0,
        name_key=fold_name(name),
        name=name,
        sparks=earned_sparks(record, (now + EARLIEST_ZONE).date()),
        temper=record.temper,
        seed=record.seed,
        daily=record.daily,
        posted=now,
        fingerprint=fingerprint(record),
    )
    return Posted(entry, record.to_json())


def earned_sparks(record: Record, latest_day: date) -> int:
    """The Sparks of a duel that may be posted, or `BadRecord` with the reason."""
    if record.practice:
        raise BadRecord(_PRACTICE())
    if day := record.daily:
        if day > latest_day:
            raise BadRecord(_NOT_BEGUN(day=str(day)))
        if record.moth != daily.MOTH:
            raise BadRecord(f"The daily duel is played against {daily.MOTH}, not {record.moth}.")
        if record.seed != daily.seed_for(day):
            raise BadRecord(f"This is not the deal of {day}.")
    return referee.check(record).sparks
