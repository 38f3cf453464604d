"""Keeps the Keeper's hand in the order shown.

A move names a card, so of two twins the engine takes the left one, whichever was clicked.
"""

from collections.abc import Collection

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine.events import Event


def apply(duel: Duel, move: Move, *, right_twin: bool) -> tuple[Duel, list[Event]]:
    after, events = duel.apply(move)
    if right_twin and duel.turn == "keeper" and move.card:
        hand = list(reversed(duel.keeper.hand))
        hand.remove(move.card)
        after = after._replace(keeper=after.keeper._replace(hand=tuple(reversed(hand))))
    return after, events


def replay(record: Record, right_twins: Collection[int]) -> Duel:
    duel = Duel.deal(record.seed)
    for index, move in enumerate(record.moves):
        duel, _ = apply(duel, move, right_twin=index in right_twins)
    return duel
