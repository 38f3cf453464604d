"""What a click means to the side whose turn it is. The engine says what is legal."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Duel, Move, legality
from lantern_clash.engine.cards import TRICK_TARGETS
from lantern_clash.engine.sides import RIVAL, Seat
from lantern_clash.page.model.variant import Variant

# The hand is the near side's. The other zones are named for their seats.
Zone = Literal["moth", "moth-field", "keeper-field", "hand", "keeper"]

FIELDS: dict[Seat, Zone] = {"keeper": "keeper-field", "moth": "moth-field"}


class Spot(NamedTuple):
    """A card, by its place from 1, or with no place a side's portrait."""

    zone: Zone
    place: int = 0

    @classmethod
    def of(cls, seat: Seat, place: int) -> "Spot":
        """A creature or, with no place, its side."""
        return cls(FIELDS[seat], place) if place else cls(seat)


class Choose(Variant):
    spot: Spot | None  # A creature or a trick to pick up. None puts it down.


class Illegal(Variant):
    why: str  # In the engine's words. Empty for a target that is clicked with nothing chosen.


def exists(duel: Duel, spot: Spot) -> bool:
    """A click can be for a card that a move in another tab has just taken away."""
    hand = duel.side(duel.turn).hand
    rows = {"hand": hand, "keeper-field": duel.keeper.field, "moth-field": duel.moth.field}
    return 1 <= spot.place <= len(rows[spot.zone]) if spot.zone in rows else not spot.place


def meaning(duel: Duel, chosen: Spot | None, spot: Spot) -> Move | Choose | Illegal:
    own = duel.side(duel.turn)
    if spot == chosen:
        return Choose(None)
    if chosen and (move := targets(duel, chosen).get(spot)):
        return move
    if spot.zone == "hand":
        card = own.hand[spot.place - 1]
        if why := legality.why_not_play(card, own):
            return Illegal(why)
        return Choose(spot) if targets(duel, spot) else Move("play", card)
    if spot.zone == FIELDS[duel.turn]:
        why = legality.why_not_strike(spot.place, own)
        return Illegal(why) if why else Choose(spot)
    # Mending aimed at the enemy is refused like Mending aimed at nothing.
    return Illegal((chosen and duel.why_not(unaimed(duel, chosen))) or "")


def targets(duel: Duel, chosen: Spot) -> dict[Spot, Move]:
    """Where a creature or trick can be aimed, and the move that each makes."""
    wanted = unaimed(duel, chosen)
    moves = (move for move in duel.legal_moves() if move._replace(target=0) == wanted)
    return {spot: move for move in moves if (spot := target_of(duel.turn, move))}


def source_of(duel: Duel, move: Move, near: Seat = "keeper") -> Spot | None:
    """The card that makes a move, if it is on show."""
    if move.verb == "strike":
        return Spot.of(duel.turn, move.place)
    if move.verb == "play" and duel.turn == near:
        return Spot("hand", duel.side(near).hand.index(move.card) + 1)
    return None


def target_of(seat: Seat, move: Move) -> Spot | None:
    """What must be clicked to aim a move."""
    if move.verb == "strike" or TRICK_TARGETS.get(move.card) == "enemy":
        return Spot.of(RIVAL[seat], move.target)
    return Spot.of(seat, move.target) if move.target else None


def is_right_twin(duel: Duel, spot: Spot | None) -> bool:
    if not spot or spot.zone != "hand":
        return False
    *left, card = duel.side(duel.turn).hand[: spot.place]
    return card in left


def unaimed(duel: Duel, chosen: Spot) -> Move:
    if chosen.zone == "hand":
        return Move("play", duel.side(duel.turn).hand[chosen.place - 1])
    return Move("strike", place=chosen.place)
