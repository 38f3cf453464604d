"""What a click on the table means. The engine says what is legal; this says what was meant."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Duel, Move, legality
from lantern_clash.engine.sides import RIVAL, Seat
from lantern_clash.page.text import playing

Zone = Literal["moth", "moth-field", "keeper-field", "hand", "keeper"]

FIELDS: dict[Seat, Zone] = {"keeper": "keeper-field", "moth": "moth-field"}


class Spot(NamedTuple):
    """A card, by its place from 1, or with no place a side's portrait."""

    zone: Zone
    place: int = 0


class Choose(NamedTuple):
    """Pick up a creature or a trick or, with None, put it down."""

    spot: Spot | None


class Refuse(NamedTuple):
    why: str


def exists(duel: Duel, spot: Spot) -> bool:
    """A click can be for a card that a move in another tab has just taken away."""
    rows = {
        "hand": duel.keeper.hand,
        "keeper-field": duel.keeper.field,
        "moth-field": duel.moth.field,
    }
    return 1 <= spot.place <= len(rows[spot.zone]) if spot.zone in rows else not spot.place


def meaning(duel: Duel, chosen: Spot | None, spot: Spot) -> Move | Choose | Refuse:
    if duel.winner:
        return Refuse(playing.OVER)
    if duel.turn == "moth":
        return Refuse(playing.MOTHS_TURN)
    if spot == chosen:
        return Choose(None)
    if chosen and (move := targets(duel, chosen).get(spot)):
        return move
    if spot.zone == "hand":
        card = duel.keeper.hand[spot.place - 1]
        if why := legality.why_not_play(card, duel.keeper):
            return Refuse(why)
        return Choose(spot) if targets(duel, spot) else Move("play", card)
    if spot.zone == "keeper-field":
        why = legality.why_not_strike(spot.place, duel.keeper)
        return Refuse(why) if why else Choose(spot)
    if not chosen:
        return Refuse(playing.CHOOSE_FIRST)
    # Mending aimed at the enemy is refused like Mending aimed at nothing.
    return Refuse(duel.why_not(_unaimed(duel, chosen)) or "")


def targets(duel: Duel, chosen: Spot) -> dict[Spot, Move]:
    """Where a creature or trick of the Keeper's can be aimed, and the move that each makes."""
    unaimed = _unaimed(duel, chosen)
    moves = (move for move in duel.legal_moves() if move._replace(target=0) == unaimed)
    return {spot: move for move in moves if (spot := target_of("keeper", move))}


def source_of(duel: Duel, move: Move) -> Spot | None:
    """The card that makes a move, if the Keeper can see it."""
    if move.verb == "strike":
        return Spot(FIELDS[duel.turn], move.place)
    if move.verb == "play" and duel.turn == "keeper":
        return Spot("hand", duel.keeper.hand.index(move.card) + 1)
    return None


def is_right_twin(duel: Duel, spot: Spot | None) -> bool:
    if not spot or spot.zone != "hand":
        return False
    *left, card = duel.keeper.hand[: spot.place]
    return card in left


def target_of(seat: Seat, move: Move) -> Spot | None:
    if move.card == "mending":
        return Spot(FIELDS[seat], move.target)
    if move.verb == "strike" or move.card == "thorn":
        return Spot(FIELDS[RIVAL[seat]], move.target) if move.target else Spot(RIVAL[seat])
    return None


def _unaimed(duel: Duel, chosen: Spot) -> Move:
    if chosen.zone == "hand":
        return Move("play", duel.keeper.hand[chosen.place - 1])
    return Move("strike", place=chosen.place)
