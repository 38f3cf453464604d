"""Which sounds are made, and when. tests/browser/test_sound.py renders them."""

from itertools import pairwise

import pytest

from lantern_clash import Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.arena.duels import cut
from lantern_clash.page.flow.messages import Prefer
from lantern_clash.page.model.play import Play
from lantern_clash.page.sounds import cues, night, voices
from lantern_clash.page.sounds import table as sounds
from lantern_clash.page.sounds.cues import IMPACT, LANDING
from lantern_clash.page.sounds.parts import ECHO, RATE, length_of
from tests.page.player import GREAT_WIN, Player
from tests.tables import side, table

CREATURES = [card.id for card in CARDS.values() if not card.is_trick]


def heard(duel, move, tempo=1, **details):
    """When each sound begins."""
    _, events = duel.apply(Move.parse(move))
    return {recipe: at for at, recipe in cues.of_move(events, tempo, **details)}


def test_every_card_has_a_call_and_every_creature_a_cry():
    assert set(voices.CALLS) == set(CARDS) and set(voices.CRIES) == set(CREATURES)


def test_no_voice_is_too_high_for_the_sample_rate():
    parts = [part for each in (*voices.CALLS.values(), *voices.CRIES.values()) for part in each]
    assert max(pitch for part in parts for pitch in part.pitch) < RATE / 2


def test_a_card_with_no_voice_gets_a_plain_one(monkeypatch):
    monkeypatch.delitem(voices.CALLS, "pell")
    monkeypatch.delitem(voices.CRIES, "pell")
    duel = table(side("pell", hand="pell"))
    assert voices.PLAIN_CALL in heard(duel, "play pell")
    assert voices.PLAIN_CRY in heard(duel, "strike 1")


def test_a_creature_slides_calls_and_lands():
    expected = {sounds.SLIDE: 0, voices.CALLS["choir"]: 0, sounds.LAND: LANDING}
    assert heard(table(side(hand="choir")), "play choir") == expected


@pytest.mark.parametrize("card", CREATURES)
def test_a_blow_thumps_by_its_strength_however_little_heart_it_finds(card):
    times = heard(table(side(card), side("choir:1")), "strike 1 1")
    assert times[voices.CRIES[card]] == 0 and times[sounds.blow(CARDS[card].strength)] == IMPACT
    assert times[sounds.SPARKS] > IMPACT
    assert (sounds.SIGH in times) == (CARDS[card].heart <= CARDS["choir"].strength)


def test_a_trick_is_heard_for_what_it_does():
    thorn = side(hand="thorn")
    assert sounds.blow(2) in heard(table(thorn, side("verdi")), "play thorn 1")
    assert {sounds.blow(1), sounds.DIMMED} < set(heard(table(thorn), "play thorn"))
    assert sounds.HEALED in heard(table(side("alba:1", hand="mending")), "play mending 1")
    assert sounds.HEALED in heard(table(side(hand="lighting", light=5)), "play lighting")
    assert sounds.HEALED not in heard(table(side(hand="lighting")), "play lighting")


def test_each_side_begins_its_turn_in_its_own_way():
    assert set(heard(table(), "end")) == {sounds.MOTHS_TURN, sounds.SLIDE}
    assert set(heard(table(side(deck=""), turn="moth"), "end")) == {sounds.KEEPERS_TURN}


def test_a_faster_pace_brings_the_sounds_closer_and_keeps_their_order():
    last_blow = table(side("verdi"), side(light=3)), "strike 1"
    calm, brisk, instant = (heard(*last_blow, tempo) for tempo in (1, 0.6, 0))
    assert list(calm) == [voices.CRIES["verdi"], sounds.blow(5), sounds.DIMMED, sounds.WIN]
    assert brisk == {recipe: at * 0.6 for recipe, at in calm.items()}
    assert list(instant) == list(calm) and all(a < b for a, b in pairwise(instant.values()))
    assert instant[sounds.WIN] < brisk[sounds.WIN]


@pytest.mark.parametrize(
    "duel",
    [table(side(deck="", light=3), side(deck="")), table(side(light=3), turn="moth", round=30)],
    ids=["decks", "rounds"],
)
def test_a_settled_verdict_waits_for_the_count_if_there_is_one(duel):
    assert heard(duel, "end") == heard(duel, "end", 0.6) == {sounds.DAWN: 0, sounds.LOSS: 3}
    assert heard(duel, "end", 0) == heard(duel, "end", reduced_motion=True) == {sounds.LOSS: 0}


def test_a_deal_slides_each_card_and_only_a_new_one_is_shuffled():
    new, resumed = (Play.of(cut(GREAT_WIN, moves)) for moves in (0, 1))
    recipes = [recipe for _, recipe in cues.of_deal(new, 1)]
    assert recipes == [sounds.SHUFFLE, *[sounds.SLIDE] * 3, sounds.LAND]
    assert sounds.SHUFFLE not in [recipe for _, recipe in cues.of_deal(resumed, 1)]


def test_the_night_tightens_as_either_light_runs_low():
    keepers = [night.tension(table(side(light=light))) for light in range(12, 0, -1)]
    moths = [night.tension(table(moth=side(light=light))) for light in range(12, 0, -1)]
    assert keepers == moths == sorted(keepers) and (keepers[0], keepers[-1]) == (0, 1)
    calm, uneasy, tight = map(night.layers, (0, 0.5, 1))
    assert set(calm) - set(tight) == {night.FROGS}
    assert set(tight) - set(calm) == {night.HEARTBEAT, night.UNEASE}
    assert all(a < b for a, b in zip(uneasy[night.HEARTBEAT], tight[night.HEARTBEAT], strict=True))


def test_the_night_plays_only_under_a_duel_and_has_a_switch():
    keeper = Player()
    assert not night.under(keeper.state)
    assert night.under(keeper.play(GREAT_WIN, until=1).state) == night.layers(0)
    assert not night.under(keeper.press(Prefer({"night": False})).state)
    assert not night.under(keeper.press(Prefer({"night": True})).play_on(GREAT_WIN).state)


def test_a_loop_falls_silent_before_it_begins_again():
    for seconds, recipe in night.layers(0) | night.layers(1):
        assert length_of(recipe) + length_of(ECHO) <= seconds
