"""What the owner can do: remove an entry, block a name, and unblock it."""

from lantern_clash.leaderboard.entries import Blocked, Entry, Removed, Unblocked
from lantern_clash.leaderboard.stores import Scores
from lantern_clash.names import fold_name
from lantern_clash.terminal import Refusal


class NotFound(Refusal):
    """The owner named an entry or a block that there is not."""


def find(scores: Scores, entry_id: int) -> Entry:
    entry = scores.entry(entry_id)
    if not entry:
        raise NotFound(f"There is no entry {entry_id}. Nothing was removed.")
    return entry


def remove(entry: Entry) -> Removed:
    return Removed(entry.id, [entry.fingerprint, entry.result_fingerprint])


def block(scores: Scores, name: str) -> Blocked | None:
    """None if the name is blocked already."""
    return None if scores.is_blocked(name) else Blocked(fold_name(name))


def unblock(scores: Scores, name: str) -> Unblocked:
    if not scores.is_blocked(name):
        raise NotFound(f"{name} is not blocked.")
    return Unblocked(fold_name(name))
