"""Dawn, the tally, and what an ending offers."""

import re

import pytest

from lantern_clash.moth import TEMPERS
from lantern_clash.page.model.settling import dawn
from lantern_clash.page.text import verdict
from lantern_clash.page.text.ending import PARTINGS, PICTURES
from lantern_clash.page.views.tally import tally_html, turns_figure
from lantern_clash.site.checkout import ROOT
from tests.duels import SETTLED, WIN
from tests.tables import side, table


def test_dawn_comes_a_step_each_turn_and_is_full_when_the_duel_is_settled():
    duels = list(SETTLED.positions())
    risen = [dawn(duel) for duel in duels]
    assert risen == sorted(risen) and set(risen) == {0, 0.25, 0.5, 0.75, 1}
    assert all(bool(dawn(duel)) == bool(verdict.warning(duel)) for duel in duels[:-1])


def test_a_quick_duel_sees_no_dawn():
    assert not any(dawn(duel) for duel in WIN.positions())


def test_the_hourglass_says_when_there_may_be_more_turns():
    assert turns_figure(table(side(deck="pell"), side(deck="pell"))) == "2"
    assert turns_figure(table(side(hand="pell " * 5, deck="alba"), side(deck=""))) == "2+"


@pytest.mark.parametrize(
    ("keeper", "moth", "leader", "figures"),
    [
        (side(light=9), side("pell", light=4), "near", "light 4, light 9"),
        (side("pell", light=3), side(light=4), "far", "light 4, light 3"),
        (side(), side("pell alba"), "far", "light 12, light 12, paw 2, paw 0"),
        (side("hoot"), side("pell"), "near", "light 12, light 12, paw 1, paw 1"),
    ],
)
def test_the_tally_counts_creatures_only_if_light_is_level(keeper, moth, leader, figures):
    html = tally_html(table(keeper, moth))
    assert ", ".join(map(" ".join, re.findall(r'<b class="art-(\w+)">(\d+)', html))) == figures
    assert f'data-leader="{leader}"' in html
    assert f'data-leader="{leader}"' not in tally_html(table(keeper, moth), near="moth")


def test_the_count_lays_out_each_light_and_each_creature():
    html = tally_html(table(side("hoot", light=2), side("pell alba", light=2)), one_by_one=True)
    rows = [re.findall(r"art-(\w+)", row) for row in re.findall(r"<span.*?</span>", html)]
    assert rows == [["light", "light"], ["light", "light"], ["pell", "alba"], ["hoot"]]


@pytest.mark.parametrize("temper", TEMPERS)
def test_each_temper_has_a_winning_and_a_losing_picture(temper):
    for picture in f"win-{temper}", f"loss-{temper}":
        assert (ROOT / f"static/art/{picture}.svg").is_file()
        assert picture in PICTURES and picture in PARTINGS
