"""Dawn, the count and the ending's panel."""

import pytest
from playwright.sync_api import expect

from lantern_clash.lab.arena.duels import cut
from lantern_clash.page.model.settling import dawn
from tests.browser.timers import SETTLE
from tests.duels import LOSS, SETTLED, WIN, finish, near_end

PHONE = {"width": 360, "height": 640}
ON_ITS_SIDE = {"width": 640, "height": 360}
ZONES = "[...document.querySelectorAll('.zone')].map((it) => it.getBoundingClientRect().toJSON())"
WIND_TO = "(time) => document.getAnimations().forEach((each) => (each.currentTime = time))"
OVERFLOW = "(panel) => panel.scrollHeight - panel.clientHeight"


@pytest.mark.parametrize("viewport", [PHONE, ON_ITS_SIDE])
def test_dawn_shows_who_leads_and_moves_no_card(sit, viewport):
    first = next(n for n, it in enumerate(SETTLED.positions()) if dawn(it) and it.turn == "keeper")
    keeper = sit(cut(SETTLED, first), viewport=viewport)
    assert "3 turns left. You would win on Light." in keeper.text("#settling")
    expect(keeper.page.locator("#settling b:visible")).to_have_text(["7", "12", "3"])
    with_it = keeper.page.evaluate(ZONES)
    keeper.page.evaluate("document.querySelector('#settling').hidden = true")
    without_it = keeper.page.evaluate(ZONES)
    keeper.page.evaluate("document.querySelector('#settling').hidden = false")
    assert with_it == without_it


@pytest.mark.parametrize("press", ["click", "key"])
def test_a_settled_duel_is_counted_before_the_panel_comes_and_a_press_skips_it(sit, press):
    keeper = sit(near_end(SETTLED), pace="brisk")
    page, count, panel = keeper.page, keeper.page.locator("#count"), keeper.page.locator("#ending")
    keeper.hurry()
    keeper.move_at(0)
    finish(keeper, SETTLED)
    page.evaluate(WIND_TO, 2500)
    expect(count.locator("b:visible")).to_have_text(["7", "12"])
    expect(panel).to_be_hidden()
    expect(page.locator("#score")).to_have_css("opacity", "0")
    if press == "click":
        page.locator("[data-zone=hand]").click(force=True)
    else:
        page.keyboard.press("Space")
    expect(count).to_be_hidden()
    for waiting in panel, page.locator("#score"):
        assert waiting.evaluate("(it) => it.getAnimations()[0].currentTime") == 3000
    page.evaluate(SETTLE)
    expect(panel).to_be_visible()


@pytest.mark.parametrize("still", [{}, {"pace": "brisk", "reduced_motion": "reduce"}])
def test_without_motion_the_panel_comes_at_once_and_has_the_count(sit, still):
    keeper = sit(near_end(SETTLED), viewport=ON_ITS_SIDE, **still)
    keeper.hurry()
    keeper.move_at(0)
    finish(keeper, SETTLED)
    expect(keeper.page.locator("#ending-tally b:visible")).to_have_text(["7", "12"])
    assert keeper.text("#ending-why").startswith("Both decks ran out. You had more Light, 12 to 7.")
    assert keeper.page.locator("#ending").evaluate(OVERFLOW) == 0


def test_after_a_loss_the_main_button_is_play_again(sit):
    keeper = sit(near_end(LOSS), viewport=PHONE)
    finish(keeper, LOSS)
    expect(keeper.page.locator("#ending :is(a, button, input):visible")).to_have_text(
        ["Play again", "Review", "Share", "Post score", "More"]
    )


def test_an_ending_has_five_controls_and_the_rest_are_behind_more(sit):
    keeper = sit(near_end(WIN), viewport=PHONE)
    finish(keeper, WIN)
    expect(keeper.page.locator("#ending :is(a, button, input):visible")).to_have_text(
        ["Next: the Moth at midnight", "Review", "Share", "Post score", "More"]
    )
    expect(keeper.page.locator("#ending-picture")).to_have_class("art-win-dusk")
    expect(keeper.page.locator("#new-best")).to_be_visible()
    keeper.press("More")
    link = keeper.page.get_by_role("link", name="Leaderboard")
    expect(link).to_have_css("text-decoration-line", "none")
    keeper.page.get_by_role("radio", name="Drowsy").check()
    keeper.press("Play again")
    assert keeper.record().temper == "drowsy"
    expect(keeper.page.locator("#early-loss")).to_have_class("early art-loss-drowsy")
