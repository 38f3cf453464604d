"""Sentences in another language: plurals, genders, order, and a change in the middle of a duel."""

import re

import pytest

from lantern_clash import Duel, Move, phrases
from lantern_clash.engine.cards import short_name
from lantern_clash.lab.arena.duels import play
from lantern_clash.page.flow.messages import Replay, Signal, Tap
from lantern_clash.page.gestures.keys import Key, meaning
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.text import listed, narration, posting, sparks
from lantern_clash.page.text.moth_lines import LINES, LONGEST
from lantern_clash.page.text.table import read_out
from lantern_clash.page.wire.replies import read_reply
from lantern_clash.phrases import Language, say
from tests.languages import CODES, speaking
from tests.page.player import GREAT_WIN, LOSS, Player


@pytest.fixture
def use():
    yield lambda entries, **details: phrases.use(Language("xx", entries=entries, **details))
    phrases.use(Language())


def test_a_sentence_agrees_with_the_gender_of_a_name_or_a_list(use):
    use({"Alba": "Aube", "gender of alba": "2", "{card} fell.": "{card} est {card:tombé|tombée}."})
    alba, pell = short_name("alba"), short_name("pell")
    assert say("{card} fell.", card=alba) == "Aube est tombée."
    assert say("{card} fell.", card=pell) == "Pell est tombé."
    assert (listed([alba, alba]).gender, listed([alba, pell]).gender) == (2, 1)


def test_arabic_has_six_plural_forms_for_any_number():
    with speaking("ar"):
        forms = [re.sub(r"\d+", "", sparks(n)) for n in (1, 2, 3, 11)]
        plurals = phrases.current().plurals
        assert [plurals[n] for n in (0, 1, 2, 3, 11, 100)] == list("012345")
        assert len(set(forms)) == 4 and sparks(1103) == sparks(3).replace("3", "1103")


def test_a_latin_name_keeps_its_order_in_a_right_to_left_sentence(use):
    use({}, rtl=True)
    assert say("{name}.", name="Mossy Otter 7") == "\u2068Mossy Otter 7\u2069."


@pytest.mark.parametrize("code", CODES)
def test_whole_duels_are_told_with_no_english_and_no_blank_left(code):
    def told():
        for seed in range(6):
            record = play(seed)
            for you in "keeper", "moth", None:
                yield from (line for _, line in narration.story(record, you))
            for duel, move in zip(record.positions(), record.moves, strict=False):
                yield read_out(duel, duel.turn, duel.turn)
                yield from (narration.intent(duel, move, you) for you in ("keeper", "moth"))

    english = list(told())
    with speaking(code):
        own = list(told())
        assert max(len(line()) for each in LINES.values() for line in each.values()) <= LONGEST
    assert set(own).isdisjoint(english)
    assert not re.search(r"[{|}]|\b(The|Your|Heart|Light)\b", " ".join(own))


def test_the_library_speaks_english():
    with speaking("es"):
        assert "costs" not in Duel.deal(2).why_not(Move("play", Duel.deal(2).keeper.hand[0]))
    assert "costs" in Duel.deal(2).why_not(Move("play", Duel.deal(2).keeper.hand[0]))


def test_a_duel_goes_on_through_a_change_and_no_old_sentence_stays():
    keeper = Player().play(GREAT_WIN, until=8).press(Tap(Spot("moth")))
    before = keeper.view
    with speaking("es"):
        after = keeper.press(Signal.NEW_LANGUAGE).view
        assert after.duel == before.duel and before.notice
        assert not after.notice and after.notes[0] != before.notes[0]
        assert keeper.play_on(GREAT_WIN).screen == "ending"


def test_the_arrow_that_steps_on_follows_the_direction():
    state = Player().play(LOSS).press("review").state
    with speaking("ar"):
        assert meaning(state, Key("ArrowLeft")) is Replay.STEP_ON
    assert meaning(state, Key("ArrowLeft")) is Replay.STEP_BACK


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        ({"code": "name-long", "values": {"n": 32}}, "Trop long : 32."),
        ({"code": "name-new", "values": {}}, "Too long."),
        ({"code": "name-long", "values": {}}, "Too long."),
        ({"code": "name-long", "values": {"n": "x", "code": 1}}, "Too long."),
        ({"code": "name-long", "values": {"n": -500, "day": "never"}}, "Too long."),
        ("name-long", "Too long."),
    ],
)
def test_a_refusal_is_reworded_if_its_code_and_values_will_do(use, reason, words):
    use({"name-long": ["Trop long : {n}."]}, plurals="0" * 200)
    failure = read_reply(422, {"error": "Too long.", "code": "name", "reason": reason})
    assert posting.failed(failure) == f"Not posted. {words}"


def test_a_warning_stays_and_is_reworded():
    keeper = Player(query="?seed=x")
    [english] = keeper.state.banner
    with speaking("es"):
        [spanish] = keeper.press(Signal.NEW_LANGUAGE).state.banner
    assert spanish != english
