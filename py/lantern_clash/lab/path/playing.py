"""Bots at a stop, against the defence that the page plays."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from lantern_clash.engine import Duel, Move, View
from lantern_clash.engine.dice import Dice
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.baselines import greedy, hasty, wary
from lantern_clash.lab.arena.duels import Bot
from lantern_clash.moth import choose_move
from lantern_clash.path.solving import GUIDE, Solver
from lantern_clash.path.stops import Stop


class Playthrough(NamedTuple):
    moves: tuple[Move, ...]  # Of both sides.
    end: Duel


class Difficulty(NamedTuple):
    greedy: bool  # Whether it passes.
    uniform: float  # How often random play does, choosing among all legal moves.
    busy: float  # Likewise, ending a turn only when nothing else is left.

    def __str__(self) -> str:
        greedy = "passes" if self.greedy else "fails"
        return f"greedy {greedy:6}  uniform {self.uniform:6.1%}  busy {self.busy:6.1%}"


def attempt(stop: Stop, solver: Solver, keeper: Bot | None = None) -> Playthrough:
    """Until the goal is met or missed. With no bot, the Keeper plays the page's answer."""
    duel, moves = stop.start, []
    while stop.passed(duel) is None:
        move = keeper(duel.view()) if keeper and duel.turn == "keeper" else solver.move(duel)
        moves.append(move or END)
        duel, _ = duel.apply(moves[-1])
    return Playthrough(tuple(moves), duel)


def passes(stop: Stop, solver: Solver, keeper: Bot | None = None) -> bool:
    return bool(stop.passed(attempt(stop, solver, keeper).end))


def good_bots(seeds: int) -> Iterator[Bot]:
    """The guide, and then the dusk Moth in many moods. Each sees only a view."""
    yield partial(choose_move, temper=GUIDE)
    for seed in range(seeds):
        yield partial(choose_move, temper="dusk/1", seed=seed)


def all_bots(seeds: int) -> Iterator[Bot]:
    yield from good_bots(seeds)
    yield from (greedy, hasty, wary)
    for seed in range(seeds):
        yield partial(choose_move, temper="drowsy/1", seed=seed)


def difficulty(stop: Stop, duels: int) -> Difficulty:
    """A puzzle's rates are exact. A whole duel's are from so many `duels` of each random play."""
    solver = Solver(stop)
    uniform, busy = (
        _sampled(stop, solver, choices, duels) if stop.temper else _exact(stop, solver, choices)
        for choices in (_any_move, _busy_move)
    )
    return Difficulty(passes(stop, solver, greedy), uniform, busy)


def _any_move(moves: list[Move]) -> list[Move]:
    return moves


def _busy_move(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move != END] or moves


def _sampled(
    stop: Stop, solver: Solver, choices: Callable[[list[Move]], list[Move]], duels: int
) -> float:
    dice = Dice(0)

    def at_random(view: View) -> Move:
        moves = choices(view.legal_moves())
        return moves[dice.below(len(moves))]

    return sum(passes(stop, solver, at_random) for _ in range(duels)) / duels


def _exact(stop: Stop, solver: Solver, choices: Callable[[list[Move]], list[Move]]) -> float:
    @cache
    def chance(duel: Duel) -> float:
        if not solver.can_pass(duel):  # The defence never lets a slip go.
            return 0
        if stop.passed(duel):
            return 1
        moves = choices(duel.legal_moves()) if duel.turn == "keeper" else [solver.move(duel) or END]
        return sum(chance(duel.apply(move)[0]) for move in moves) / len(moves)

    return chance(stop.start)
