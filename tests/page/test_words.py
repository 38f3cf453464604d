"""The log, the verdict and How to play."""

import ast
import re
from pathlib import Path

import pytest
from hypothesis import given, settings

from lantern_clash import Move, Record
from lantern_clash.engine import cards
from lantern_clash.engine.cards import CARDS
from lantern_clash.page.model.settling import turns_left
from lantern_clash.page.text import lessons, narration, reasons, sharing, verdict
from lantern_clash.site.howto import how_to_play
from tests.strategies import records
from tests.tables import after, side, table


def told(duel, move):
    return narration.tell(duel.apply(Move.parse(move))[1], "keeper")


def test_a_blow_is_told_in_order():
    assert told(table(side("alba"), side("choir")), "strike 1 1") == (
        "Your Alba strikes the Moth’s Choir. The Moth’s Choir is felled: 10 Sparks. "
        "Your Alba has 1 Heart left."
    )


def test_a_creature_is_felled_and_never_falls_over():
    for module in narration, reasons, lessons:
        tree = ast.parse(Path(module.__file__).read_bytes())
        texts = [str(node.value) for node in ast.walk(tree) if isinstance(node, ast.Constant)]
        assert not [text for text in texts if re.search(r"\bfell\b|(?<!Light) falls?\b", text)]


def test_the_moths_draw_is_not_named():
    assert told(table(moth=side(deck="verdi")), "end").endswith("The Moth draws a card.")


@settings(max_examples=25)
@given(records())
def test_every_move_has_its_line(record):
    lines = [text for _, text in narration.story(record, "keeper")]
    assert len(lines) == len(record.moves) + 1 and all(line.endswith(".") for line in lines)


@pytest.mark.parametrize(
    ("keeper", "moth", "reason"),
    [
        (side(deck="", light=9), side(deck="", light=4), "You had more Light, 9 to 4"),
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
        "Decks low: 2 turns left. The Moth would win on Light."
    )
    assert "after round 30. You would win on the tie" in verdict.warning(table(round=30))


@settings(max_examples=10)
@given(records())
def test_a_shared_result_names_no_card(record):
    boast = sharing.boast(record, record.replay())
    assert f"{record.replay().sparks} Sparks" in boast
    assert not any(card.short_name in boast for card in CARDS.values())


def test_a_practice_result_says_so():
    record = Record(7, "dusk/1", (Move("end"),) * 60, practice=True)
    assert "(practice)" in sharing.boast(record, record.replay())


@settings(max_examples=40)
@given(records())
def test_the_count_of_turns_left_is_true(record):
    duels = list(record.positions())
    for duel in duels[:-1]:
        fewest, most = turns_left(duel)
        played = duels[-1].round - duel.round + (duel.turn == "keeper")
        assert played <= most
        assert played >= fewest or duels[-1].ending == "light"


def test_a_full_hand_is_told_that_it_holds_the_deck_up():
    stalled = table(side(hand="pell " * 5, deck="alba"), side(deck=""), round=12)
    assert verdict.warning(stalled).startswith("2 to 19 turns left: a full hand cannot draw.")


def test_the_rivals_last_turn_is_told_briefly():
    moves = "end, end, end, play choir, play pell, end, end, strike 2, strike 1, play hoot, end"
    record = Record(793395290, "dusk/1", tuple(map(Move.parse, moves.split(", "))))
    assert (
        narration.rivals_last_turn(record._replace(moves=record.moves[:2]))[0] == "The Moth passed."
    )
    assert narration.rivals_last_turn(record) == (
        "Pell took 3 of your Light. Choir took 2 of your Light. The Moth played Old Hoot.",
        "Your hand is full, so Bramble returns to the grove.",
    )


def test_no_sentence_of_the_page_lives_outside_its_text_folder():
    page = Path(narration.__file__).parents[1]
    strays = []
    for path in page.rglob("*.py"):
        tree = ast.parse(path.read_bytes())
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
            if (
                is_text
                and node not in docstrings
                and re.search(r"\b[A-Z][a-z]+ [a-z]+", node.value)
            ):
                strays.append((path.relative_to(page).parts[0], node.value))
    assert {folder for folder, _ in strays} == {"text"}, [it for it in strays if it[0] != "text"]


def test_how_to_play_follows_the_card_data(monkeypatch):
    monkeypatch.setitem(CARDS, "pell", CARDS["pell"]._replace(name="Pell the Bold", strength=9))
    assert "Pell the Bold</th><td>1</td><td>9</td>" in how_to_play()
    assert f"The most is {cards.MOST_SPARKS}" in how_to_play()
