"""What each kind of stop asks for, its medals, and what lies face up."""

import pytest

from tests.path.drafts import CLEAR, COMEBACK, COUNT, DUEL, SURVIVE, WIN, played

COMING_BACK = "strike 1, play pell, end, play tilda, end"
COME_BACK = f"{COMING_BACK}, play thorn 1, strike 1, strike 2"


@pytest.mark.parametrize(
    ("draft", "moves", "passed"),
    [
        (WIN, "strike 1", None),
        (WIN, "strike 1, strike 2", True),
        (WIN, "strike 1, end", False),
        (CLEAR, "strike 2 1", True),
        (CLEAR, "strike 1 1", False),
        (CLEAR, "end", False),
        (SURVIVE, "play pell, end, strike 1 1", None),
        (SURVIVE, "play pell, end, strike 1 1, end", True),
        (SURVIVE, "play lighting, end, strike 1", False),
        (COMEBACK, COMING_BACK, None),
        (COMEBACK, COME_BACK, True),
        (COMEBACK, f"{COMING_BACK}, end", False),
        (COUNT, "play lighting, play pell", None),
        (COUNT, "play lighting, play pell, end", True),
        (COUNT, "play lighting, end", False),
        (DUEL, "end, end, end, end", None),
    ],
)
def test_a_goal_is_met_missed_or_open(draft, moves, passed):
    stop, duel = played(draft, moves)
    assert stop.passed(duel) is passed


@pytest.mark.parametrize(
    ("pars", "moves", "medals"),
    [
        ({}, COME_BACK, {"swift", "bright"}),
        ({"swift": 1}, COME_BACK, {"bright"}),
        ({"bright": 62}, COME_BACK, {"swift"}),
        ({}, "", set()),
    ],
)
def test_a_medal_needs_a_pass_and_its_par(pars, moves, medals):
    stop, duel = played(COMEBACK | pars, moves)
    assert stop.medals(duel) == medals


def test_only_the_draws_that_matter_lie_face_up():
    stop, duel = played(COMEBACK, "end")
    assert stop.draws(stop.start, "moth") == ("tilda",)
    assert (stop.draws(duel, "keeper"), stop.draws(duel, "moth")) == (("thorn",), ())
    stop, duel = played(DUEL, "")
    assert stop.draws(duel, "moth") == ()
