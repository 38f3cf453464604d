"""Keyboard, screen reader, touch and motion."""

import re

import pytest
from playwright.sync_api import expect

from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs.visitor import clicks_for, keepers_moves
from lantern_clash.page.model.choice import source_of, target_of
from lantern_clash.page.text import narration
from lantern_clash.site.checkout import NPM
from tests.browser.timers import HOLD_TIMERS, SETTLE
from tests.duels import LOSS, MELEE, WIN

AXE = (NPM / "axe-core" / "axe.min.js").read_text("utf-8")
WASM = "**/*.wasm.gzip"
ZONES = {"hand": "Your hand", "keeper-field": "Your field", "moth-field": "The Moth’s field"}
LISTEN = """window.heard = []; new MutationObserver((changes) => heard.push(
  ...changes.flatMap((change) => [...change.addedNodes].map((line) => line.textContent))
)).observe(document.querySelector("[role=log]"), { childList: true })"""
WATCH_MOTION = """() => {
  const { animate } = Element.prototype;
  window.animated = new Set();
  Element.prototype.animate = function (frames, timing) {
    frames.flatMap(Object.keys).forEach((name) => animated.add(name));
    return animate.call(this, frames, timing);
  };
}"""


def axe_faults(page, *, contrast=True):
    """Axe reads the sheet's colours even when others are forced, so then leave out `contrast`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    page.evaluate(SETTLE)
    rules = {"target-size": {"enabled": True}, "color-contrast": {"enabled": contrast}}
    options = {"rules": rules, "resultTypes": ["violations"], "preload": False}
    report = page.evaluate("(options) => axe.run(options)", options)
    return {each["id"]: [node["target"] for node in each["nodes"]] for each in report["violations"]}


def use_by_keyboard(page, spot):
    """With the zone's key if need be, then the arrows, then Space."""
    zone = page.get_by_role("group", name=ZONES[spot.zone]) if spot.place else None
    if not zone:
        expect(
            page.get_by_role("button", name=re.compile("^The Dusk Moth.*Target"))
        ).to_be_focused()
    else:
        for key in spot.zone[0].replace("k", "f"), "Home", *["ArrowRight"] * (spot.place - 1):
            page.keyboard.press(key)
        expect(zone.get_by_role("button").nth(spot.place - 1)).to_be_focused()
    page.keyboard.press("Space")


def test_a_duel_is_played_by_keyboard_and_every_step_is_spoken_once_in_order(start):
    keeper = start(query=f"seed={WIN.seed}&pace=instant")
    page = keeper.page
    page.evaluate(LISTEN)
    keeper.hurry()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Begin now")).to_be_focused()
    page.keyboard.press("Enter")
    for duel, move in keepers_moves(WIN):
        expect(page.get_by_role("button", name="End Turn")).to_be_enabled()
        for spot in filter(None, (source_of(duel, move), target_of("keeper", move))):
            use_by_keyboard(page, spot)
        if move.verb == "end":
            page.keyboard.press("e")
    expect(page.get_by_role("heading", name="The grove stays lit!")).to_be_focused()
    assert page.evaluate("heard") == [line for _, line in narration.story(WIN, "keeper")]


def test_one_key_reads_the_table_and_each_card_has_a_full_name(sit):
    keeper, duel = sit(MELEE), MELEE.replay()
    keeper.page.keyboard.press("t")
    expect(keeper.page.get_by_role("status").filter(has_text="Your hand:")).to_have_count(1)
    card, heart, _ = duel.keeper.field[0]
    name = re.compile(f"{CARDS[card].name}, Strength {CARDS[card].strength}, Heart {heart}.*ready")
    expect(keeper.page.get_by_role("button", name=name).first).to_be_visible()


def test_a_duel_is_played_by_touch_and_a_choice_can_be_cancelled(start):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    keeper = start(query=f"seed={WIN.seed}&pace=instant", **phone)
    keeper.hurry()
    keeper.page.get_by_role("button", name="Begin now").tap()
    for duel, move in keepers_moves(WIN):
        keeper.expect(duel)
        taps = clicks_for(duel, move)
        for each in [taps[0], "#cancel", *taps] if len(taps) > 1 else taps:
            keeper.page.tap(each)
    keeper.expect(WIN.replay())


def test_axe_finds_nothing_in_any_phase_or_dialog(visit, server):
    keeper, found, held = visit(), {}, []
    page = keeper.page

    def look(where):
        found.update({(where, rule): nodes for rule, nodes in axe_faults(page).items()})

    def look_in(*buttons):
        for button in buttons:
            keeper.press(button)
        look(page.locator("dialog[open]").last.get_attribute("id"))
        page.keyboard.press("Escape")

    page.route(WASM, lambda route: held.append(route))
    with page.expect_request(WASM):
        page.goto(f"{server.url}?seed={LOSS.seed}&pace=instant", wait_until="domcontentloaded")
    expect(page.locator("#progress")).to_be_visible()
    look("loading")
    held[0].abort()
    expect(page.locator("#failure")).to_contain_text("could not be downloaded")
    look("failed")
    keeper.excuse("Failed to load resource")
    page.unroute(WASM)
    keeper.press("Try again")
    keeper.wait("html[data-phase=intro]")
    keeper.hurry()
    look("intro")
    look_in("How to play")
    keeper.press("Begin now")
    look("keeper")
    look_in("Menu")
    look_in("Menu", "Duel log")
    look_in("Menu", "The decks")
    look_in("Hint")
    strike = next(
        n
        for n, duel in enumerate(LOSS.positions())
        if duel.turn == "keeper" and LOSS.moves[n].place
    )
    keeper.play(cut(LOSS, strike))
    page.click(f"[data-zone=keeper-field] > :nth-child({LOSS.moves[strike].place})")
    look("chosen")
    page.keyboard.press("Escape")
    keeper.play(LOSS, strike)
    look("over")
    keeper.post("Pell")
    keeper.wait("#top-ten td")
    look_in("For parents")
    look_in()
    look_in("Share")
    look_in("More")
    look_in("Menu", "Keeper’s book")
    keeper.press("Review")
    look("review")
    look_in("More")
    keeper.press("Restart")
    keeper.press("Menu")
    page.get_by_role("radio", name="Calm").check()
    keeper.press("Close")
    page.evaluate(HOLD_TIMERS)
    page.keyboard.press("Enter")
    keeper.wait("html[data-phase=moth]")
    look("moth")
    for button in "Menu", "Home":
        keeper.press(button)
    look("home")
    look_in("Unfinished duels")
    assert found == {}


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_is_of_transform_and_opacity_alone_and_can_be_reduced(sit, motion):
    keeper = sit(MELEE, "calm", reduced_motion=motion)
    duel = MELEE.replay()
    keeper.page.evaluate(WATCH_MOTION)
    keeper.page.evaluate(SETTLE)
    for verb in "strike", "play":  # The second lands while the first is still in motion.
        move = next(move for move in duel.legal_moves() if move.verb == verb)
        for each in clicks_for(duel, move):
            keeper.page.click(each, force=True)
        duel, _ = duel.apply(move)
    keeper.expect(duel)
    animated = set(keeper.page.evaluate("[...animated]")) - {"offset", "easing"}
    assert animated <= {"transform", "translate", "rotate", "scale", "opacity"}
    assert bool(animated) == (motion != "reduce")
    expect(keeper.page.locator("#effects > *, .zone > :not([data-card])")).to_have_count(0)
