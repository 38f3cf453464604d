"""What the table shows and says, worked out without a browser."""

import pytest

from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.play import Play
from lantern_clash.page.text.table import prompt, read_out
from lantern_clash.page.views.appearance import appearances
from tests.tables import side, table

MINE, THEIRS, HELD, MOTH = (
    Spot("keeper-field", 1),
    Spot("moth-field", 1),
    Spot("hand", 1),
    Spot("moth"),
)


@pytest.mark.parametrize(
    ("keeper", "moth", "chosen", "target", "outcome"),
    [
        (side("alba"), side("choir"), MINE, THEIRS, ("It is felled", "Yours keeps 1 Heart")),
        (side("alba"), side("verdi"), MINE, THEIRS, ("It keeps 2 Heart", "Yours is felled")),
        (side("alba"), side("alba"), MINE, THEIRS, ("Both are felled",)),
        (side("alba"), side(light=4), MINE, MOTH, ("Its Light falls to 1",)),
        (side("alba"), side(light=3), MINE, MOTH, ("The Moth is dimmed!",)),
        (side("", "thorn"), side("verdi"), HELD, THEIRS, ("It keeps 3 Heart",)),
        (side("verdi:1", "mending"), side(), HELD, MINE, ("It mends to 3 Heart",)),
        (side("verdi", "mending"), side(), HELD, MINE, ("Its Heart is already full",)),
    ],
)
def test_a_target_shows_the_outcome(keeper, moth, chosen, target, outcome):
    assert appearances(Play.at(table(keeper, moth), "person"), chosen)[target].forecast == outcome


def test_a_choice_asks_for_its_target():
    guarded, unguarded = table(side("alba"), side("pell")), table(side("", "thorn"))
    assert prompt(guarded, MINE) == "Alba will strike: choose one of the Moth’s creatures."
    assert prompt(unguarded, HELD) == "The Thorn Door: choose the Moth itself."


def test_the_table_is_read_out_without_the_moths_hand():
    words = read_out(
        table(side("alba:1", "thorn"), side("pell", "verdi", light=4)), "keeper", "keeper"
    )
    assert "Sister Alba, Story Keeper, Strength 3, Heart 1 of 3, hurt. It is ready" in words
    assert "The Moth has 4 Light" in words and "The Thorn Door" in words
    assert "Verdi" not in words
