"""The board's page, in a browser, on the real service."""

import gzip

import pytest
from playwright.sync_api import expect

from lantern_clash.lab.rigs.browser import Server
from lantern_clash.site import server
from lantern_clash.site.checkout import NPM
from tests.browser.translator import TRANSLATABLE
from tests.leaderboard.support import TODAY, idle, idle_daily

NAMES = ["李雷", "ليلى", "<b>x</b>", "W" * 32, *(f"Keeper {letter}" for letter in "ABCDEFGH")]
PHONE = {"width": 320, "height": 640}


@pytest.fixture
def home(site, sqlite_service):
    for seed, name in enumerate(NAMES):
        sqlite_service.post(name, idle(seed))
    with Server(server.with_scores(site, sqlite_service.app)) as running:
        yield running.url


def assert_accessible(page):
    page.evaluate((NPM / "axe-core" / "axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run()")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_board_page_is_light_and_shows_every_board_and_state(visit, home, sqlite_service):
    reader = visit(viewport=PHONE)
    page, loaded = reader.page, []
    page.on("response", lambda response: loaded.append(response))
    page.goto(f"{home}board/")
    names, news = page.locator("#rows bdi"), page.locator("#news p:visible")
    expect(names).to_have_text(NAMES[:10])
    page.wait_for_load_state("networkidle")
    assert sum(len(gzip.compress(response.body())) for response in loaded) < 100_000
    assert_accessible(page)
    assert page.evaluate(TRANSLATABLE, "李雷") == []

    page.click("#next")
    expect(names).to_have_text(NAMES[10:])
    page.reload()
    expect(names).to_have_text(NAMES[10:])
    expect(page.locator("#next")).to_be_disabled()
    page.get_by_label("Midnight").check()
    expect(news).to_contain_text("No lantern is lit")

    sqlite_service.post("Alba", idle_daily(TODAY))
    page.get_by_label("Daily duel").check()
    page.get_by_label("Day of the duel").fill(str(TODAY))
    expect(names).to_have_text(["Alba"])

    held = []
    page.route("**/api/scores?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/scores?*"):
        page.get_by_label("All time").check()
    expect(news).to_contain_text("Counting")
    held[0].fulfill(status=503, json={"error": "It is busy."})
    expect(news).to_have_text("It is busy.")
    assert_accessible(page)
    page.click("#retry")
    expect(page.locator("#title")).to_have_text("Midnight, all time")
    reader.excuse("Failed to load resource")
