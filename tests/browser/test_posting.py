"""Posting a score to the real leaderboard, and all that can go wrong on the way."""

import httpx
from playwright.sync_api import expect

from lantern_clash.names import is_made_up
from tests.browser.timers import HOLD_TIMERS
from tests.duels import WIN, finish, near_end
from tests.leaderboard.support import body, idle

COMPOSING = """(field) => field.dispatchEvent(
  new KeyboardEvent("keydown", { key: "Enter", isComposing: true, bubbles: true }))"""


def board(server):
    entries = httpx.get(f"{server.url}api/scores", trust_env=False).json()["entries"]
    return [(entry["name"], entry["sparks"]) for entry in entries]


def posts(keeper):
    return [url for url in keeper.requests if "/api/" in url]


def test_a_score_is_sent_only_by_a_click_and_only_once(sit, server):
    keeper = sit(near_end(WIN))
    finish(keeper, WIN)
    keeper.press("Post score")
    keeper.page.fill("#name", "李雷")
    keeper.page.locator("#name").evaluate(COMPOSING)
    assert (keeper.text("#posting-status"), posts(keeper)) == ("", [])
    keeper.page.dblclick("#post")
    expect(keeper.page.locator("#posting-status")).to_have_text("Posted! Your rank is 1.")
    expect(keeper.page.locator("#name")).to_be_hidden()
    keeper.press("Close")
    assert keeper.text("#ending-posted") == "Posted" and len(posts(keeper)) == 1
    assert board(server) == [("李雷", WIN.replay().sparks)]


def test_the_player_sees_their_own_row_and_names_are_shown_as_typed(sit, server):
    names = ["李雷", "Оля", "ليلى", "🏮", "<b>x</b>", "=1+1", *"ABCDEFGH"]
    for seed, name in enumerate(names, 100):
        httpx.post(f"{server.url}api/scores", json=body(name, idle(seed)), trust_env=False)
    keeper = sit(near_end(idle(1)))
    page = keeper.page
    finish(keeper, idle(1))
    keeper.post("Оля")
    expect(page.locator("#posting-status")).to_contain_text("choose another name")
    keeper.press("Another name")
    made_up = page.input_value("#name")
    page.press("#name", "Enter")
    expect(page.locator("#top-ten bdi")).to_have_text([*names[:10], *names[-2:], made_up])
    expect(page.locator("#top-ten [aria-current] td")).to_have_text(["15", f"{made_up}you", "0"])
    expect(page.locator("#top-ten [aria-current]")).to_be_in_viewport()
    assert is_made_up(made_up)
    whole_board = page.get_attribute("#whole-board", "href")
    keeper.press("Close")
    keeper.press("More")
    link = page.locator("#more [data-link=board]")
    expect(link).to_have_attribute("href", whole_board)
    with page.context.expect_page() as opened:
        link.click()
    own = opened.value.locator("[aria-current] td")
    expect(own).to_have_text(["15", f"{made_up}you", "0"])
    keeper.excuse("Failed to load resource")


def test_a_failed_post_says_why_and_can_be_tried_again_after_a_reload(sit, server):
    keeper = sit(near_end(WIN))
    page, status = keeper.page, keeper.page.locator("#posting-status")
    finish(keeper, WIN)
    keeper.post(" ")
    expect(status).to_contain_text("needs at least one letter")

    refusal = {"status": 422, "json": {"error": "Not tonight."}}
    page.route("**/api/scores", lambda route: route.fulfill(**refusal), times=1)
    keeper.post("Pell")
    expect(status).to_contain_text("refused the post. Not tonight.")

    page.context.set_offline(True)
    keeper.post("Pell")
    expect(status).to_contain_text("You are offline. Your score is kept")
    expect(page.locator("#name")).to_be_editable()
    page.context.set_offline(False)

    # The post arrives, but its reply never does.
    page.evaluate(HOLD_TIMERS)
    page.evaluate("() => { const real = fetch; fetch = (...it) => new Promise(() => real(...it)) }")
    with page.expect_response("**/api/scores"):
        keeper.post("Pell")
    page.evaluate("flush()")
    expect(status).to_contain_text("took too long")

    keeper.open(f"{server.url}?a-new-visit")
    keeper.press("Last result")
    keeper.press("Post score")
    expect(status).to_contain_text("may have arrived")
    expect(page.locator("#name")).not_to_be_editable()
    portal = "<h1>Welcome to the hotel Wi-Fi</h1>"
    page.route("**/api/scores", lambda route: route.fulfill(body=portal), times=1)
    keeper.press("Post")
    expect(status).to_contain_text("made no sense")
    assert len(posts(keeper)) == 4
    keeper.press("Post")
    expect(status).to_contain_text("Posted!")
    assert board(server) == [("Pell", WIN.replay().sparks)]
    keeper.excuse("Failed to load resource")


def test_after_a_post_the_keyboard_is_back_at_the_ending(sit):
    keeper = sit(near_end(WIN))
    finish(keeper, WIN)
    keeper.post("Pell")
    expect(keeper.page.locator("#posting-status")).to_contain_text("Posted!")
    keeper.page.keyboard.press("Escape")
    expect(keeper.page.locator("#ending-title")).to_be_focused()
