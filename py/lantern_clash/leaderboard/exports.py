"""The file that holds a whole leaderboard: a backup, and the way from one store to another."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from lantern_clash.engine import Record
from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.engine.records import read_day
from lantern_clash.leaderboard.entries import Entry, Posted, fingerprint
from lantern_clash.names import UNSAFE, fold_name, tidy_name
from lantern_clash.terminal import Refusal

FORMAT = 1
LARGEST_EXPORT = 2_000_000_000
_MOST_SPARKS = 255  # A store sorts by one byte.


class Export(NamedTuple):
    posts: list[Posted]  # In the order that they were posted.
    blocked: list[str]
    removed: list[str]  # Fingerprints.

    def to_dict(self) -> dict[str, Any]:
        entries = [describe(entry) | {"record": json.loads(record)} for entry, record in self.posts]
        return {
            "leaderboard": FORMAT,
            "blocked": self.blocked,
            "removed": self.removed,
            "entries": entries,
        }


def describe(entry: Entry) -> dict[str, Any]:
    return {
        "id": str(entry.id),  # Too long, from Netlify Blobs, to be a number in JavaScript.
        "name": entry.name,
        "sparks": entry.sparks,
        "temper": entry.temper,
        "daily": entry.daily and entry.daily.isoformat(),
        "posted": entry.posted.replace(tzinfo=UTC).isoformat(),
    }


def read_export(content: bytes) -> Export:
    try:
        data = read_json(content, LARGEST_EXPORT)
    except Unreadable as error:
        raise Refusal(f"The file {error}") from None
    match data:
        case {"leaderboard": int(version)} if version > FORMAT:
            raise Refusal(f"The file has format {version}. Use a newer Lantern Clash.")
        case {"leaderboard": 1, "entries": [*entries], "blocked": [*names], "removed": [*removed]}:
            posts = [_read_entry(number, entry) for number, entry in enumerate(entries, 1)]
            return Export(posts, _read_texts(names), _read_texts(removed))
    raise Refusal("The file is not an export of a leaderboard.")


def _read_entry(number: int, data: object) -> Posted:
    """The name and the Sparks were checked when they were posted, by the rules of that time."""
    try:
        match data:
            case {"name": str(typed), "sparks": int(sparks), "posted": str(time), **rest} if (
                0 <= sparks <= _MOST_SPARKS
            ):
                name, record = tidy_name(typed), Record.from_dict(rest.get("record"))
                entry = Entry(
                    id=0,
                    name_key=fold_name(name),
                    name=name,
                    sparks=sparks,
                    temper=record.temper,
                    seed=record.seed,
                    daily=read_day(rest["daily"]) if rest.get("daily") else None,
                    posted=_read_time(time),
                    fingerprint=fingerprint(record),
                )
                return Posted(entry, record.to_json())
        raise ValueError("It needs a name, Sparks, a time and a record.")
    except (ValueError, OverflowError) as error:
        raise Refusal(f"Entry {number} of the file cannot be read. {error}") from None


def _read_time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    if not time.tzinfo:
        raise ValueError("A time needs its zone, as in 2027-01-31T18:30:00+00:00.")
    return time.astimezone(UTC).replace(tzinfo=None)


def _read_texts(values: Iterable[object]) -> list[str]:
    texts = []
    for value in values:
        if not isinstance(value, str) or UNSAFE.search(value):
            raise Refusal(f"The file lists {value!a}, which is not a name or a fingerprint.")
        texts.append(value)
    return texts
