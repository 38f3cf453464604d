"""How near a duel is to being settled, and what would decide it."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Duel
from lantern_clash.engine.cards import HAND_LIMIT, LAST_ROUND
from lantern_clash.engine.sides import RIVAL, Seat

Decider = Literal["light", "creatures", "tie"]

DAWN_TURNS = 3


class TurnsLeft(NamedTuple):
    """A seat's turns until the duel is settled, counting one that has begun."""

    fewest: int
    most: int


def turns_left(duel: Duel, seat: Seat = "keeper") -> TurnsLeft:
    own, rival = duel.side(seat), duel.side(RIVAL[seat])
    by_rounds = turns_to_the_last_round(duel, seat)
    by_decks = min(max(len(own.deck) + (duel.turn == seat), len(rival.deck)), by_rounds)
    # A card that is drawn into a full hand goes back, so such a deck may never run out.
    may_stall = any(len(side.hand + side.deck) > HAND_LIMIT for side in (own, rival))
    return TurnsLeft(by_decks, by_rounds if may_stall else by_decks)


def turns_to_the_last_round(duel: Duel, seat: Seat) -> int:
    has_had_this_rounds = seat == "keeper" and duel.turn == "moth"
    return LAST_ROUND - duel.round + (not has_had_this_rounds)


def dawn(duel: Duel, seat: Seat = "keeper") -> float:
    """From 0, until the last turns, to 1, when the seat has none left."""
    if is_settled(duel):
        return 1
    return max(0, 1 - turns_left(duel, seat).fewest / (DAWN_TURNS + 1))


def is_settled(duel: Duel) -> bool:
    return duel.ending not in (None, "light")


def decider(duel: Duel) -> Decider:
    if duel.keeper.light != duel.moth.light:
        return "light"
    return "creatures" if len(duel.keeper.field) != len(duel.moth.field) else "tie"
