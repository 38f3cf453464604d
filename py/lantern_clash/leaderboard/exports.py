"""The file that holds a whole leaderboard: a backup, and the way from one store to another."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple, get_args

from lantern_clash.engine import Record
from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.engine.records import read_day
from lantern_clash.leaderboard import moderation
from lantern_clash.leaderboard.entries import (
    Change,
    Entry,
    Posted,
    Removed,
    Ruling,
    Topic,
    fingerprint,
    with_copies_kept,
)
from lantern_clash.leaderboard.lookalikes import skeleton
from lantern_clash.leaderboard.stores import Scores
from lantern_clash.moth import VERSIONS
from lantern_clash.names import LONGEST_FOLDED_NAME, NAME_SETTINGS, UNSAFE, fold_name, tidy_name
from lantern_clash.terminal import CommandError

FORMAT = 2
LARGEST_EXPORT = 2_000_000_000
_CLOCK_ERROR = timedelta(days=366)  # How far ahead of this machine's clock another's may have run.
_LONGEST_KEY = 4 * LONGEST_FOLDED_NAME  # A skeleton spells a letter out in up to four.
_VALUES = {"spare": ("yes", ""), "approve": ("yes", "no"), "names": NAME_SETTINGS}


class BadExport(CommandError):
    """The message says why."""


class Export(NamedTuple):
    posts: list[Posted]  # In the order that they were stored.
    rulings: list[Ruling]
    removed: list[str]  # Fingerprints.

    @classmethod
    def without_posts(cls, scores: Scores) -> "Export":
        rulings = (each for topic in get_args(Topic) for each in scores.rulings(topic).values())
        return cls([], sorted(rulings), scores.removed_fingerprints())

    @property
    def blocked(self) -> list[str]:
        return sorted({each.value for each in self.rulings if each.topic == "block" and each.value})

    def changes(self) -> list[Change]:
        """Posts come last, so that none is on a board before what hides it."""
        removals = [Removed(self.removed)] if self.removed else []
        return [*removals, *self.rulings, *self.posts]

    def new_to(self, scores: Scores) -> "Export":
        """The part of it that would change a store."""
        stored = Export.without_posts(scores)
        known = {(each.topic, each.key): each for each in stored.rulings}
        rulings = [
            each for each in self.rulings if each.overrules(known.get((each.topic, each.key)))
        ]
        removed = {*self.removed, *stored.removed}
        posts = [
            post
            for post in self.posts
            if removed.isdisjoint(post.entry.fingerprints)
            and post.entry.precedes(scores.entry_with(post.entry.fingerprint))
        ]
        return Export(posts, rulings, sorted(removed.difference(stored.removed)))

    def to_dict(self, earlier: int = 0) -> dict[str, Any]:
        """`earlier` is the number of entries in the parts before this one."""
        return {
            "leaderboard": FORMAT,
            "total": earlier + len(self.posts),
            "blocked": self.blocked,
            "removed": self.removed,
            "rulings": [asdict(each) | {"time": _write_time(each.time)} for each in self.rulings],
            "entries": list(map(_write_entry, self.posts)),
        }


def describe(entry: Entry) -> dict[str, Any]:
    return {
        "id": str(entry.id),  # Too long, from Netlify Blobs, to be a number in JavaScript.
        "name": entry.name,
        "sparks": entry.sparks,
        "temper": entry.temper,
        "daily": entry.daily and entry.daily.isoformat(),
        "posted": _write_time(entry.posted),
    }


def read_export(content: bytes, now: datetime, first_number: int = 1) -> Export:
    """Only if all of it is sound. Its entries are numbered, in messages, from `first_number`."""
    try:
        data = read_json(content, LARGEST_EXPORT)
    except Unreadable as error:
        raise BadExport(f"The file {error}") from None
    match data:
        case {"leaderboard": int(version)} if version > FORMAT:
            raise BadExport(f"The file has format {version}. Use a newer Lantern Clash.")
        case {
            "leaderboard": 1 | 2 as version,
            "entries": [*entries],
            "blocked": [*names],
            "removed": [*removed],
            **rest,
        } if isinstance(rulings := rest.get("rulings", []), list):
            total = rest.get("total")
            if "next" in rest or (isinstance(total, int) and total > len(entries)):
                raise BadExport("The file is only a part of an export. Download everything again.")
            latest = now + _CLOCK_ERROR
            posts = [_read_entry(*each, latest) for each in enumerate(entries, first_number)]
            removed = _read_texts(removed)
            if version == 1:
                kept = with_copies_kept((post.entry for post in posts), set(removed))
                posts = list(map(Posted, kept, (post.record for post in posts)))
            rulings = [_read_ruling(each, latest) for each in rulings]
            timed = {each.value for each in rulings if each.topic == "block"}
            rulings += (
                moderation.block_ruling(each) for each in _read_texts(names) if each not in timed
            )
            return Export(posts, rulings, removed)
    raise BadExport("The file is not an export of a leaderboard.")


def _write_entry(post: Posted) -> dict[str, Any]:
    entry = post.entry
    marks = {"held": entry.held, "copy": entry.fingerprint == entry.result_fingerprint}
    set_marks = {name: True for name, is_set in marks.items() if is_set}
    return describe(entry) | set_marks | {"record": json.loads(post.record)}


def _read_entry(number: int, data: object, latest: datetime) -> Posted:
    """The name was checked when it was posted, by the rules of that time."""
    try:
        match data:
            case {"name": str(typed), "sparks": int(sparks), "posted": str(time), **rest}:
                name, record = tidy_name(typed), Record.from_dict(rest.get("record"))
                day = read_day(rest["daily"]) if rest.get("daily") else None
                _check_duel(record, sparks, day)
                entry = Entry(
                    id=0,
                    name_key=fold_name(name),
                    name=name,
                    sparks=sparks,
                    temper=record.temper,
                    seed=record.seed,
                    daily=day,
                    posted=_read_time(time, latest),
                    fingerprint=fingerprint(record),
                    held=bool(rest.get("held")),
                )
                if entry.daily and entry.daily > latest.date():
                    raise ValueError(f"Its daily duel, of {entry.daily}, is in the future.")
                return Posted(entry.as_copy() if rest.get("copy") else entry, record.to_json())
        raise ValueError("It needs a name, Sparks, a time and a record.")
    except ValueError as error:
        raise BadExport(f"Entry {number} of the file cannot be read. {error}") from None


def _check_duel(record: Record, sparks: int, day: date | None) -> None:
    """All but the Moth's choices, which would take much longer to work out again."""
    if record.moth not in VERSIONS:
        raise ValueError(f"The Moth's version, {record.moth}, is unknown.")
    if record.practice:
        raise ValueError("It is a practice duel.")
    if day and day != record.daily:
        raise ValueError(f"Its record is not of the daily duel of {day}.")
    duel = record.replay()
    if not duel.winner:
        raise ValueError("The duel is unfinished.")
    if duel.sparks != sparks or isinstance(sparks, bool):
        raise ValueError(f"It claims {sparks} Sparks, and its duel earns {duel.sparks}.")


