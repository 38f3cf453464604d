"""Which turns a review marks, what it says of the whole duel, and how it judges a riddle."""

from functools import cache
from itertools import count

import pytest

from lantern_clash import Move, Record, choose_move
from lantern_clash.engine.dice import Dice
from lantern_clash.engine.moves import END
from lantern_clash.lab import claims
from lantern_clash.lab.arena.baselines import aimless, greedy, hasty
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.bench import advice
from lantern_clash.moth.plans import Position, spelled_out
from lantern_clash.page.text.reviewing import summary
from lantern_clash.review import playouts
from lantern_clash.review.findings import study, turns_of
from lantern_clash.review.hints import hint
from lantern_clash.review.lessons import Turn, glance, judge_answer, weigh_slip
from lantern_clash.review.proofs import Prover
from lantern_clash.review.work import finish
from tests.tables import after, side, table


def hinted(view):
    return hint(view).move


@cache
def reviewed(seed, keeper=greedy, moth="dusk/1"):
    record = play(seed, moth, keeper)
    return record, finish(study(record))


def first(kind, keeper=greedy):
    duels = (reviewed(seed, keeper) for seed in count())
    return next(duel for duel in duels if duel[1].summary == kind)


def slips(findings):
    return [lesson for lesson in findings.lessons if lesson.kind == "slip"]


def parsed(*moves):
    return tuple(map(Move.parse, moves))


def test_a_player_who_follows_the_hints_is_never_told_off_and_is_sometimes_praised():
    reviews = [reviewed(seed, hinted)[1] for seed in range(20)]
    assert not any(map(slips, reviews))
    assert {each.summary for each in reviews} >= {"won_with_find", "won_cleanly"}


def test_a_badly_played_duel_has_up_to_three_slips_and_the_worst_comes_first():
    found = [slips(reviewed(seed, aimless)[1]) for seed in range(8)]
    assert max(map(len, found)) == 3
    for lessons in found:
        gains = [each.chances.gain for each in lessons if each.advantage.kind != "wins_now"]
        assert gains == sorted(gains, reverse=True)


def test_the_deal_is_blamed_when_midnight_loses_it_too():
    duels = reviewed(308), reviewed(32, hasty, "midnight/1")
    endings = ("lost_by_deal", "moth"), ("lost_slowly", "keeper")
    for (record, findings), (kind, winner) in zip(duels, endings, strict=True):
        assert findings.summary == kind and not slips(findings)
        midnights = play(record.seed, record.moth, lambda view: choose_move(view, "midnight"))
        assert midnights.replay().winner == winner


@pytest.mark.parametrize(
    ("seed", "said"),
    [
        (22, "Your unlucky draw in round 10 hurt most. No turn was a clear slip."),
        (12, "The Moth’s draw in round 12 hurt most. Round 8 is worth another look."),
        (21, "Unlucky cards in round 2 hurt most. Round 5 is worth another look."),
        (13, "Round 6 hurt most, with no clear slip."),
        (39, "You won, despite the Moth’s draw in round 5. Round 6 is worth another look."),
    ],
)
def test_a_big_fall_is_named_with_its_cause(seed, said):
    record, findings = reviewed(seed)
    assert summary(findings) == said and claims.summary_holds(record, findings, said)


@pytest.mark.parametrize(
    ("seed", "said"),
    [
        (22, "No one turn lost this duel: small things added up."),
        (22, "The Moth’s draw in round 9 hurt most."),
        (12, "The Moth won, and round 8 mattered most."),
        (12, "Your unlucky draw in round 13 hurt most."),
    ],
)
def test_a_summary_that_the_chart_or_the_cards_belie_is_caught(seed, said):
    assert not claims.summary_holds(*reviewed(seed), said)


def test_a_missed_win_comes_before_all_else():
    def merciful(view):
        move = greedy(view)
        return END if view.enemy.light <= 3 and move.verb == "strike" and not move.target else move

    record, findings = next(
        duel
        for duel in (reviewed(seed, merciful) for seed in count())
        if any(0 < each.moth.light <= 3 and not each.moth.field for each in duel[0].positions())
    )
    lesson = findings.lessons[0]
    duel = list(record.positions())[lesson.turn.start]
    assert lesson.advantage.kind == "wins_now"
    assert "advantage wins_now" in claims.check_lesson(duel, lesson)


