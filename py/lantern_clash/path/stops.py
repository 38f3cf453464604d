"""A stop is a position and a goal. A glade is a few stops that teach one idea."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Duel
from lantern_clash.engine.sides import Seat

Kind = Literal[
    "win",  # Win this turn.
    "clear",  # Fell every creature of the Moth's this turn, and lose none.
    "survive",  # Have some Light when the Moth's next turn is over.
    "comeback",  # Win from behind, within a few turns.
    "count",  # Win a duel whose decks are about to run out.
    "duel",  # Win a whole duel.
]
Medal = Literal["swift", "bright"]


class Stop(NamedTuple):
    id: str
    name: str
    kind: Kind
    start: Duel
    hint: str
    idea: str  # Told once it is passed.
    turns: int = 0  # How many the Keeper has, or 0 to play until the duel ends.
    temper: str = ""  # With its version. A puzzle has none: it meets the best defence.
    seed: int = 0
    swift: int = 0  # The par in rounds, or 0 if it gives no such medal.
    bright: int = 0  # Likewise in Sparks.

    def passed(self, duel: Duel) -> bool | None:
        """Whether the goal is met or missed, or None while play goes on."""
        if self.kind == "clear":
            if duel.keeper.felled > self.start.keeper.felled:
                return False
            if not duel.moth.field:
                return True
        if duel.winner:
            return duel.winner == "keeper"
        if self.kind == "survive":
            return self.rounds(duel) > self.turns or None
        return False if self.rounds(duel) == self.turns and duel.turn == "moth" else None

    def rounds(self, duel: Duel) -> int:
        """How many it has lasted, counting the one that is being played."""
        return duel.round - self.start.round + 1

    def medals(self, duel: Duel) -> set[Medal]:
        won: dict[Medal, bool] = {
            "swift": self.rounds(duel) <= self.swift,
            "bright": 0 < self.bright <= duel.sparks,
        }
        return {medal for medal, is_won in won.items() if is_won and self.passed(duel)}

    def draws(self, duel: Duel, seat: Seat) -> tuple[str, ...]:
        """The cards that a side will draw before a puzzle is decided. They lie face up."""
        deck = duel.side(seat).deck
        if self.kind == "duel":
            return ()
        if self.kind == "count":
            return deck
        drawn = len(self.start.side(seat).deck) - len(deck)
        return deck[: max(0, draws_needed(self.kind, self.turns, seat) - drawn)]


class Glade(NamedTuple):
    id: str
    name: str
    host: str  # A creature's id. The Moth hosts the last stop, and that has none.
    line: str  # The host's, which tells the glade's idea.
    story: str
    stops: tuple[Stop, ...]


def draws_needed(kind: Kind, turns: int, seat: Seat) -> int:
    """The Keeper has drawn for the first turn, and only a survivor sees the Moth's last."""
    return turns if (kind, seat) == ("survive", "moth") else turns - 1
