"""What a store holds, and the four changes that can be made to it."""

import hashlib
import json
from datetime import date, datetime
from typing import NamedTuple, TypeAlias

from lantern_clash.engine import Record
from lantern_clash.engine.sides import Side
from lantern_clash.leaderboard.boards import Board, boards_for


class Entry(NamedTuple):
    """A post that was taken."""

    id: int  # Given by the store. It rises with each post, and so breaks ties.
    name_key: str  # The name, folded. Names with one key share one row on a board.
    name: str
    sparks: int
    temper: str
    seed: int
    daily: date | None
    posted: datetime  # In UTC.
    fingerprint: str  # Of the duel, whoever posts it.

    @property
    def boards(self) -> list[Board]:
        return list(boards_for(self.temper, self.daily, self.posted.date()))

    @property
    def result_fingerprint(self) -> str:
        """Of this name's result on this deal, whatever the moves."""
        return _digest([self.name_key, self.seed, self.temper, self.sparks])


class Standing(NamedTuple):
    """A name's one row on a board."""

    board: str
    entry_id: int
    name_key: str
    name: str
    sparks: int

    def order(self) -> tuple[int, int]:
        """More Sparks come first, and then the earlier post."""
        return -self.sparks, self.entry_id


class Posted(NamedTuple):
    entry: Entry
    record: str  # As JSON.


class Removed(NamedTuple):
    entry_id: int
    fingerprints: list[str]  # All that is kept of the entry, so that it cannot be posted again.


class Blocked(NamedTuple):
    name_key: str


class Unblocked(NamedTuple):
    name_key: str


Change: TypeAlias = Posted | Removed | Blocked | Unblocked


def fingerprint(record: Record) -> str:
    """The same for a copy of a duel, even with a turn's moves reordered or another last turn.

    It covers the table as each round begins, and the Sparks. Stores keep it, so a change needs a
    migration.
    """
    rounds = {}
    for duel in record.positions():
        if duel.round not in rounds:
            rounds[duel.round] = [_unordered(duel.keeper), _unordered(duel.moth)]
    return _digest([record.seed, record.temper, list(rounds.values()), duel.sparks])


def _unordered(side: Side) -> object:
    return side.light, sorted(side.hand), sorted((each.card, each.heart) for each in side.field)


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:32]
