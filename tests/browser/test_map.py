"""The map of the Path, and what it gives the player to keep."""

import re

import pytest
from playwright.sync_api import expect

from lantern_clash.lab.rigs import saves
from lantern_clash.page.model import walking
from lantern_clash.page.model.book import Book
from lantern_clash.page.model.progress import Attempt, Progress
from lantern_clash.page.saves import formats
from lantern_clash.page.text.path import goal
from lantern_clash.path import reading
from tests.browser.test_access import axe_faults
from tests.browser.test_layout import faults, full_table

GLADES, STOPS = reading.glades(), reading.stops()
PHONE = {"width": 360, "height": 640}
FROM_ANOTHER_TAB = """([key, text]) => {
  localStorage[key] = text;
  dispatchEvent(new StorageEvent("storage"));
}"""
GILDED = """(cards) => cards.map((card) => card.querySelector(".gilt").checkVisibility())"""


def earn(keeper, stops, **more):
    progress = walking.gild(Progress(frozenset(stop.id for stop in stops), **more))
    text = formats.encode("path", formats.write_path(Book(path=progress)))
    keeper.page.evaluate(FROM_ANOTHER_TAB, [saves.key("path"), text])


def lantern(keeper, id):
    return keeper.page.locator(f"#stop-{id} button")


def test_every_stop_is_named_in_order_and_the_focus_outlasts_another_tabs_news(sit):
    keeper, first = sit(), STOPS["all-together"]
    keeper.page.click("#path-tile")
    expect(lantern(keeper, first.id)).to_be_focused()
    expect(keeper.page.locator("#map h2")).to_have_text([glade.name for glade in GLADES])
    names = keeper.page.locator(".stop button").evaluate_all("(all) => all.map((b) => b.ariaLabel)")
    for name, stop in zip(names, STOPS.values(), strict=True):
        assert name.startswith(f"{stop.name}. {goal(stop)}. Not lit yet.")
    earn(keeper, [first, STOPS["midnight"]], swift=frozenset({"midnight"}))
    expect(lantern(keeper, first.id)).to_have_accessible_name(re.compile(r"Lit\.$"))
    expect(lantern(keeper, first.id)).to_be_focused()
    medals = re.compile("Swift medal won. Bright medal not won yet.")
    expect(lantern(keeper, "midnight")).to_have_accessible_name(medals)


def test_a_phone_opens_at_the_next_stop_and_the_keys_scroll_from_the_header(sit):
    keeper, last = sit(viewport=PHONE), STOPS["midnight"]
    earn(keeper, [], attempts={last.id: Attempt(1, last.start.legal_moves()[:1])})
    keeper.page.click("#path-tile")
    expect(lantern(keeper, last.id)).to_be_focused()
    expect(lantern(keeper, last.id)).to_be_in_viewport(ratio=0.99)
    expect(lantern(keeper, last.id)).to_have_accessible_name(re.compile("Half played"))
    keeper.page.focus("#map [data-act=home]")
    keeper.page.keyboard.press("Home")
    expect(lantern(keeper, "all-together")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("colours", ["none", "active"])
def test_the_map_and_the_tales_fit_and_axe_finds_nothing(sit, colours):
    keeper = sit(forced_colors=colours)
    earn(keeper, GLADES[0].stops)
    keeper.page.click("#path-tile")
    assert faults(keeper) == {}
    assert axe_faults(keeper.page, contrast=colours == "none") == {}
    keeper.press("Keeper’s book")
    expect(keeper.page.locator(f"#tale-{GLADES[0].id}")).to_contain_text(GLADES[0].story)
    expect(keeper.page.locator(f"#tale-{GLADES[-1].id}")).to_have_count(0)
    assert faults(keeper) == {}
    assert axe_faults(keeper.page, contrast=colours == "none") == {}


def test_every_host_is_gilded_for_the_keeper_and_never_for_the_moth(sit):
    keeper = sit(full_table())
    own = keeper.page.locator(".zone .creature:not(.moths)")
    assert not any(own.evaluate_all(GILDED))
    earn(keeper, STOPS.values())
    assert set(own.evaluate_all(GILDED)) == {True}
    assert set(keeper.page.locator(".zone .moths").evaluate_all(GILDED)) == {False}
    keeper.page.evaluate("document.querySelector('[data-act=home]').click()")
    keeper.press("Keeper’s book")
    gallery = keeper.page.locator("#gallery .creature").evaluate_all(GILDED)
    assert sum(gallery) == len([glade for glade in GLADES if glade.host])
