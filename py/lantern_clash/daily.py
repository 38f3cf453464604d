"""The daily duel: one deal for everybody, and never a hopeless one."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import islice

from lantern_clash.engine import Duel, Record
from lantern_clash.engine.dice import Dice
from lantern_clash.moth import choose_move

# Versions, not tempers: a later Moth must not change any day's deal.
MOTH = "dusk/1"
_PATHFINDER = "midnight/1"
_MOST_TRIES = 50  # The pathfinder wins most deals, so no day needs nearly so many.


def seed_for(day: date) -> int:
    return winning_duel(day).seed


def is_deal_of(day: date, seed: int) -> bool:
    """Finding the day's deal takes whole duels, so any seed but its candidates is spared that."""
    return seed in islice(_candidates(day), _MOST_TRIES) and seed == seed_for(day)


@lru_cache(maxsize=64)
def winning_duel(day: date) -> Record:
    """The first of the day's deals that a Keeper who sees only its own cards is known to win."""
    candidates = _candidates(day)
    while True:
        seed = next(candidates)
        duel, moves = Duel.deal(seed), []
        while not duel.winner:
            player = MOTH if duel.turn == "moth" else _PATHFINDER
            moves.append(choose_move(duel.view(), player, seed))
            duel, _ = duel.apply(moves[-1])
        if duel.winner == "keeper":
            return Record(seed, MOTH, tuple(moves), daily=day)


def _candidates(day: date) -> Iterator[int]:
    dice = Dice(day.toordinal())
    while True:
        yield dice.below(2**32)
