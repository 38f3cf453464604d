"""Which language a player gets, how soon, and what they fetch for it."""

import re

import pytest
from playwright.sync_api import expect

from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.bench.sizes import with_changed_game_code
from lantern_clash.page.text import verdict
from lantern_clash.phrases import say
from lantern_clash.site import bundle
from lantern_clash.site.build import finish
from lantern_clash.site.config import SiteConfig
from tests.duels import QUICK_WIN
from tests.languages import CODES, speaking
from tests.site.test_offline import LOOK_FOR_UPDATE

WASM = "**/*.wasm.gzip"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })"


def words(code, english):
    if code == "en":
        return english
    with speaking(code):
        return say(english)


def expect_intro_in(page, code):
    expect(page.locator("#begin")).to_have_text(words(code, "Begin now"))
    expect(page.locator("#begin")).to_be_visible()
    assert page.get_attribute("html", "lang") == code


@pytest.fixture
def without_python(visit):
    def arrive(**options):
        page = visit(**options).page
        page.route(WASM, lambda route: None)
        return page

    return arrive


@pytest.mark.parametrize(
    ("browser_says", "query", "code"),
    [
        ("es-MX", "", "es"),
        ("fr", "", "en"),
        ("en-GB", "?lang=AR-eg", "ar"),
        ("es", "?lang=xx", "en"),
    ],
)
def test_the_intro_is_in_the_right_language_before_python(
    without_python, host, built, browser_says, query, code
):
    page, hosted = without_python(locale=browser_says), host(built | {"_headers": b""})
    page.goto(hosted.url + query, wait_until="commit")
    expect_intro_in(page, code)
    assert page.evaluate("getComputedStyle(document.body).direction") == (
        "rtl" if code == "ar" else "ltr"
    )
    fetched = {found[1] for name in hosted.asked if (found := re.match(r"assets/(\w\w)[-.]", name))}
    assert fetched == {code} - {"en"}


def test_no_english_is_seen_while_the_language_is_on_its_way(without_python, server):
    page, held = without_python(locale="es"), []
    page.route("**/assets/es-*.json", lambda route: held.append(route))
    page.goto(server.url, wait_until="domcontentloaded")
    expect(page.locator("#begin")).to_be_hidden()
    held[0].continue_()
    expect_intro_in(page, "es")
    manifest = page.request.get(page.get_attribute("[rel=manifest]", "href")).json()
    assert (manifest["lang"], manifest["description"] != "") == ("es", True)


def test_a_hosts_error_in_place_of_the_language_gives_english(without_python, server):
    page = without_python(locale="es")
    page.route("**/assets/es-*.json", lambda route: route.fulfill(json={"message": "Sorry"}))
    page.goto(server.url, wait_until="commit")
    expect_intro_in(page, "en")
    expect(page.locator("#loading-text")).to_contain_text("%")


def test_a_choice_is_remembered_and_outlasts_the_address_on_a_reload(without_python, server):
    page = without_python(locale="en")
    page.goto(f"{server.url}?lang=es", wait_until="commit")
    page.locator("#intro select").select_option(label="العربية")
    expect_intro_in(page, "ar")
    page.reload(wait_until="commit")
    expect_intro_in(page, "ar")
    for query, code in ("", "ar"), ("?lang=en", "en"), ("", "en"):
        page.goto(server.url + query, wait_until="commit")
        expect_intro_in(page, code)


def test_a_build_with_one_language_gives_it_to_everybody(without_python, host):
    page = without_python(locale="ar")
    page.goto(host(finish(bundle.load(), SiteConfig(languages=("es",)))).url, wait_until="commit")
    expect_intro_in(page, "es")
    expect(page.locator("#intro select")).to_be_hidden()


def test_a_duel_goes_on_through_each_change_even_with_no_storage(visit, server):
    keeper = visit(NO_STORAGE)
    keeper.open(f"{server.url}?seed={QUICK_WIN.seed}&pace=instant")
    keeper.hurry()
    keeper.press("Begin now")
    middle = [duel.round for duel in QUICK_WIN.positions()].index(3)
    keeper.play(cut(QUICK_WIN, middle))
    in_english = keeper.text("#log"), keeper.text("#hand")
    for code in *CODES, "en":
        keeper.page.click("#tools [data-act=menu]")
        keeper.page.select_option("#menu select", code)
        expect(keeper.page.locator("#end-turn")).to_have_text(words(code, "End Turn"))
        keeper.page.keyboard.press("Escape")
        assert (keeper.text("#log") == in_english[0]) == (code == "en")
        assert (keeper.text("#hand") == in_english[1]) == (code == "en")
    keeper.play(QUICK_WIN, middle)


@pytest.mark.parametrize("code", CODES)
def test_a_whole_duel_is_played_offline_after_an_update(visit, host, built, code):
    keeper, hosted = visit(service_workers="allow", locale=code), host(built)
    keeper.open(f"{hosted.url}?seed={QUICK_WIN.seed}&pace=instant")
    keeper.wait("html[data-offline]")
    hosted.files = with_changed_game_code()
    keeper.page.evaluate(LOOK_FOR_UPDATE)
    others = [each for each in CODES if each != code]
    assert not [
        name for name in hosted.asked if name.startswith(tuple(f"assets/{it}-" for it in others))
    ]
    hosted.server.stop()
    keeper.page.context.new_cdp_session(keeper.page).send("Network.clearBrowserCache")
    keeper.reload()
    keeper.page.select_option("#intro select", others[0])  # It cannot be fetched.
    expect(keeper.page.locator("#intro select")).to_have_value(code)
    keeper.excuse("net::ERR")
    keeper.hurry()
    keeper.page.click("#begin")
    keeper.play(QUICK_WIN)
    with speaking(code):
        assert keeper.text("#ending-title") == verdict.heading(QUICK_WIN.replay())


def test_in_a_frame_it_speaks_the_language_and_so_does_the_hosts_button(visit, server):
    page = visit(locale="es").page
    page.goto(f"{server.url}arcade/")
    expect(page.frame_locator("iframe").locator("#begin")).to_have_text(words("es", "Begin now"))
    expect(page.locator(".lantern-clash-full-screen")).to_have_text(words("es", "Full screen"))
