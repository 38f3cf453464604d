"""How a change is written down: its id, its key and its JSON."""

import re
import secrets
from datetime import date, datetime, timedelta
from typing import Any

from lantern_clash.leaderboard.entries import Blocked, Change, Entry, Posted, Removed, Unblocked
from lantern_clash.leaderboard.stores import StoreTrouble

FORMAT = 1
PREFIX = "log/"
# Takes the place of a removed post. Its key stays, since the log must never grow shorter.
ERASED: dict[str, Any] = {"format": FORMAT}

_EPOCH = datetime(1970, 1, 1)
_TICK = timedelta(microseconds=1)
_RANDOM_DIGITS = 10**9
_KEY = re.compile(r"log/[0-9/]+-([0-9]+)")


def new_id(now: datetime, newest_id: int) -> int:
    """The time, later than every known id, and then random digits to tell instances apart."""
    ticks = max((now - _EPOCH) // _TICK, newest_id // _RANDOM_DIGITS + 1)
    return ticks * _RANDOM_DIGITS + secrets.randbelow(_RANDOM_DIGITS)


def key_for(change_id: int) -> str:
    return f"{prefix_at(_EPOCH + change_id // _RANDOM_DIGITS * _TICK)}-{change_id}"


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
        case Removed(entry_id, fingerprints):
            return {"format": FORMAT, "removed": str(entry_id), "fingerprints": fingerprints}
        case Blocked(name_key):
            return {"format": FORMAT, "blocked": name_key}
        case Unblocked(name_key):
            return {"format": FORMAT, "unblocked": name_key}


def decode(change_id: int, data: dict[str, Any]) -> Change | None:
    """None for a post that was erased."""
    if data["format"] != FORMAT:
        raise StoreTrouble(
            f"The scores have format {data['format']}, and this release knows only {FORMAT}."
            " They were left as they are. Deploy a newer Lantern Clash."
        )
    if fields := data.get("posted"):
        dates = {
            "daily": fields["daily"] and date.fromisoformat(fields["daily"]),
            "posted": datetime.fromisoformat(fields["posted"]),
        }
        return Posted(Entry(change_id, **fields | dates), data.get("record", ""))
    if "removed" in data:
        return Removed(int(data["removed"]), data["fingerprints"])
    if "blocked" in data:
        return Blocked(data["blocked"])
    if "unblocked" in data:
        return Unblocked(data["unblocked"])
    return None
