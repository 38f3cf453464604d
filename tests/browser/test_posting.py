"""Posting a score to the real leaderboard, and all that can go wrong on the way."""

import httpx
from playwright.sync_api import expect

from tests.browser.timers import HOLD_TIMERS
from tests.duels import WIN, finish, near_end
from tests.leaderboard.support import idle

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
    keeper.page.press("#name", "Enter")
    keeper.press("Close")
    assert keeper.text("#ending-posted") == "Posted" and len(posts(keeper)) == 1
    assert board(server) == [("李雷", WIN.replay().sparks)]


def test_names_are_shown_as_typed_in_the_game_and_on_the_arcade_page(sit, server):
    names = ["李雷", "Оля", "ليلى", "🏮", "<b>x</b>", "=1+1"]
    for seed, name in enumerate(names[1:]):
        post = {"name": name, "record": idle(seed).to_dict()}
        httpx.post(f"{server.url}api/scores", json=post, trust_env=False)
    keeper = sit(near_end(WIN))
    finish(keeper, WIN)
    keeper.post(names[0])
    expect(keeper.page.locator("#top-ten bdi")).to_have_text(names)
    keeper.page.goto(f"{server.url}arcade/")
    expect(keeper.page.locator("#entries td:nth-child(2)")).to_have_text(names)


def test_a_failed_post_says_why_and_can_be_tried_again_after_a_reload(sit, server):
    keeper = sit(near_end(WIN))
    page, status = keeper.page, keeper.page.locator("#posting-status")
    finish(keeper, WIN)
    keeper.post(" ")
    expect(status).to_contain_text("needs at least one letter")

    for reply, words in [
        ({"status": 422, "json": {"error": "Not tonight."}}, "refused the post. Not tonight."),
        ({"body": "<h1>Welcome to the hotel Wi-Fi</h1>"}, "made no sense"),
    ]:
        page.route("**/api/scores", lambda route, _, reply=reply: route.fulfill(**reply), times=1)
        keeper.post("Pell")
        expect(status).to_contain_text(words)

    page.context.set_offline(True)
    keeper.post("Pell")
    expect(status).to_contain_text("You are offline. Your score is kept")
    page.context.set_offline(False)

    # The post arrives, but its reply never does.
    page.evaluate(HOLD_TIMERS)
    page.evaluate("() => { const real = fetch; fetch = (...it) => new Promise(() => real(...it)) }")
    with page.expect_response("**/api/scores"):
        keeper.post("Pell")
    page.evaluate("tick()")
    expect(status).to_contain_text("took too long")

    keeper.open(f"{server.url}?a-new-visit")
    expect(status).to_contain_text("has not reached the leaderboard")
    assert len(posts(keeper)) == 4
    keeper.press("Post")
    expect(status).to_contain_text("Posted!")
    assert board(server) == [("Pell", WIN.replay().sparks)]
    keeper.excuse("Failed to load resource")
