"""Stops of the Path, played on the real table."""

import json
import re

import pytest
from playwright.sync_api import expect

from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.visitor import clicks_for, table_for
from lantern_clash.page.model.choice import source_of, target_of
from lantern_clash.page.views.stop import draws
from lantern_clash.path.solving import solver
from tests.browser.test_access import axe_faults, use_by_keyboard
from tests.browser.test_layout import faults
from tests.page.stops import FIRST_GLADE, STOPS, first

PUZZLES = [stop for stop in STOPS if stop.kind != "duel"]


def answer(stop):
    """The Keeper's moves, each with the position that it is made in."""
    duel = stop.start
    while stop.passed(duel) is None:
        move = solver(stop).move(duel)
        if duel.turn == "keeper":
            yield duel, move
        duel, _ = duel.apply(move)


def go_to(keeper, stop):
    keeper.page.evaluate("document.querySelector('#path-tile').click()")
    keeper.page.click(f"#map [data-value={stop.id}]")
    keeper.hurry()
    return keeper


def solve(keeper, stop):
    """The defence in the page must be the one that is worked out here."""
    for duel, move in answer(stop):
        keeper.expect(duel)
        for each in clicks_for(duel, move):
            keeper.page.click(each)
    expect(keeper.page.locator("#passed-title")).to_be_focused()


def test_a_link_opens_a_stop_and_the_address_and_back_follow_the_player(start):
    stop = first("comeback")
    keeper = start(query=f"pace=instant&stop={stop.id}")
    keeper.hurry()
    solve(keeper, stop)
    keeper.press("Next stop")
    onward = STOPS[STOPS.index(stop) + 1]
    expect(keeper.page).to_have_url(re.compile(rf"\?pace=instant&stop={onward.id}$"))
    keeper.reload()
    assert keeper.table() == table_for(onward.start)
    keeper.page.go_back()
    keeper.wait("html[data-screen=map]")
    expect(keeper.page).to_have_url(re.compile(r"\?pace=instant$"))


def test_a_stop_is_missed_tried_again_and_passed_by_keyboard(sit):
    stop = first("survive")
    keeper = sit()
    keeper.hurry()
    for selector in "#path-tile", f"#map [data-value={stop.id}]":
        keeper.page.press(selector, "Space")
    expect(keeper.page.locator("[data-zone=hand] [data-usable]").first).to_be_focused()
    expect(keeper.page.get_by_role("button", name="End Turn")).to_be_enabled()
    keeper.page.keyboard.press("e")
    expect(keeper.page.get_by_role("button", name="Try again")).to_be_focused()
    assert "more to do" in keeper.text("#notice")
    assert (faults(keeper), axe_faults(keeper.page)) == ({}, {})
    keeper.page.keyboard.press("Enter")
    for duel, move in answer(stop):
        expect(keeper.page.get_by_role("button", name="End Turn")).to_be_enabled()
        for spot in filter(None, (source_of(duel, move), target_of("keeper", move))):
            use_by_keyboard(keeper.page, spot)
        if move.verb == "end":
            keeper.page.keyboard.press("e")
    expect(keeper.page.get_by_role("heading", name="The lantern is lit!")).to_be_focused()


def face_up(stop):
    return stop.start.moth.hand, *draws(stop, stop.start)


@pytest.mark.parametrize("kind", ["comeback", "count"])
def test_the_cards_that_lie_face_up_fit_and_are_spoken_and_then_leave(sit, kind):
    puzzles = (stop for stop in PUZZLES if stop.kind == kind)
    stop = max(puzzles, key=lambda stop: sum(map(len, face_up(stop))))
    keeper, piles = go_to(sit(), stop), face_up(stop)
    for selector, pile in zip(("#far-hand", "#moths-draws", "#own-draws"), piles, strict=True):
        expect(keeper.page.locator(f"{selector} .card")).to_have_count(len(pile))
    keeper.page.keyboard.press("t")
    assert f"will draw {CARDS[piles[1][0]].short_name}" in keeper.text("#reading")
    for each in clicks_for(*next(answer(stop))):
        keeper.page.click(each)
    keeper.press("Hint")
    assert (faults(keeper), axe_faults(keeper.page)) == ({}, {})
    keeper.page.keyboard.press("Control+z")
    keeper.page.keyboard.press("d")
    expect(keeper.page.locator("#open-piles .card")).to_have_count(sum(map(len, piles)))
    keeper.press("Close")
    keeper.press("Restart")
    expect(keeper.page.locator(".face-up .card, #goal:visible")).to_have_count(0)


def test_a_finished_glade_shows_its_prize(sit):
    keeper = sit()
    for stop in FIRST_GLADE.stops:
        solve(go_to(keeper, stop), stop)
    expect(keeper.page.locator("#passed-prize")).to_contain_text("wears gold")
    assert (faults(keeper), axe_faults(keeper.page)) == ({}, {})
    keeper.press("Read the story")
    expect(keeper.page.locator(f"#tale-{FIRST_GLADE.id}")).to_be_in_viewport()


def test_the_last_stop_leads_to_the_card_game_only_where_it_has_an_address(sit, visit, server):
    stop, address = STOPS[-1], "https://cards.example/"
    keeper = go_to(sit(), stop)
    solve(keeper, stop)
    expect(keeper.page.locator("#passed-title")).to_have_text("A seat for the Moth")
    expect(keeper.page.locator("#passed-card-game")).to_be_hidden()

    def with_address(route):
        page = route.fetch()
        unset = '"card-game" content="'
        route.fulfill(response=page, body=page.text().replace(unset, unset + address))

    # The Moth makes the last move, so the stop is passed as soon as it opens.
    saved = keeper.saved("path")
    saved["path"]["attempts"][stop.id]["moves"].pop()
    keeper = visit(saves.planting({saves.key("path"): json.dumps(saved)}))
    keeper.page.route(re.compile("stop="), with_address)
    keeper.open(f"{server.url}?pace=instant&stop={stop.id}")
    expect(keeper.page.locator("#passed-card-game")).to_be_visible()
    expect(keeper.page.locator("#passed-card-game")).to_have_attribute("href", address)
    assert faults(keeper) == {}
