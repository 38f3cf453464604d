"""No reason is false of its position, and the check that says so can fail."""

import re
from collections import Counter
from typing import get_args

import pytest

from lantern_clash import Move
from lantern_clash.engine.moves import END
from lantern_clash.lab import claims
from lantern_clash.moth.plans import Position
from lantern_clash.page.text import reasons as words
from lantern_clash.review import advantages, statements
from lantern_clash.review.hints import Gain, Hint, hint
from lantern_clash.review.traces import in_telling_order, view_after
from lantern_clash.review.tutor import plan_of
from tests.tables import side, table


def moves(text):
    return tuple(map(Move.parse, [*filter(None, text.split(", ")), "end"]))


def told(duel, one, other):
    """What tells one plan from another, in words, once the engine has borne it out."""
    told = statements.contrast(duel.view(), moves(one), moves(other))
    assert all(claims.statement_holds(duel, moves(one), statement) for statement in told)
    return words.sentences(duel.view(), told)


def advantage(duel, better, worse):
    plans = [plan_of(duel.view(), moves(each)) for each in (better, worse)]
    return advantages.advantage(Position.seen_in(duel.view()), *plans, proved=False)


def test_every_claim_in_thirty_duels_holds():
    checked = sum(map(claims.check_duel, range(30)), Counter())
    assert len(checked) > 20 and checked["words suffice"] > 20 and checked["threat"] > 2


def test_a_strike_is_told_by_what_becomes_of_both_creatures():
    duel = table(side("bramble"), side("choir verdi"))
    assert told(duel, "strike 1 1", "strike 1 2") == "Bramble fells the Moth’s Choir and lives."
    assert told(duel, "strike 1 2", "strike 1 1") == (
        "Bramble only wounds the Moth’s Verdi, and is felled."
    )
    assert told(duel, "", "strike 1 1") == "Bramble does not strike."


def test_moves_that_both_plans_make_are_not_told():
    duel = table(side("alba", hand="choir verdi"), side("pell"))
    better, worse = "strike 1 1, play verdi", "play choir, strike 1 1"
    assert told(duel, better, worse) == "Verdi joins the field."
    assert told(duel, worse, better) == "Choir joins the field."


def test_a_winning_plan_is_told_to_its_last_blow():
    duel = table(side("alba pell tilda"), side("choir pell", light=2))
    plan = tuple(map(Move.parse, ["strike 1 1", "strike 2 1", "strike 2"]))
    told = statements.in_full(duel.view(), plan, moves(""))
    assert words.sentences(duel.view(), told) == (
        "Alba fells the Moth’s Choir and lives. Pell fells the Moth’s Pell, and is felled too. "
        "Tilda takes the Moth’s last Light."
    )


def test_a_card_keeps_its_place_though_the_field_closes_up():
    duel = table(side("pell alba tilda"), side("pell verdi"))
    plan = moves("strike 1 1, strike 1 1, strike 1 1")
    *_, together = statements.statements_of(duel.view(), plan)
    assert [(trace.doer.place, trace.target.place) for trace in together.traces] == [(2, 2), (3, 2)]
    assert words.sentence(duel.view(), together) == "The Moth’s Verdi is felled by Alba and Tilda."


def test_twins_are_told_apart_by_their_side():
    assert told(table(side("alba alba"), side("choir")), "strike 1 1", "strike 2 1") == ""
    assert told(table(side("alba alba:1"), side("choir")), "strike 1 1", "strike 2 1") == (
        "Alba\u00a0(left) fells the Moth’s Choir and lives. Alba\u00a0(right) does not strike."
    )


