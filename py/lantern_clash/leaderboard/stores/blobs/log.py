"""How a change is written down: its id, its key and its JSON."""

import re
import secrets
from datetime import date, datetime, timedelta
from typing import Any

from lantern_clash.leaderboard.entries import Change, Entry, Posted, Removed, Ruling
from lantern_clash.leaderboard.lookalikes import skeleton
from lantern_clash.leaderboard.stores import StoreTrouble

FORMAT = 2
PREFIX = "log/"
# Takes the place of a removed or displaced post. Its key stays, as the log must never shrink.
ERASED: dict[str, Any] = {"format": FORMAT}

_EPOCH = datetime(1970, 1, 1)
_TICK = timedelta(microseconds=1)
_RANDOM_DIGITS = 10**9
_KEY = re.compile(r"log/[0-9/]+-([0-9]+)")


def is_erased(data: dict[str, Any]) -> bool:
    return data.keys() == ERASED.keys()


def new_id(now: datetime, newest_id: int) -> int:
    """The time, later than every known id, and then random digits to tell instances apart."""
    ticks = max((now - _EPOCH) // _TICK, newest_id // _RANDOM_DIGITS + 1)
    return ticks * _RANDOM_DIGITS + secrets.randbelow(_RANDOM_DIGITS)


def key_for(change_id: int) -> str:
    return f"{prefix_at(_time_of(change_id))}-{change_id}"


def prefix_at(time: datetime) -> str:
    return f"{PREFIX}{time:%Y/%m/%d/%H/%M}"


def id_in(key: str) -> int | None:
    found = _KEY.fullmatch(key)
    return int(found[1]) if found else None


def encode(change: Change) -> dict[str, Any]:
    match change:
        case Posted(entry, record):
            dates = {"daily": entry.daily and str(entry.daily), "posted": str(entry.posted)}
            fields = entry._asdict() | dates
            del fields["id"]
            return {"format": FORMAT, "posted": fields, "record": record}
        case Removed(fingerprints):
            return {"format": FORMAT, "fingerprints": fingerprints}
        case Ruling(topic, key, value, time):
            return {"format": FORMAT, "ruling": [topic, key, value, str(time)]}


def decode(change_id: int, data: dict[str, Any]) -> Change | None:
    """None for a post that was erased."""
    if data["format"] > FORMAT:
        raise StoreTrouble(
            f"The scores have format {data['format']}, and this release knows up to {FORMAT}."
            " They were left as they are. Deploy a newer Lantern Clash."
        )
    if fields := data.get("posted"):
        dates = {
            "daily": fields["daily"] and date.fromisoformat(fields["daily"]),
            "posted": datetime.fromisoformat(fields["posted"]),
        }
        return Posted(Entry(change_id, **fields | dates), data.get("record", ""))
    match data:
        case {"fingerprints": fingerprints}:
            return Removed(fingerprints)
        case {"ruling": [topic, key, value, time]}:
            return Ruling(topic, key, value, datetime.fromisoformat(time))
        case {"blocked": name_key} | {"unblocked": name_key}:  # Format 1.
            return Ruling("block", skeleton(name_key), data.get("blocked", ""), _time_of(change_id))
    return None


def _time_of(change_id: int) -> datetime:
    return _EPOCH + change_id // _RANDOM_DIGITS * _TICK
