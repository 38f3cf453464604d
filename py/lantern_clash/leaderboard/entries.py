"""What a store holds, and the three changes that can be made to it.

The same changes give the same boards in any order, which is what makes a restore a merge. Of two
posts of one duel the earlier stands, of two rulings the later, and a removal outlasts any post.
"""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, NamedTuple, TypeAlias

from lantern_clash.engine import Record
from lantern_clash.engine.sides import Side
from lantern_clash.leaderboard.boards import Board, boards_for


class Entry(NamedTuple):
    """A post that was taken."""

    id: int  # Given by the store. It rises with each post, and orders those of the very same time.
    name_key: str  # The name, folded. Names with one key share one row on a board.
    name: str
    sparks: int
    temper: str
    seed: int
    daily: date | None
    posted: datetime  # In UTC.
    fingerprint: str  # Of the duel, whoever posts it.
    held: bool = False  # Its name was typed, while typed names needed approval.

    @property
    def boards(self) -> list[Board]:
        return list(boards_for(self.temper, self.daily, self.posted.date()))

    @property
    def result_fingerprint(self) -> str:
        """Of this name's result on this deal, whatever the moves."""
        return digest([self.name_key, self.seed, self.temper, self.sparks])

    @property
    def fingerprints(self) -> list[str]:
        """A removal of either is a removal of the entry."""
        return sorted({self.fingerprint, self.result_fingerprint})

    def precedes(self, rival: "Entry | None") -> bool:
        return not rival or self.posted < rival.posted

    def as_copy(self) -> "Entry":
        """With a fingerprint of its own, it no longer vies with other posts of its duel."""
        return self._replace(fingerprint=self.result_fingerprint)


class Standing(NamedTuple):
    """A name's one row on a board."""

    board: str
    sparks: int
    posted: datetime
    entry_id: int
    name_key: str
    name: str
    held: bool

    def order(self) -> tuple[int, datetime, int]:
        """More Sparks come first, and then the earlier post."""
        return -self.sparks, self.posted, self.entry_id


@dataclass(frozen=True)
class Posted:
    entry: Entry
    record: str  # As JSON.


@dataclass(frozen=True)
class Removed:
    fingerprints: list[str]  # All that is kept of an entry, so that it cannot be posted again.


Topic = Literal["block", "spare", "approve", "names"]


@dataclass(frozen=True, order=True)
class Ruling:
    """The owner's word on one matter. An empty value takes an earlier word back.

    Topic    Key                    Value
    block    a name's skeleton      the name's key
    spare    a name's key           "yes": no block of a lookalike hides it
    approve  a digest of the name   "yes" or "no"
    names    empty                  one of `NAME_SETTINGS`
    """

    topic: Topic
    key: str
    value: str
    time: datetime  # In UTC.

    def overrules(self, other: "Ruling | None") -> bool:
        return not other or (self.time, self.value) > (other.time, other.value)


# Not named tuples, which are equal whenever their values are, whatever their types.
Change: TypeAlias = Posted | Removed | Ruling


def with_copies_kept(entries: Iterable[Entry], removed: Collection[str]) -> Iterator[Entry]:
    """For data of earlier formats. The first release took copies of a duel, and those all stay."""
    first: dict[str, Entry] = {}
    for entry in entries:
        original = first.setdefault(entry.fingerprint, entry)
        is_copy = (entry.name_key, entry.daily) != (original.name_key, original.daily)
        lost_a_copy = entry.fingerprint in removed and entry.result_fingerprint not in removed
        yield entry.as_copy() if is_copy or lost_a_copy or not entry.fingerprint else entry


def fingerprint(record: Record) -> str:
    """The same for a copy of a duel, even with a turn's moves reordered or another last turn.

    It covers the table as each round begins, and the Sparks. Stores keep it, so a change needs a
    migration.
    """
    rounds = {}
    for duel in record.positions():
        if duel.round not in rounds:
            rounds[duel.round] = [_unordered(duel.keeper), _unordered(duel.moth)]
    return digest([record.seed, record.temper, list(rounds.values()), duel.sparks])


def _unordered(side: Side) -> object:
    return side.light, sorted(side.hand), sorted((each.card, each.heart) for each in side.field)


def digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:32]