@pytest.mark.parametrize(
    ("keeper", "moth"),
    [
        (side("bramble bramble:2", hand="mending"), side("pell choir")),
        (side("alba verdi:3", hand="mending thorn"), side("verdi")),
        (side("pell choir alba", hand="choir choir"), side("bramble")),
        (side("choir alba", hand="thorn"), side("hoot hoot")),
        (side("alba:1", hand="mending lighting pell thorn", light=5), side()),
    ],
)
def test_the_words_of_any_turn_lead_a_reader_to_the_same_table(keeper, moth):
    duel = table(keeper, moth)
    view, plans = duel.view(), [()]
    for plan in plans:
        plans += [(*plan, move) for move in view_after(view, plan).legal_moves() if move != END]
    # Up to 60 turns, from the longest down.
    for plan in plans[: 0 : -(len(plans) // 60 + 1)]:
        ordered = in_telling_order(view, (*plan, END))
        said = words.sentences(view, statements.in_full(view, ordered, (END,)))
        assert claims.obeyed(duel, said) == ordered, said
        assert view_after(view, ordered) == view_after(view, plan), said


def test_words_that_leave_out_a_move_or_fit_two_are_caught():
    duel = table(side("alba"), side("choir choir"))
    for said in "Alba fells the Moth’s Choir and lives.", "Alba takes 3 of the Moth’s Light.":
        with pytest.raises(claims.FalseClaim):
            claims.obeyed(duel, said)


@pytest.mark.parametrize(
    ("keeper", "moth", "better", "worse", "said"),
    [
        (
            side(hand="alba", light=4),
            side("bramble", deck="choir " * 15),
            "play alba",
            "",
            "Then the Moth can dim your last Light.",
        ),
        (
            side(hand="pell"),
            side("bramble"),
            "play pell",
            "",
            "Then the Moth’s creatures can take 4 of your Light, not 0.",
        ),
        (
            side(hand="choir bramble"),
            side("alba"),
            "play bramble",
            "play choir",
            "Then your Choir can be felled by the Moth’s Alba, who lives.",
        ),
        (side("alba"), side(), "strike 1", "", "That leaves the Moth more Light: 12, not 9."),
    ],
)
def test_the_advantage_says_what_the_worse_way_costs(keeper, moth, better, worse, said):
    duel = table(keeper, moth)
    found = advantage(duel, better, worse)
    assert words.advantage(found, "own") == said
    assert claims.advantage_holds(duel, moves(better), moves(worse), found)
    assert not claims.advantage_holds(duel, moves(worse), moves(better), found)


def test_a_guard_that_the_thorn_door_could_fell_is_not_said_to_save():
    duel = table(side(hand="pell", light=4), side("bramble", deck="choir " * 15))
    assert advantage(duel, "play pell", "").kind == "shields"


def test_a_false_statement_is_caught():
    duel, plan = table(side("bramble"), side("choir verdi")), moves("strike 1 1")
    [statement] = statements.statements_of(duel.view(), plan)
    others = [
        kind for kind in get_args(statements.Kind) if kind not in (statement.kind, "fell_together")
    ]
    assert not any(
        claims.statement_holds(duel, plan, statement._replace(kind=kind)) for kind in others
    )
    assert not claims.statement_holds(duel, moves("strike 1 2"), statement)


@pytest.mark.parametrize("kind", get_args(advantages.Kind))
def test_a_friend_is_never_called_you(kind):
    said = words.advantage(advantages.Advantage(kind, 1, 2, "alba", "verdi"), "friend")
    assert not re.search(r"\byou", said, re.IGNORECASE)


@pytest.mark.parametrize(
    ("keeper", "moth", "said"),
    [
        (side("bramble"), side(light=4), "You can win this very turn!"),
        (
            side("bramble"),
            side(),
            "You can bring the Moth down to 8 Light, and nothing strikes back.",
        ),
        (side("bramble"), side("alba"), "The Moth loses 3 Strength, and you lose no creature."),
        (
            side("pell"),
            side("hoot alba"),
            "A good swap: the Moth loses 4 Strength, and you only 3.",
        ),
        (side(), side("alba"), "There is nothing more to do."),
    ],
)
def test_a_hint_says_what_its_move_gains(keeper, moth, said):
    assert words.gain(hint(table(keeper, moth).view()).gain) == said


def test_a_false_gain_is_caught():
    duel, strike = table(side("pell"), side("hoot")), Move.parse("strike 1 1")
    assert claims.gain_holds(duel, Hint(strike, Gain("stronger_swap", 4, 3)))
    for gain in (
        Gain("stronger_swap", 4, 2),
        Gain("hardier_swap", 4, 3),
        Gain("free_felling", 4),
        Gain("sets_up", 4, card="hoot"),
        Gain("protects", card="pell"),
        Gain("thins", 1, 4),
        Gain("dims", 12),
    ):
        assert not claims.gain_holds(duel, Hint(strike, gain)), gain
