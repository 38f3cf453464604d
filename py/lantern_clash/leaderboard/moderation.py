"""What the owner can do to keep a name off the boards: remove an entry, or block the name."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

from lantern_clash.leaderboard.entries import Change, Entry, Removed, Ruling, Topic
from lantern_clash.leaderboard.lookalikes import skeleton
from lantern_clash.leaderboard.stores import Scores
from lantern_clash.names import fold_name
from lantern_clash.terminal import CommandError

LONG_AGO = datetime(1970, 1, 1)
"""The time of a block from an earlier format, which kept none."""
_MOMENT = timedelta(microseconds=1)


class NotFound(CommandError):
    """The owner named an entry or a block that there is not."""


def find(scores: Scores, entry_id: int) -> Entry:
    entry = scores.entry(entry_id)
    if not entry:
        raise NotFound(f"There is no entry {entry_id}. Nothing was removed.")
    return entry


def remove(entry: Entry) -> Removed:
    return Removed(entry.fingerprints)


def rule(scores: Scores, topic: Topic, key: str, value: str, now: datetime) -> Ruling:
    """It is later than the last, whatever the clock says.

    Even one that alters nothing is kept, as it must overrule what an older backup may bring.
    """
    last = scores.rulings(topic, [key]).get(key)
    return Ruling(topic, key, value, max(now, last.time + _MOMENT) if last else now)


def alters(scores: Scores, changes: Iterable[Change]) -> bool:
    return any(
        not isinstance(each, Ruling) or each.value != _value(scores, each.topic, each.key)
        for each in changes
    )


def block_ruling(name_key: str, time: datetime = LONG_AGO) -> Ruling:
    return Ruling("block", skeleton(name_key), name_key, time)


def block(scores: Scores, name: str, now: datetime, but: Iterable[str] = ()) -> list[Change]:
    """It covers every name that looks alike, `but` for those to be spared."""
    name_key, look = fold_name(name), skeleton(name)
    spared = dict.fromkeys(map(fold_name, but), "yes") | {name_key: ""}
    listed = _value(scores, "block", look)
    return [
        *(rule(scores, "spare", key, value, now) for key, value in spared.items()),
        rule(scores, "block", look, name_key if not listed or spared.get(listed) else listed, now),
    ]


def unblock(scores: Scores, name: str, now: datetime) -> list[Change]:
    if not _value(scores, "block", skeleton(name)):
        raise NotFound(f"{name} is not blocked.")
    return [rule(scores, "block", skeleton(name), "", now)]


def spare(scores: Scores, name: str, now: datetime) -> list[Change]:
    return [rule(scores, "spare", fold_name(name), "yes", now)]


def covered(scores: Scores, name: str) -> list[Entry]:
    """The entries that a block of this name hides, or would hide."""
    alike = scores.entries_like(name)
    spared = _in_force(scores, "spare", {entry.name_key for entry in alike})
    return [entry for entry in alike if entry.name_key not in spared]


def bystanders(scores: Scores, name: str) -> list[Entry]:
    """Those of them that are under another name."""
    return [entry for entry in covered(scores, name) if entry.name_key != fold_name(name)]


def blocked_among(scores: Scores, name_keys: Collection[str]) -> set[str]:
    looks = _in_force(scores, "block", set(map(skeleton, name_keys)))
    alike = {name_key for name_key in name_keys if skeleton(name_key) in looks}
    return alike and alike - _in_force(scores, "spare", alike)


def blocked_names(scores: Scores) -> list[str]:
    return sorted(each.value for each in scores.rulings("block").values() if each.value)


def _value(scores: Scores, topic: Topic, key: str) -> str:
    ruling = scores.rulings(topic, [key]).get(key)
    return ruling.value if ruling else ""


def _in_force(scores: Scores, topic: Topic, keys: Collection[str]) -> set[str]:
    rulings = scores.rulings(topic, keys)
    return {key for key in keys if key in rulings and rulings[key].value}
