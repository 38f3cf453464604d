"""What the table shows and says, worked out without a browser."""

import pytest

from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.play import Play
from lantern_clash.page.text.table import prompt, read_out
from lantern_clash.page.views.appearance import Forecast, appearances
from lantern_clash.page.views.card_markup import forecast_html
from tests.tables import side, table

MINE, THEIRS, HELD, MOTH = (
    Spot("keeper-field", 1),
    Spot("moth-field", 1),
    Spot("hand", 1),
    Spot("moth"),
)


def shown(keeper, moth, chosen):
    return appearances(Play.at(table(keeper, moth), "person"), chosen)


@pytest.mark.parametrize(
    ("keeper", "moth", "chosen", "left"),
    [
        (side("alba"), side("choir"), MINE, {THEIRS: 0, MINE: 1}),
        (side("alba"), side("verdi"), MINE, {THEIRS: 2, MINE: 0}),
        (side("alba"), side("alba"), MINE, {THEIRS: 0, MINE: 0}),
        (side("alba"), side(light=4), MINE, {MOTH: 1}),
        (side("alba"), side(light=2), MINE, {MOTH: 0}),
        (side("", "thorn"), side("verdi"), HELD, {THEIRS: 3}),
        (side("verdi:1", "mending"), side(), HELD, {MINE: 3}),
        (side("verdi", "mending"), side(), HELD, {MINE: 5}),
    ],
)
def test_each_card_shows_its_heart_as_it_will_be(keeper, moth, chosen, left):
    forecasts = {spot: it.forecast for spot, it in shown(keeper, moth, chosen).items()}
    assert {spot: it for spot, it in forecasts.items() if it} == {
        spot: Forecast(number) for spot, number in left.items()
    }


def test_where_targets_differ_each_shows_what_it_would_leave_of_the_striker():
    looks = shown(side("alba"), side("choir verdi"), MINE)
    choir, verdi = looks[THEIRS], looks[Spot("moth-field", 2)]
    assert not looks[MINE].forecast
    assert [(it.forecast.left, it.forecast.striker.heart) for it in (choir, verdi)] == [
        (0, 1),
        (2, 0),
    ]
    assert forecast_html("choir", choir.forecast).startswith('<b class="art-felled">')


def test_a_screen_reader_gets_the_forecast_in_words_and_the_close_up_no_number_twice():
    target = shown(side("alba"), side("choir"), MINE)[THEIRS]
    assert "Strength 2" in target.label and "is felled" in target.label
    assert "Strength" not in target.note and "is felled" in target.note


def test_a_choice_asks_for_its_target():
    guarded, unguarded = table(side("alba"), side("pell")), table(side("", "thorn"))
    assert prompt(guarded, MINE) == "Alba will strike: choose one of the Moth’s creatures."
    assert prompt(unguarded, HELD) == "The Thorn Door: choose the Moth."


def test_the_table_is_read_out_without_the_moths_hand():
    words = read_out(
        table(side("alba:1", "thorn"), side("pell", "verdi", light=4)), "keeper", "keeper"
    )
    assert "Sister Alba, Story Keeper, Strength 3, Heart 1 of 3, hurt. It is ready" in words
    assert "The Moth has 4 Light" in words and "The Thorn Door" in words
    assert "Verdi" not in words
