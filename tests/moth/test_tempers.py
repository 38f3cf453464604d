"""Fair, sound and repeatable."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lantern_clash import Duel, Record, choose_move, referee
from lantern_clash.engine.events import HeartChanged, LightChanged
from lantern_clash.lab.arena.baselines import aimless
from lantern_clash.lab.arena.duels import play
from lantern_clash.moth import TEMPERS, VERSIONS
from tests.moth.turns import can_win_this_turn, moments, turn_of
from tests.samples import SAMPLES
from tests.strategies import records
from tests.tables import side, table

every_temper = pytest.mark.parametrize("temper", TEMPERS)
when_awake = pytest.mark.parametrize("temper", ["dusk", "midnight"])


@every_temper
@settings(max_examples=10)
@given(records(), st.randoms(use_true_random=True))
def test_the_hidden_hand_and_the_order_of_the_decks_never_change_a_move(temper, record, dice):
    for duel in (duel for duel in moments(record) if duel.turn == "moth"):
        keeper, moth = duel.keeper, duel.moth
        hidden = dice.sample(keeper.hand + keeper.deck, len(keeper.hand + keeper.deck))
        held = len(keeper.hand)
        other = duel._replace(
            keeper=keeper._replace(hand=tuple(hidden[:held]), deck=tuple(hidden[held:])),
            moth=moth._replace(deck=tuple(dice.sample(moth.deck, len(moth.deck)))),
        )
        assert choose_move(other.view(), temper, 7) == choose_move(duel.view(), temper, 7)


def test_midnight_makes_no_use_of_the_seed():
    for duel in moments(play(7)):
        assert len({choose_move(duel.view(), "midnight", seed) for seed in (7, 8, 2**53 - 1)}) == 1


@every_temper
@settings(max_examples=25)
@given(records())
def test_a_win_on_the_table_is_never_missed(temper, record):
    for duel in moments(record)[-8:]:
        if can_win_this_turn(duel):
            assert turn_of(temper, duel, record.seed)[1].winner == duel.turn


@when_awake
def test_it_clears_the_way_with_the_thorn_door_to_win(temper):
    duel = table(side("choir", light=5), side("verdi", "thorn"), turn="moth")
    assert turn_of(temper, duel)[0] == ["play thorn 1", "strike 1"]


@when_awake
def test_on_the_last_turn_it_plays_for_the_settling_rule(temper):
    keeper = side("verdi", deck="", light=6)
    on_light = side(hand="verdi lighting", deck="", light=4, lanterns=4)
    on_creatures = side(hand="verdi pell choir", deck="", light=6, lanterns=4)
    for moth in on_light, on_creatures:
        assert turn_of(temper, table(keeper, moth, turn="moth"))[1].winner == "moth"


@every_temper
def test_no_trick_is_played_for_nothing(temper):
    tricks = 0
    for record in (play(seed, TEMPERS[temper], aimless) for seed in range(60)):
        for duel, move in zip(record.positions(), record.moves, strict=False):
            if duel.turn == "moth" and move.card in ("mending", "lighting", "thorn"):
                changes = duel.apply(move)[1]
                assert any(e.change for e in changes if isinstance(e, HeartChanged | LightChanged))
                tricks += 1
    assert tricks > 20


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_version_still_plays_its_recorded_duels(version):
    lines = (SAMPLES / f"duels-{version.replace('/', '-')}.jsonl").read_text().splitlines()
    pinned = [json.loads(line) for line in lines]
    assert len(pinned) >= 20
    for each in pinned:
        assert referee.check(Record.from_dict(each)).sparks == each["sparks"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ((Duel.deal(7).view(), "noon"), "no temper called 'noon'"),
        ((Duel.deal(7).view("moth"),), "not its turn"),
        ((Duel.deal(7),), r"takes duel.view\(\), not a Duel"),
    ],
)
def test_a_wrong_question_is_refused(arguments, reason):
    with pytest.raises((ValueError, TypeError), match=reason):
        choose_move(*arguments)
