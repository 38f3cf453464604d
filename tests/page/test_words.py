"""The log, the verdict, the coach and How to play."""

import pytest
from hypothesis import given, settings

from lantern_clash import Move, Record
from lantern_clash.engine import cards
from lantern_clash.engine.cards import CARDS
from lantern_clash.page import coach
from lantern_clash.page.text import narration, verdict
from lantern_clash.page.text.howto import how_to_play
from tests.strategies import records
from tests.tables import after, side, table


def told(duel, move):
    return narration.tell(duel.apply(Move.parse(move))[1])


def test_a_blow_is_told_in_order():
    assert told(table(side("alba"), side("choir")), "strike 1 1") == (
        "Your Alba strikes the Moth’s Choir. The Moth’s Choir is felled: 10 Sparks. "
        "Your Alba falls to 1 Heart."
    )


def test_the_moths_draw_is_not_named():
    assert told(table(moth=side(deck="verdi")), "end").endswith("It draws a card.")


@settings(max_examples=25)
@given(records())
def test_every_move_has_its_line(record):
    lines = [text for _, text in narration.story(record)]
    assert len(lines) == len(record.moves) + 1 and all(line.endswith(".") for line in lines)


@pytest.mark.parametrize(
    ("keeper", "moth", "reason"),
    [
        (side(deck="", light=9), side(deck="", light=4), "you had more Light, 9 to 4"),
        (side(deck=""), side("pell", deck=""), "the Moth had more creatures, 1 to 0"),
        (side(deck=""), side(deck=""), "the tie goes to the Keeper"),
    ],
)
def test_a_settled_duel_says_what_settled_it(keeper, moth, reason):
    words = verdict.why_it_ended(after(table(keeper, moth), "end"))
    assert words.startswith("Both decks ran out") and reason in words


def test_the_sparks_are_added_up():
    won = after(table(side("alba pell", light=7), side("choir", light=1)), "strike 2 1", "strike 1")
    assert verdict.heading(won) == "The grove stays lit!"
    assert verdict.sum_of_sparks(won) == "1 creature felled × 10 + 50 for the win + 7 Light left"


def test_the_warning_comes_as_the_decks_run_low_and_says_who_would_win():
    assert verdict.warning(table(side(deck="pell " * 5))) == ""
    assert verdict.warning(table(side(deck="pell", light=3), side(deck="pell"))) == (
        "Decks low: about 2 turns left. The Moth would win on Light."
    )
    assert "after round 30. You would win on the tie" in verdict.warning(table(round=30))


@settings(max_examples=10)
@given(records())
def test_a_shared_result_names_no_card(record):
    boast = verdict.boast(record, record.replay())
    assert f"{record.replay().sparks} Sparks" in boast
    assert not any(card.short_name in boast for card in CARDS.values())


def test_a_practice_result_says_so():
    record = Record(7, "dusk/1", (Move("end"),) * 60, practice=True)
    assert "(practice)" in verdict.boast(record, record.replay())


def test_the_coach_teaches_what_can_be_done_now_and_only_once():
    duel = table(side("alba", "pell"))
    assert [coach.next_lesson(duel, taught) for taught in ([], ["play"])] == ["play", "dim"]
    assert coach.next_lesson(duel, ["play", "dim"]) is None
    assert coach.next_lesson(table(), []) == "end"


def test_how_to_play_follows_the_card_data(monkeypatch):
    monkeypatch.setitem(CARDS, "pell", CARDS["pell"]._replace(name="Pell the Bold", strength=9))
    assert "Pell the Bold</th><td>1</td><td>9</td>" in how_to_play()
    assert f"The most is {cards.MOST_SPARKS}" in how_to_play()
