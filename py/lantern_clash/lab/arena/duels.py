"""Duels played out against the real Moth, for the tests and the benchmarks."""

from collections.abc import Callable
from itertools import count

from lantern_clash import Duel, Move, Record, View, choose_move
from lantern_clash.lab.arena.baselines import greedy
from lantern_clash.moth import DEFAULT_TEMPER, TEMPERS

Bot = Callable[[View], Move]


def play(seed: int, moth: str = TEMPERS[DEFAULT_TEMPER], keeper: Bot = greedy) -> Record:
    duel, moves = Duel.deal(seed), []
    while not duel.winner:
        view = duel.view()
        moves.append(choose_move(view, moth, seed) if duel.turn == "moth" else keeper(view))
        duel, _ = duel.apply(moves[-1])
    return Record(seed, moth, tuple(moves))


def first_moment(wanted: Callable[[Duel], object], keeper: Bot = greedy) -> Record:
    """A duel up to the first position that is wanted, trying seeds from 0."""
    duels = (play(seed, keeper=keeper) for seed in count())
    return next(
        cut(record, made)
        for record in duels
        for made, duel in enumerate(record.positions())
        if wanted(duel)
    )


def cut(record: Record, moves: int) -> Record:
    return record._replace(moves=record.moves[:moves])
