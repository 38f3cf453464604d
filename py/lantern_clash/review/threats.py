"""The Moth's strikes that show a danger happening. They need no hidden card."""

from collections.abc import Iterator

from lantern_clash.engine import Duel, Move
from lantern_clash.review.advantages import Advantage


def threat(duel: Duel, advantage: Advantage) -> tuple[Move, ...]:
    """`duel` is the start of the Moth's turn after the worse way. Most advantages have none."""
    if advantage.kind in ("saves", "shields"):
        return min(_assaults(duel), key=lambda each: (each[1].keeper.light, len(each[0])))[0]
    if advantage.kind == "no_prey":
        return (next(move for move in _strikes(duel) if _is_hunt(duel, move, advantage)),)
    return ()


def _strikes(duel: Duel) -> Iterator[Move]:
    return (move for move in duel.legal_moves() if move.verb == "strike")


def _assaults(duel: Duel, made: tuple[Move, ...] = ()) -> Iterator[tuple[tuple[Move, ...], Duel]]:
    """Every series of strikes, and the table that it leaves."""
    yield made, duel
    for move in _strikes(duel):
        yield from _assaults(duel.apply(move)[0], (*made, move))


def _is_hunt(duel: Duel, strike: Move, advantage: Advantage) -> bool:
    foe, prey = duel.moth.field[strike.place - 1], duel.keeper.field[strike.target - 1]
    are_named = (foe.card, prey.card) == (advantage.foe, advantage.card)
    return are_named and foe.strength >= prey.heart and foe.heart > prey.strength
