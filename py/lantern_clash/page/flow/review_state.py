"""Where the player is within a review."""

from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.review import Turn


class InReview(NamedTuple):
    record: Record
    link: str  # The record as a fragment, from which a reload opens it again.
    by_link: bool = False  # It is a friend's duel.
    step: int = 0  # How many moves are on show.
    playing: bool = False
    turns: tuple[Turn, ...] | None = None  # None until they have been studied.
