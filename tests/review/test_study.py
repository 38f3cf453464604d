"""The review and the hint."""

from itertools import pairwise

from hypothesis import given, settings

from lantern_clash import Move, review
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.baselines import aimless
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.review.words import compare
from tests.moth.turns import can_win_this_turn
from tests.strategies import records
from tests.tables import side, table


def test_no_mistake_is_invented_in_a_well_played_duel():
    for seed in range(40):
        assert review.turning_points(review.study(play(seed, keeper=review.hint))) == []


def test_a_badly_played_duel_has_up_to_three_turning_points_in_order():
    found = [review.turning_points(review.study(play(seed, keeper=aimless))) for seed in range(20)]
    assert max(map(len, found)) == 3
    assert all(points == sorted(points, key=lambda turn: turn.round) for points in found)


@settings(max_examples=20)
@given(records())
def test_a_missed_win_is_always_found_and_its_line_wins(record):
    duels, turns = list(record.positions()), list(review.study(record))
    for turn in turns:
        duel = duels[turn.start]
        won_now = (duels[-1].winner, duels[-1].turn, duels[-1].round) == (
            "keeper",
            "keeper",
            turn.round,
        )
        missed = can_win_this_turn(duel) and not won_now
        assert missed == bool(turn.better and turn.better.missed_win)
        if missed:
            for move in turn.better.moves:
                duel, _ = duel.apply(move)
            assert duel.winner == "keeper"
            assert any(point.better.missed_win for point in review.turning_points(turns))


def test_a_turn_is_judged_without_knowing_what_came_after():
    record = play(3, keeper=aimless)
    turns = list(review.study(record))
    for turn, following in pairwise(turns):
        ended = record.moves.index(END, turn.start) + 1
        assert ended < following.start
        assert list(review.study(cut(record, ended)))[-1] == turn


def test_advice_is_in_the_games_words():
    view = table(side("alba"), side("choir verdi")).view()
    better, played = [Move.parse("strike 1 1"), END], [Move.parse("strike 1 2"), END]
    assert compare(view, better, played, wins=False) == (
        "Alba could have felled Choir and lived. Instead, Alba wounded Verdi and fell."
    )
    assert compare(view, [END], played, wins=False) == (
        "It was better to hold back where Alba wounded Verdi and fell."
    )
