"""The scene, the focus ring and the beam, as they are really drawn."""

import math
import re
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect

from lantern_clash import Duel, Move, Record
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.visitor import clicks_for
from tests.browser.timers import SETTLE
from tests.duels import MELEE, keepers_moment

CONTRASTING_PIXELS = Path(__file__).with_name("ring.js").read_text()
READY = "[data-zone=keeper-field] [data-usable]"
HAND = "[data-zone=hand] [data-card]"
FRAME = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"
FOCUS_IS_IN_VIEW = """() => {
  const { left, top, right, bottom } = document.querySelector(":focus").getBoundingClientRect();
  return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
}"""
WATCH_MOODS = """window.moods = [];
new MutationObserver(([{ target }]) => moods.push(target.dataset.mood))
  .observe(document.querySelector("#far-side"), { attributes: true })"""
BEAM = """() => {
  const beam = document.querySelector("#beam"), table = document.querySelector("#table");
  const origin = table.getBoundingClientRect(), angle = parseFloat(beam.style.rotate);
  const [left, top, length] = ["left", "top", "width"].map((side) => parseFloat(beam.style[side]));
  const start = [origin.x + left, origin.y + top];
  const along = (far) => [start[0] + Math.cos(angle) * far, start[1] + Math.sin(angle) * far];
  const endAt = ([x, y]) => document.elementFromPoint(x, y).closest("button")?.dataset.aimed;
  return [endAt(start), endAt(along(length + 10))];
}"""


def ring_width(page, ringed):
    """The width of the ring that focus adds, counting only pixels that change by 3:1 or more."""
    box = page.locator(ringed).first.bounding_box()
    around = {"x": box["x"] - 10, "y": box["y"] - 10}
    around |= {"width": box["width"] + 20, "height": box["height"] + 20}
    screenshots = []
    for selector in "#mute", ringed:
        page.locator(selector).first.focus()
        screenshots.append(b64encode(page.screenshot(clip=around, animations="disabled")).decode())
    return page.evaluate(CONTRASTING_PIXELS, screenshots) / (2 * (box["width"] + box["height"]))


def test_the_focus_ring_is_two_pixels_of_three_to_one_in_every_state(sit):
    keeper = sit(MELEE, viewport={"width": 640, "height": 480})
    page, widths = keeper.page, {}
    page.keyboard.press("Shift")
    for ringed in READY, "[data-zone=moth-field] .card", "[data-zone=moth]", ".deck", "#end-turn":
        widths[ringed] = ring_width(page, ringed)
    page.locator(READY).first.press("Space")
    for ringed in "[data-chosen]", "[data-target]", "#cancel":
        widths[ringed] = ring_width(page, ringed)
    page.locator("[data-target]").first.press("Space")
    page.evaluate("document.querySelector('#end-turn').classList.add('gold')")
    widths["gold"] = ring_width(page, "#end-turn")
    page.evaluate("document.querySelector('#end-turn').classList.remove('gold')")
    assert {state: width for state, width in widths.items() if width < 2} == {}


def test_at_400_percent_zoom_focus_is_never_lost_or_out_of_view(sit):
    keeper = sit(cut(play(1), 0), viewport={"width": 320, "height": 180})
    page = keeper.page
    for key in ["h", "End", "m", "ArrowDown", "ArrowDown", *["Tab"] * 5, *["Shift+Tab"] * 12]:
        page.keyboard.press(key)
        assert page.evaluate(FOCUS_IS_IN_VIEW), key
    page.locator("[data-act=skip-tips]").press("Enter")
    expect(page.locator(HAND).first).to_be_focused()
    assert page.evaluate(FOCUS_IS_IN_VIEW)
    page.keyboard.press("Enter")
    assert END not in keeper.record().moves


