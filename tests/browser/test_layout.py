"""Every screen fits every size. 640×360 is also 1280×720 at 200% zoom."""

from pathlib import Path

import pytest

from lantern_clash import Duel, Record
from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.rigs.browser import SCREENS
from lantern_clash.page.views.card_markup import card_html
from lantern_clash.page.wire.links import to_watch
from tests.browser.timers import SETTLE
from tests.duels import SETTLED, SQUANDERED, finish, near_end

FAULTS = Path(__file__).with_name("faults.js").read_text()
SMALL_PHONE = {"width": 375, "height": 553}  # What the browser's own bars leave of it.
ON_ITS_SIDE = {"width": 640, "height": 290}

# The most that the table has to hold at once.
CROWD = """(heldUp) => {
  const words = (length) => "The Moth’s Old Hoot strikes your Bramble. ".repeat(5).slice(0, length);
  const find = (selector) => document.querySelector(selector);
  find("#speech").textContent = words(60);
  find("#spotlight").innerHTML = heldUp;
  find("#notice").textContent = words(130);
  find("#caption").textContent = "";
  for (const button of document.querySelectorAll("#say button")) button.hidden = true;
  for (const shown of ["#undo", "[data-act=skip-tips]"]) find(shown).hidden = false;
}"""
NO_NOTICE = """for (const part of document.querySelectorAll("#notice, #say button")) {
  part.matches("button") ? (part.hidden = true) : part.replaceChildren();
}
document.querySelector("#caption").textContent = "Old Hoot felled your Bramble. ".repeat(7)"""


def full_table():
    """Both sides only play creatures, until the Keeper holds every trick and the dragon."""
    duel, moves = Duel.deal(18), []
    while duel.round < 8:
        legal = duel.legal_moves()
        moves.append(next((m for m in legal if m.card and CARDS[m.card].heart), legal[-1]))
        duel, _ = duel.apply(moves[-1])
    assert {"mending", "lighting", "thorn", "verdi"} < set(duel.keeper.hand)
    assert len(duel.keeper.field) == len(duel.moth.field) == 3
    return Record(18, "midnight/1", tuple(moves), practice=True)


def faults(keeper, screens=(*SCREENS, SMALL_PHONE, ON_ITS_SIDE)):
    found = {}
    for screen in screens:
        keeper.page.set_viewport_size(screen)
        keeper.page.evaluate(SETTLE)
        if wrong := keeper.page.evaluate(FAULTS, 44):
            found[f"{screen['width']}×{screen['height']}"] = wrong
    return found


@pytest.mark.parametrize("colours", ["none", "active"])
def test_full_fields_and_a_full_hand_fit_in_forced_colours_too(start, colours):
    keeper = start(full_table(), forced_colors=colours)
    assert faults(keeper) == {}
    keeper.page.click("[data-zone=keeper-field] [data-usable]")
    assert faults(keeper) == {}
    for script in CROWD, NO_NOTICE:
        keeper.page.evaluate(script, card_html("thorn"))
        assert faults(keeper) == {}


def test_the_warning_the_ending_and_the_review_fit(sit):
    keeper = sit(near_end(SETTLED))
    assert faults(keeper) == {}
    finish(keeper, SETTLED)
    assert faults(keeper) == {}
    keeper.post("W" * 32)
    keeper.wait("#top-ten td")
    assert faults(keeper) == {}
    keeper.press("Close")
    keeper.press("Share")
    assert faults(keeper) == {}
    keeper.page.evaluate("(link) => location.hash = link", to_watch(SQUANDERED))
    keeper.press("Next lesson")
    assert faults(keeper) == {}


def test_the_intro_and_its_dialogs_fit(sit):
    keeper = sit()
    assert faults(keeper) == {}
    for dialog in "How to play", "Daily duel", "Keeper’s book":
        keeper.press(dialog)
        assert faults(keeper) == {}, dialog
        keeper.press("Close")