def test_a_turn_is_judged_without_the_hidden_cards_or_what_came_after():
    record, findings = first("lost_by_slip")
    lesson = findings.lessons[0]
    turn = lesson.turn
    broken_off = finish(study(cut(record, turn.start + len(turn.moves))))
    assert lesson in broken_off.lessons
    assert broken_off.summary == "unfinished"
    elsewhere = advice.dealt_again(turn.view, Dice(1))
    assert elsewhere != list(record.positions())[turn.start]
    assert finish(weigh_slip(glance(turn._replace(view=elsewhere.view())))) == lesson


def test_a_chance_is_certain_only_where_the_turn_can_end_the_duel():
    certain = 0
    for seed in range(20):
        record, findings = reviewed(seed, hinted)
        for turn, chance in findings.chances:
            if chance in (0, 100):
                certain += 1
                assert turn.start + len(turn.moves) == len(record.moves)
    assert certain


def test_a_duel_with_no_whole_turn_has_nothing_to_say():
    assert finish(study(Record(1, "dusk/1"))) == ((), (), "unfinished", None)


def test_the_prover_agrees_with_the_engine_and_claims_nothing_while_cards_are_hidden():
    verdicts = set()
    for seed in range(30):
        record = play(seed)
        duels = list(record.positions())
        for turn in turns_of(record):
            position = Position.seen_in(turn.view)
            for each in position.plans()[:4]:
                wins = finish(Prover(position).wins(each))
                if len(position.deck) > 1:
                    assert wins is None or not each.enemy_light
                elif wins is not None:
                    verdicts.add(wins)
                    then = after(duels[turn.start], *map(str, spelled_out(each, turn.view)))
                    assert claims.keeper_can_win(then, {}) == wins
    assert verdicts == {True, False}


def test_the_work_pauses_after_every_playout():
    record, findings = first("lost_by_slip")
    assert sum(1 for _ in study(record)) >= 2 * playouts.DEALS * len(findings.lessons)


def test_a_riddle_takes_the_advice_and_tells_the_cost_of_the_plan_played():
    for seed in range(8):
        for riddle in slips(reviewed(seed, aimless)[1]):
            assert finish(judge_answer(riddle, riddle.better.moves)) is None
            assert finish(judge_answer(riddle, riddle.worse.moves)) == riddle


def test_a_riddle_takes_any_win_and_nothing_less():
    view = table(side("alba pell", hand="choir"), side(light=3)).view()
    riddle = finish(weigh_slip(glance(Turn(0, view, (END,), "dusk"))))
    for answer in parsed("strike 1"), parsed("play choir", "strike 2"):
        assert finish(judge_answer(riddle, answer)) is None
    assert finish(judge_answer(riddle, parsed("play choir", "end"))).advantage.kind == "wins_now"


def test_a_riddle_takes_another_plan_that_is_as_good():
    def other_answers(riddle):
        view = riddle.turn.view
        plans = (spelled_out(each, view) for each in Position.seen_in(view).plans())
        return [each for each in plans if each != riddle.better.moves]

    riddles = (riddle for seed in range(8) for riddle in slips(reviewed(seed, aimless)[1]))
    assert any(
        finish(judge_answer(riddle, answer)) is None
        for riddle in riddles
        for answer in other_answers(riddle)
    )


def test_the_benchmark_tells_good_advice_from_bad():
    lessons = (each for seed in range(8) for each in slips(reviewed(seed, aimless)[1]))
    lesson = max(lessons, key=lambda each: each.chances.gain)
    swapped = lesson._replace(better=lesson.worse, worse=lesson.better)
    good, bad = (advice.put_on_trial(each, "greedy", Dice(1)) for each in (lesson, swapped))
    assert good.gain == -bad.gain > 2 * good.error
