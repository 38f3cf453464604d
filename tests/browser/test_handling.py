"""Dragging a card and looking at it closely, by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.rigs.visitor import clicks_for
from lantern_clash.page.text.cards import STORIES
from tests.duels import MELEE

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DUEL = MELEE.replay()
STRIKE = next(move for move in DUEL.legal_moves() if move.verb == "strike")
PLAY = next(move for move in DUEL.legal_moves() if move.card and not CARDS[move.card].is_trick)


class Mouse:
    def __init__(self, page):
        self.page = page

    def middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def down(self, selector):
        self.move(selector)
        self.page.mouse.down()

    def move(self, selector):
        self.page.mouse.move(**self.middle(selector), steps=2)

    def up(self):
        self.page.mouse.up()

    def look_at(self, selector):
        self.move(selector)

    def look_away(self):
        self.move("#score")


class Finger(Mouse):
    def __init__(self, page):
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def down(self, selector):
        self.touch("touchStart", self.middle(selector))

    def move(self, selector):
        self.touch("touchMove", self.middle(selector))

    def up(self):
        self.touch("touchEnd")

    look_at, look_away = down, up


@pytest.mark.parametrize("pointer", [Mouse, Finger])
def test_a_card_is_looked_at_dragged_in_vain_and_then_dragged_home(sit, start, pointer):
    keeper = sit(MELEE) if pointer is Mouse else start(MELEE, **PHONE)
    page, hand = keeper.page, pointer(keeper.page)
    [card], [striker, target] = clicks_for(DUEL, PLAY), clicks_for(DUEL, STRIKE)

    hand.look_at(card)
    expect(page.locator("#close-up")).to_contain_text("It can be played.")
    hand.look_away()
    expect(page.locator("#close-up")).to_be_hidden()

    for source, shows in (card, "[data-dragged=carry]"), (striker, "#arrow"):
        hand.down(source)
        hand.move("#end-turn")
        expect(page.locator(shows)).to_be_visible()
        hand.up()
        expect(page.locator("[data-chosen], [data-dragged], [data-drag]")).to_have_count(0)
    if pointer is Mouse:
        hand.down(card)
        hand.move("[data-zone=keeper-field]")
        page.mouse.down(button="right")
        expect(page.locator("[data-dragged]")).to_have_count(0)
        for button in "right", "left":
            page.mouse.up(button=button)
    assert keeper.record() == MELEE

    hand.down(striker)
    hand.move("[data-zone=moth]")
    hand.up()
    assert keeper.text("#notice") == DUEL.why_not(STRIKE._replace(target=0))
    page.keyboard.press("Escape")

    for source, goal in (card, "[data-zone=keeper-field]"), (striker, target):
        hand.down(source)
        hand.move(goal)
        expect(page.locator("[data-over]")).to_have_count(1)
        hand.up()
    keeper.expect(DUEL.apply(PLAY)[0].apply(STRIKE)[0])

    for key in "m", "c":
        page.keyboard.press(key)
    story = STORIES[keeper.table()["moth"]["field"][0]["card"]]()
    expect(page.locator("#close-up")).to_contain_text(story)
    expect(page.locator("#close-up p")).to_be_empty()  # Its card shows all that there is to say.
    page.keyboard.press("Escape")
    expect(page.locator("#close-up")).to_be_hidden()