def _read_ruling(data: object, latest: datetime) -> Ruling:
    try:
        match data:
            case {"topic": topic, "key": str(key), "value": str(value), "time": str(time)}:
                _read_texts([key, value])
                if topic == "block":
                    is_sound = not value or skeleton(value) == key
                else:
                    is_sound = value in _VALUES.get(str(topic), ())
                if is_sound:
                    return Ruling(topic, key, value, _read_time(time, latest))
        raise ValueError("It needs a known topic, a key, a value and a time.")
    except ValueError as error:
        raise BadExport(f"A ruling in the file cannot be read. {error}") from None


def _write_time(time: datetime) -> str:
    return time.replace(tzinfo=UTC).isoformat()


def _read_time(text: str, latest: datetime) -> datetime:
    time = datetime.fromisoformat(text)
    if not time.tzinfo:
        raise ValueError("A time needs its zone, as in 2027-01-31T18:30:00+00:00.")
    if not moderation.LONG_AGO.replace(tzinfo=UTC) <= time <= latest.replace(tzinfo=UTC):
        raise ValueError(f"Its time, {text!a}, is in the future or before 1970.")
    return time.astimezone(UTC).replace(tzinfo=None)


def _read_texts(values: Iterable[object]) -> list[str]:
    texts = []
    for value in values:
        if not isinstance(value, str) or len(value) > _LONGEST_KEY or UNSAFE.search(value):
            raise BadExport(f"The file lists {value!a:.80}, which is not a name or a fingerprint.")
        texts.append(value)
    return texts
