"""Shows that a stop is fair and can be passed, or says what is wrong with it."""

from collections.abc import Iterator
from typing import NamedTuple

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.moves import END
from lantern_clash.lab.path import sizes
from lantern_clash.lab.path.playing import all_bots, attempt, passes
from lantern_clash.path.reading import BadStop
from lantern_clash.path.solving import GUIDE, Solver
from lantern_clash.path.stops import Medal, Stop

LONGEST_NAME = 22
MOST_WORDS = {"hint": 14, "idea": 16}
BOT_SEEDS = 40
PAR_POSITIONS = 200_000
"""The search for a puzzle's pars gives up here."""


class Proof(NamedTuple):
    solution: tuple[Move, ...]
    positions: int  # For a puzzle's hardest question.


def prove(stop: Stop) -> Proof:
    """Raises BadStop, at the first fault."""
    try:
        _check_words(stop)
        positions = 0 if stop.temper else _check_puzzle(stop)
        solution, end = attempt(stop, Solver(stop))
        if not stop.passed(end):
            raise ValueError(f"the guide, {GUIDE}, does not win it. Try another seed.")
        _check_pars(stop)
    except ValueError as error:
        raise BadStop(f"Stop {stop.id}: {error}") from None
    return Proof(solution, positions)


def passing_ends(stop: Stop) -> Iterator[Duel]:
    """Where a pass can end, against the page's defence: by search, or by bots in a whole duel."""
    if stop.temper:
        ends = (attempt(stop, Solver(stop), bot).end for bot in all_bots(BOT_SEEDS))
        yield from filter(stop.passed, ends)
        return
    solver, waiting, seen = sizes.Counted(stop, PAR_POSITIONS), [stop.start], set()
    while waiting:
        if (duel := waiting.pop()) in seen or not solver.can_pass(duel):
            continue
        seen.add(duel)
        if stop.passed(duel):
            yield duel
        else:
            moves = duel.legal_moves() if duel.turn == "keeper" else [solver.move(duel) or END]
            # Reversed, so that `end`, which seldom earns a medal, is tried last.
            waiting += [duel.apply(move)[0] for move in reversed(moves)]


def _check_words(stop: Stop) -> None:
    if len(stop.name) > LONGEST_NAME:
        raise ValueError(f"name may have {LONGEST_NAME} characters, not {len(stop.name)}.")
    for key, most in MOST_WORDS.items():
        if (words := len(getattr(stop, key).split())) > most:
            raise ValueError(f"{key} may have {most} words, not {words}.")


def check_goal(stop: Stop, solver: Solver) -> None:
    """Raises ValueError unless a puzzle is what its kind says, and can be passed."""
    start = stop.start
    if stop.kind == "clear" and not start.moth.field:
        raise ValueError("the Moth has no creature to clear.")
    if stop.kind == "comeback":
        if start.keeper.light >= start.moth.light:
            raise ValueError("a comeback must start with less Light than the Moth has.")
        if Solver(stop._replace(kind="win", turns=1)).can_pass(start):
            raise ValueError("it can be won in one turn, so it is no comeback.")
    if not solver.can_pass(start):
        raise ValueError("it cannot be passed against the best defence.")
    if passes(stop, solver, lambda _: END):
        raise ValueError("it is passed by only ending turns.")


def _check_puzzle(stop: Stop) -> int:
    try:
        positions = sizes.size(stop)
    except sizes.TooLarge:
        raise ValueError(
            f"its search visits over {sizes.MOST_POSITIONS:,} positions, which is too slow for "
            "the page. Take away a card or a turn."
        ) from None
    check_goal(stop, Solver(stop))
    return positions


def _check_pars(stop: Stop) -> None:
    pars: dict[Medal, int] = {"swift": stop.swift, "bright": stop.bright}
    if stop.kind in ("comeback", "duel") and not all(pars.values()):
        raise ValueError(f"a {stop.kind} must have both pars, swift and bright.")
    wanted = [medal for medal, par in pars.items() if par]
    ends, seen = passing_ends(stop), []
    try:
        while wanted:
            seen.append(next(ends))
            wanted = [medal for medal in wanted if medal not in stop.medals(seen[-1])]
    except (StopIteration, sizes.TooLarge):
        seen.append(attempt(stop, Solver(stop)).end)
        best = {"swift": min(map(stop.rounds, seen)), "bright": max(end.sparks for end in seen)}
        misses = (
            f"{medal} = {pars[medal]} was not reached. The best found is {best[medal]}."
            for medal in wanted
        )
        raise ValueError(" ".join(misses)) from None
