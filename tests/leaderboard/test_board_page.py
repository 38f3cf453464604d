"""Where the board's page opens, and in which language."""

import html
import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from lantern_clash.lab.rigs.browser import Server
from lantern_clash.moth import TEMPERS
from lantern_clash.site import server as site_server
from tests.leaderboard.support import TODAY, idle

# Thirty names have each score.
CROWD = [{"rank": n + 1, "name": f"Keeper {n + 1}", "sparks": 190 - n // 30} for n in range(5_000)]


@pytest.fixture
def home(site, sqlite_service):
    """Named before `visit`, so that it outlasts a page that is still loading its fonts."""
    with Server(site_server.with_scores(site, sqlite_service.app)) as running:
        yield running.url


def with_the_crowd(route):
    end = 10 * int(dict(parse_qsl(urlsplit(route.request.url).query))["page"])
    route.fulfill(json={"board": "All", "entries": CROWD[end - 10 : end], "more": end < len(CROWD)})


def test_alone_it_opens_on_a_board_that_has_rows(home, visit, sqlite_service):
    page = visit().page
    page.goto(f"{home}board/")
    expect(page.locator("#title")).to_have_text("Dusk, this week")
    sqlite_service.post("Pell", idle(1, TEMPERS["drowsy"]))
    sqlite_service.now = sqlite_service.now.replace(month=6)
    page.goto(f"{home}board/")
    expect(page.locator("#rows bdi")).to_have_text(["Pell"])
    expect(page).to_have_url(f"{home}board/?temper=drowsy&period=all&page=1")
    page.goto(f"{home}board/?temper=dusk")
    expect(page.locator("#news p:visible")).to_contain_text("No lantern is lit")


def test_a_link_opens_on_its_row_wherever_that_has_moved(home, visit):
    reader = visit(viewport={"width": 640, "height": 360})
    page = reader.page
    page.route("**/api/scores?*", with_the_crowd)
    own, address = page.locator("[aria-current]"), f"{home}board/?temper=dusk&period=all"
    for was, now, most in (130, 130, 1), (122, 131, 6), (122, 119, 9), (3, 4_021, 20), (9e3, 1, 9):
        reader.requests.clear()
        sparks = CROWD[now - 1]["sparks"]
        page.goto(f"{address}#rank={was}&sparks={sparks}&name=Mossy+Otter+7&name=Keeper+{now}")
        expect(own.locator("td")).to_have_text([str(now), f"Keeper {now}you", str(sparks)])
        expect(own).to_be_in_viewport(ratio=0.9)
        assert page.url == f"{address}&page={(now + 9) // 10}"
        assert sum("/api/" in url for url in reader.requests) <= most
    page.reload()
    expect(own).to_contain_text("Keeper 1you")

    for gone in "rank=122&sparks=186&name=Removed", "rank=x&name=":
        page.goto(f"{address}#{gone}")
        expect(page.locator("#rows tr")).to_have_count(10)
        expect(own).to_have_count(0)


def test_a_link_that_fails_is_followed_again_by_try_again(home, visit):
    reader = visit()
    page = reader.page
    page.route("**/api/scores?*", with_the_crowd)
    page.route("**/api/scores?*", lambda route: route.abort(), times=1)
    page.goto(f"{home}board/?temper=dusk#rank=122&sparks=186&name=Keeper+122")
    page.click("#retry")
    expect(page.locator("[aria-current]")).to_contain_text("Keeper 122")
    reader.excuse("Failed to load resource")


def test_in_a_right_to_left_language_it_is_mirrored_and_says_the_services_codes(
    home, visit, sqlite_service
):
    entries = {
        "Dusk": "غسق",
        "you": "أنت",
        "board-week": "أسبوع {temper}",
        "board-daily": "يوم {day}",
        "request-query": "لا لوحة",
    }
    listed = html.escape(json.dumps({"en": {}, "ar": {"catalogue": "made-up.json"}}))

    def offer_the_language(route):
        response = route.fetch()
        markup = re.sub('(?<=data-languages=")[^"]*', listed, response.text())
        route.fulfill(response=response, body=markup)

    sqlite_service.post("Pell 7!", idle(1))
    reader = visit(viewport={"width": 360, "height": 640})
    page, catalogue = reader.page, {"code": "ar", "rtl": True, "entries": entries}
    page.route("**/board/?*", offer_the_language)
    page.route("**/made-up.json", lambda route: route.fulfill(json=catalogue))
    page.goto(f"{home}board/?lang=ar#rank=1&sparks=0&name=Pell+7!")
    title, cells = page.locator("#title"), page.locator("#rows td")
    expect(title).to_have_text("أسبوع \u2068غسق\u2069")
    expect(cells).to_have_text(["1", "Pell 7!أنت", "0"])
    expect(page).to_have_url(f"{home}board/?temper=dusk&period=week&page=1&lang=ar")
    rank, name, sparks = (cell.bounding_box()["x"] for cell in cells.all())
    assert rank > name > sparks
    expect(cells.last).to_have_css("padding-left", "27.2px")  # Room for the Spark.
    expect(page.locator("#rows bdi")).to_have_css("direction", "ltr")

    page.check("[value=all]")
    expect(title).to_have_text("Dusk, all time")  # The language lacks this code.
    page.check("[value=daily]")
    page.fill("[name=daily]", str(TODAY))
    expect(title).to_have_text(re.compile(r"يوم \W3 [ء-ي]+ 2027"))

    for reason, shown in (
        ({"code": "request-query", "values": {}}, "لا لوحة"),
        ({"code": "request-unheard", "values": {}}, "No."),
        (None, "No."),
    ):
        refusal = {"status": 400, "json": {"error": "No.", "reason": reason}}
        page.route("**/api/scores?*", lambda route, _, refusal=refusal: route.fulfill(**refusal))
        page.reload()
        expect(page.locator("#reason")).to_have_text(shown)
    reader.excuse("Failed to load resource")
