"""How near a duel is to being settled, and what would decide it."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Duel
from lantern_clash.engine.cards import HAND_LIMIT, LAST_ROUND

Decider = Literal["light", "creatures", "tie"]

DAWN_TURNS = 3


class TurnsLeft(NamedTuple):
    """The Keeper's turns until the duel is settled, counting one that has begun."""

    fewest: int
    most: int


def turns_left(duel: Duel) -> TurnsLeft:
    this_turn = 1 if duel.turn == "keeper" else 0
    by_rounds = LAST_ROUND - duel.round + this_turn
    by_decks = min(max(len(duel.keeper.deck) + this_turn, len(duel.moth.deck)), by_rounds)
    # A card that is drawn into a full hand goes back, so such a deck may never run out.
    may_stall = any(len(side.hand + side.deck) > HAND_LIMIT for side in (duel.keeper, duel.moth))
    return TurnsLeft(by_decks, by_rounds if may_stall else by_decks)


def dawn(duel: Duel) -> float:
    """From 0, until the last turns, to 1, when the Keeper has none left."""
    if is_settled(duel):
        return 1
    return max(0, 1 - turns_left(duel).fewest / (DAWN_TURNS + 1))


def is_settled(duel: Duel) -> bool:
    return duel.ending not in (None, "light")


def decider(duel: Duel) -> Decider:
    if duel.keeper.light != duel.moth.light:
        return "light"
    return "creatures" if len(duel.keeper.field) != len(duel.moth.field) else "tie"