def test_the_beam_follows_its_cards_when_the_phone_is_turned(sit):
    def has_one_way_on(duel):
        return {move.verb for move in duel.legal_moves()} == {
            "strike",
            "end",
        } and not duel.moth.field

    keeper = sit(keepers_moment(has_one_way_on))
    for button in "Hint", "Show the hint":
        keeper.press(button)
    for width, height in (390, 844), (844, 390), (1280, 720):
        keeper.page.set_viewport_size({"width": width, "height": height})
        keeper.page.evaluate(SETTLE)
        keeper.page.evaluate(FRAME)
        assert keeper.page.evaluate(BEAM) == ["from", "at"]


def test_playing_the_second_of_two_twins_leaves_the_other_cards_in_place(sit):
    first, between, second = Duel.deal(28).keeper.hand
    assert first == second == "pell"
    keeper = sit(Record(28, "dusk/1", ()))
    keeper.page.locator(HAND).last.click()
    assert keeper.table()["hand"] == ["pell", between]
    for key, card in ("h", "pell"), ("ArrowRight", between):
        keeper.page.keyboard.press(key)
        expect(keeper.page.locator(f"{HAND}[data-card={card}]")).to_be_focused()


def test_the_scene_shows_the_duel(sit):
    strike = Move.parse("strike 1")
    record = keepers_moment(
        lambda duel: (
            strike in duel.legal_moves()
            and duel.keeper.light < 9
            and duel.moth.felled
            and 0 < duel.apply(strike)[0].moth.light <= 4
        )
    )
    keeper, duel = sit(record, "brisk"), record.replay()
    page = keeper.page
    expect(page.locator("#fan > *")).to_have_count(len(duel.moth.hand))
    page.evaluate(SETTLE)
    gloom = page.locator("#gloom")
    expect(gloom).to_have_css("background-image", re.compile("gradient"))
    darkness = float(gloom.evaluate("(node) => getComputedStyle(node).opacity"))
    assert math.isclose(darkness, 1 - duel.keeper.light / 12, rel_tol=0.2)
    page.evaluate(WATCH_MOODS)
    for each in clicks_for(duel, strike):
        page.click(each)
    page.wait_for_function("() => moods.length === 2")
    assert page.evaluate("moods") == ["flinching", "fretting"]
    expect(page.locator("#pips")).to_have_css("--lit", str(duel.moth.felled))
    assert page.get_attribute("#pips", "aria-label").startswith(
        f"{duel.moth.felled} of the Moth’s 13"
    )


def test_while_a_creature_fades_its_neighbour_is_tapped_where_it_is_seen(sit):
    strike = Move.parse("strike 1 1")

    def leaves_a_gap(duel):
        if strike not in duel.legal_moves() or len(duel.keeper.field) != 2:
            return False
        return [it.stance for it in duel.apply(strike)[0].keeper.field] == ["ready"]

    keeper = sit(record := keepers_moment(leaves_a_gap), "calm")
    page, duel = keeper.page, record.replay()
    page.evaluate(SETTLE)
    expect(page.locator(".guard:visible")).to_have_count(2)
    box = page.locator(READY).last.bounding_box()
    keeper.move_at(0)
    for each in clicks_for(duel, strike):
        page.click(each, force=True)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("[data-chosen]")).to_have_attribute("data-card", duel.keeper.field[1].card)
    keeper.press("Undo")
    expect(page.locator(".zone > :not([data-card])")).to_have_count(0)
    assert page.locator(READY).last.bounding_box() == box
    keeper.expect(duel)


def test_cards_are_drawn_behind_the_intro_but_none_is_in_play(start):
    watch = """window.seen = []; new MutationObserver(() => seen.push(
      ...[...document.querySelectorAll(".zone > *")].map((it) => it.dataset.card ?? "picture")
    )).observe(document, { childList: true, subtree: true })"""
    page = start(script=watch).page
    page.wait_for_function("() => seen.length && !document.querySelector('.zone > *')")
    assert set(page.evaluate("seen")) == {"picture"}
