"""The solver searches by the Moth's plans. Here it is held against the engine, move by move."""

from functools import cache
from random import Random

import pytest

from lantern_clash.engine import CARDS, Move
from lantern_clash.lab.path import search
from lantern_clash.lab.path.playing import difficulty, passes
from lantern_clash.path.reading import BadStop, read_stop, stops
from lantern_clash.path.solving import Solver
from tests.path.drafts import CLEAR, COMEBACK, COUNT, DUEL, SURVIVE, WIN, notated, played

WITH_TRICKS = {
    "lanterns": 3,
    "keeper": {"light": 3, "field": ["verdi 3", "alba"], "hand": ["mending", "thorn"]},
}
STARTS = [
    WIN | WITH_TRICKS | {"moth": {"light": 5, "field": ["bramble"]}},
    CLEAR | WITH_TRICKS | {"moth": {"field": ["bramble", "choir"]}},
    SURVIVE | {"moth": {"field": ["verdi"], "draws": ["thorn"]}},
    COMEBACK,
    COUNT | {"moth": {"light": 7, "field": ["choir"], "draws": ["pell"]}},
]


def brute_force(stop):
    @cache
    def can_pass(duel):
        if (passed := stop.passed(duel)) is not None:
            return passed
        outcomes = (can_pass(duel.apply(move)[0]) for move in duel.legal_moves())
        return any(outcomes) if duel.turn == "keeper" else all(outcomes)

    return can_pass


def near(draft, random):
    """Stops that are a few changes from a draft."""
    empty = {"field": [], "hand": [], "draws": []}
    draft = draft | {seat: empty | draft[seat] for seat in ("keeper", "moth")}
    for _ in range(60):
        try:
            yield read_stop(search.changed(search.changed(draft, random), random))
        except BadStop:
            continue


@pytest.mark.parametrize("draft", STARTS, ids=lambda draft: draft["kind"])
def test_the_solver_agrees_with_brute_force(draft):
    random, verdicts = Random(1), set()
    for stop in near(draft, random):
        solver, can_pass, duel = Solver(stop), brute_force(stop), stop.start
        while stop.passed(duel) is None:
            verdicts.add(verdict := can_pass(duel))
            assert solver.can_pass(duel) == verdict
            # Neither side's best move changes the verdict, and a lost Keeper has none.
            best = solver.move(duel)
            assert (best is None) == (duel.turn == "keeper" and not verdict)
            assert best is None or can_pass(duel.apply(best)[0]) == verdict
            duel, _ = duel.apply(random.choice(duel.legal_moves()))
        assert passes(stop, solver) == can_pass(stop.start)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    "stop", [it for it in stops().values() if not it.temper], ids=lambda it: it.id
)
def test_the_hints_of_a_real_puzzle_beat_every_move_that_the_engine_allows(stop):
    solver = Solver(stop)

    @cache
    def holds(duel):
        if (passed := stop.passed(duel)) is not None:
            return passed
        moves = [solver.move(duel)] if duel.turn == "keeper" else duel.legal_moves()
        return all(holds(duel.apply(move)[0]) for move in moves)

    assert holds(stop.start)


def test_a_slip_is_the_move_that_lost_the_goal():
    stop, before = played(COMEBACK, "strike 1")
    moves = notated("strike 1, play lighting, end")
    assert Solver(stop).slip(moves) == (before, moves[1])
    assert Solver(stop).slip(moves[:1]) is None
    assert Solver(read_stop(DUEL)).slip(notated("end")) is None


def test_an_answer_has_no_idle_move():
    stop = read_stop(WIN | {"keeper": {"field": ["verdi"], "hand": list(CARDS)[-4:]}})
    assert Solver(stop).move(stop.start) == Move.parse("strike 1")


def test_random_play_is_worked_out_exactly():
    # Of two strikes and `end`, only Alba's strike passes.
    assert difficulty(read_stop(CLEAR), duels=1) == (True, 1 / 3, 1 / 2)
