"""The Moth's mood, and each creature's character."""

import pytest

from lantern_clash import Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.page.screen.table.flourishes import IMPACT, flourish_of
from lantern_clash.page.text.cards import STORIES
from lantern_clash.page.views.card_markup import card_html
from lantern_clash.page.views.mood import mood
from lantern_clash.site.checkout import ROOT
from tests.tables import side, table

CREATURES = [card.id for card in CARDS.values() if not card.is_trick]


@pytest.mark.parametrize(
    ("duel", "move", "reaction", "lasting"),
    [
        (table(side("", "pell")), "play pell", "calm", "calm"),
        (table(side("alba")), "end", "thinking", "thinking"),
        (table(side("verdi"), side("pell")), "strike 1 1", "flinching", "calm"),
        (table(side("pell"), side("verdi")), "strike 1 1", "gloating", "calm"),
        (table(side("alba"), side("alba")), "strike 1 1", "calm", "calm"),
        (table(side("alba"), side(light=8)), "strike 1", "flinching", "calm"),
        (table(side("alba"), side(light=7)), "strike 1", "flinching", "fretting"),
        (table(side("", "lighting", light=3)), "play lighting", "calm", "calm"),
        (table(side(), side("alba"), turn="moth"), "strike 1", "gloating", "thinking"),
        (table(side(light=3), side("alba"), turn="moth"), "strike 1", "bowing", "bowing"),
        (table(side("alba"), side(light=3)), "strike 1", "beaten", "beaten"),
    ],
)
def test_the_moth_reacts_to_a_move_and_then_settles(duel, move, reaction, lasting):
    after, events = duel.apply(Move.parse(move))
    assert (mood(after, events), mood(after)) == (reaction, lasting)


def test_each_creature_moves_in_its_own_way_and_every_strike_lands_at_the_same_time():
    flourishes = [flourish_of(card) for card in CREATURES]
    for part in zip(*flourishes, strict=True):
        assert len(set(part)) == len(CREATURES)
    for token, arrival, strike in flourishes:
        assert (ROOT / f"static/art/{token}.svg").is_file()
        assert max(strike, key=lambda pose: pose.along).time == IMPACT
        for poses in arrival, strike:
            times = [0, *(pose.time for pose in poses), 1]
            assert times == sorted(times)


@pytest.mark.parametrize("card", CARDS)
def test_a_large_card_tells_its_story(card):
    assert STORIES[card]() in card_html(card, classes="large")
    assert STORIES[card]() not in card_html(card)
