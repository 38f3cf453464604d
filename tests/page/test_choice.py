"""What a click on the table means."""

import pytest
from hypothesis import given, settings

from lantern_clash import Move
from lantern_clash.page.model.choice import Choose, Illegal, Spot, meaning, source_of, target_of
from lantern_clash.page.model.play import Play
from lantern_clash.page.views.appearance import appearances
from tests.strategies import records
from tests.tables import after, side, table

MOTH = Spot("moth")
HELD, MINE, THEIRS = Spot("hand", 1), Spot("keeper-field", 1), Spot("moth-field", 1)


@pytest.mark.parametrize("card", ["pell", "lighting"])
def test_one_click_plays_a_creature_or_lantern_lighting(card):
    assert meaning(table(side(hand=card)), None, HELD) == Move("play", card)


@pytest.mark.parametrize(
    ("hand", "foes", "first", "second", "move"),
    [
        ("", "pell", MINE, THEIRS, "strike 1 1"),
        ("", "", MINE, MOTH, "strike 1"),
        ("mending", "", HELD, MINE, "play mending 1"),
        ("thorn", "pell", HELD, THEIRS, "play thorn 1"),
        ("thorn", "", HELD, MOTH, "play thorn"),
    ],
)
def test_a_strike_or_an_aimed_trick_takes_two_clicks(hand, foes, first, second, move):
    duel = table(side("alba", hand), side(foes))
    assert meaning(duel, None, first) == Choose(first)
    assert meaning(duel, first, second) == Move.parse(move)


def test_a_second_click_puts_a_card_down_and_another_card_takes_its_place():
    duel = table(side("alba", "thorn"))
    assert meaning(duel, MINE, MINE) == Choose(None)
    assert meaning(duel, MINE, HELD) == Choose(HELD)


@pytest.mark.parametrize(
    ("duel", "chosen", "spot", "why"),
    [
        (table(side(hand="verdi", lanterns=3)), None, HELD, "costs 4 Lanterns, and you have 3"),
        (after(table(side(hand="pell")), "play pell"), None, MINE, "Pell is resting"),
        (table(side("alba"), side("pell")), MINE, MOTH, "out of reach"),
        (table(side("alba", "mending"), side("pell")), HELD, THEIRS, "your own creatures"),
    ],
)
def test_a_click_that_can_do_nothing_says_why(duel, chosen, spot, why):
    refusal = meaning(duel, chosen, spot)
    assert isinstance(refusal, Illegal) and why in refusal.why


def test_a_target_that_is_clicked_first_has_no_reason_from_the_engine():
    assert meaning(table(side("alba"), side("pell")), None, THEIRS) == Illegal("")


@settings(max_examples=25)
@given(records())
def test_every_legal_move_can_be_clicked_and_only_what_is_usable_acts(record):
    for duel in record.positions():
        play = Play.at(duel, "person")
        if duel.turn == "moth" or duel.winner:
            assert not any(look.usable for look in appearances(play).values())
            continue
        clicked = {Move("end")}
        for spot, look in appearances(play).items():
            meant = meaning(duel, None, spot)
            assert look.usable != isinstance(meant, Illegal)
            if isinstance(meant, Move):
                clicked.add(meant)
            elif look.usable:
                aims = [aim for aim, look in appearances(play, spot).items() if look.is_target]
                clicked |= {meaning(duel, spot, aim) for aim in aims}
        assert clicked == set(duel.legal_moves())


def test_a_move_is_traced_back_to_its_cards():
    duel, move = table(side("alba", "pell thorn"), side("hoot")), Move.parse("play thorn 1")
    assert (source_of(duel, move), target_of("keeper", move)) == (Spot("hand", 2), THEIRS)
    assert (source_of(duel._replace(turn="moth"), move), target_of("moth", move)) == (None, MINE)
