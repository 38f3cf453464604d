"""How far the player has come along the Path.

It holds only ids and moves. So it loads without the stops, and keeps those of a later release.
"""

from collections.abc import Mapping
from typing import NamedTuple

from lantern_clash.engine import Move


class Attempt(NamedTuple):
    """The last at a stop, finished or not."""

    played: int  # When it last changed, in milliseconds since 1970.
    moves: tuple[Move, ...]


class Progress(NamedTuple):
    # The ids of the stops that are passed, and of those that have given each medal.
    lit: frozenset[str] = frozenset()
    swift: frozenset[str] = frozenset()
    bright: frozenset[str] = frozenset()
    # The hosts of finished glades. Kept, so that a glade that gains a stop takes nothing back.
    gilded: frozenset[str] = frozenset()
    attempts: Mapping[str, Attempt] = {}

    def merged(self, other: "Progress") -> "Progress":
        """All that either has earned, and the later attempt at each stop."""
        later = {id: it for id, it in other.attempts.items() if it >= self.attempts.get(id, it)}
        return Progress(
            self.lit | other.lit,
            self.swift | other.swift,
            self.bright | other.bright,
            self.gilded | other.gilded,
            {**self.attempts, **later},
        )
