"""The game in the example arcade page, on another site, with storage partitioning on."""

import pytest
from playwright.sync_api import expect

from lantern_clash import Duel
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.browser import serve
from lantern_clash.page.wire.host import message
from lantern_clash.page.wire.links import to_watch
from lantern_clash.site import files
from lantern_clash.site.build import build
from lantern_clash.site.config import SiteConfig
from tests.duels import QUICK_WIN, finish, near_end

OVERHEAR = "window.heard = []; addEventListener('message', ({ data }) => heard.push(data))"
SEND = "(data) => frames[0].postMessage(data, '*')"


@pytest.fixture
def embed(visit, host, tmp_path):
    """The arcade is at localhost and the game at 127.0.0.1, which are different sites."""
    arcade = host({})
    origin = f"http://localhost:{arcade.server.port}"
    folder = tmp_path / "site"
    folder.mkdir()

    def open_arcade(sandbox="", leaderboard="none", listed=origin, saved=None, workers="block"):
        build(folder, SiteConfig.parse(listed, leaderboard))
        if listed != origin:  # As on a host that sends no headers, where anybody can frame it.
            (folder / "_headers").write_text("")
        arcade.files = files.read(folder / "arcade")
        swaps = {
            'src="../"': f'src="{game.url}?seed={QUICK_WIN.seed}&pace=instant" {sandbox}',
            "../embed.js": f"{game.url}embed.js",
            "../api/scores": f"{game.url}api/scores",
            "</body>": '<div style="height: 3000px"></div></body>',
        }
        arcade.files["index.html"] = files.fill(arcade.files["index.html"], swaps)
        planting = saves.planting(saves.unfinished(saved)) if saved else ""
        keeper = visit(f"{OVERHEAR}; {planting}", service_workers=workers)
        keeper.page.goto(origin)
        enter_frame(keeper)
        return keeper

    with serve(folder, tmp_path, origins=[origin]) as game:
        open_arcade.game = game
        yield open_arcade


def enter_frame(keeper):
    keeper.game = keeper.page.wait_for_selector("iframe").content_frame()
    keeper.wait("html[data-phase]:not([data-phase=loading])")
    keeper.hurry()


def test_the_host_hears_how_the_game_goes_but_no_score_and_is_obeyed(embed):
    keeper = embed()
    page, news = keeper.page, keeper.page.locator("#news")
    expect(news).to_have_text("The game is ready.")
    keeper.press("Begin now")
    keeper.play(QUICK_WIN)
    expect(news).to_have_text("The duel is over.")
    expect(keeper.game.get_by_role("button", name="Post score")).to_be_hidden()
    heard = page.evaluate("heard")
    assert heard[1]["type"] == "height" and heard[1]["height"] >= 360
    assert [each for each in heard if each["type"] != "height"] == [
        message("ready"),
        message("started", temper="dusk"),
        message("finished"),
    ]

    page.check("#mute")
    expect(keeper.game.locator("#mute")).to_have_attribute("aria-pressed", "true")
    for order in "pause", "restart":
        page.click(f"[data-send={order}]")
    expect(news).to_contain_text("A duel has begun")
    keeper.press("End Turn")
    assert keeper.python("import asyncio\nawait asyncio.sleep(0)\nanswer = 1")  # A chance to move.
    assert (keeper.table()["phase"], len(keeper.record().moves)) == ("moth", 1)
    page.click("[data-send=resume]")
    keeper.wait("html[data-phase=keeper]")


def test_a_builds_own_example_page_hears_the_game_with_no_origin_listed(visit, server):
    page = visit().page
    page.goto(f"{server.url}arcade/")
    expect(page.locator("#news")).to_have_text("The game is ready.", timeout=30_000)


def test_dialogs_and_reviews_add_nothing_to_the_hosts_history(embed):
    keeper = embed()
    entries = keeper.page.evaluate("history.length")
    keeper.game.evaluate("(link) => location.replace(link)", to_watch(QUICK_WIN))
    for button in "More", "Close", "How to play":
        keeper.press(button)
    assert keeper.page.evaluate("history.length") == entries
    keeper.page.go_back()
    assert keeper.page.url == "about:blank"


def test_keys_work_after_a_click_on_the_host_and_never_scroll_it(embed):
    keeper = embed()
    keeper.press("Begin now")
    keeper.page.click("h1")
    keeper.game.click("#score")
    before = keeper.page.evaluate("scrollY")
    for key in "Space", "PageDown", "End", *["ArrowDown"] * 6, "e":
        keeper.page.keyboard.press(key)
    keeper.wait("#log > :nth-child(2)")
    assert keeper.page.evaluate("scrollY") == before


def test_in_a_frame_it_plays_offline_and_keeps_its_own_saves(embed):
    keeper = embed(workers="allow")
    keeper.wait("html[data-offline]")
    keeper.press("Begin now")
    alone = keeper.page.context.new_page()
    alone.goto(f"{embed.game.url}licences.txt")
    assert alone.evaluate("localStorage.length") == 0
    embed.game.stop()
    keeper.page.reload()
    enter_frame(keeper)
    keeper.expect(Duel.deal(QUICK_WIN.seed))
    keeper.excuse("net::ERR_CONNECTION_REFUSED")


def test_in_a_bare_sandbox_it_plays_and_posts_through_the_host(embed):
    keeper = embed('sandbox="allow-scripts"', leaderboard="host", workers="allow")
    keeper.press("Begin now")
    assert keeper.text("#banner-text").count("cannot save") == 1
    keeper.press("OK")
    keeper.play(QUICK_WIN)
    assert keeper.text("#banner-text") == ""
    keeper.post("Оля")
    expect(keeper.game.locator("#posting-status")).to_have_text("Posted! Your rank is 1.")


def test_a_host_that_is_not_listed_hears_nothing_and_is_not_obeyed(embed):
    keeper = embed(leaderboard="host", listed="https://arcade.example", saved=near_end(QUICK_WIN))
    for data in message("restart"), "last":
        keeper.page.evaluate(SEND, data)
    keeper.game.wait_for_function("heard.includes('last')")
    finish(keeper, QUICK_WIN)
    expect(keeper.game.get_by_role("button", name="Post score")).to_be_hidden()
    assert keeper.page.evaluate("heard") == []


def test_only_the_parent_is_obeyed_even_on_a_listed_origin(embed):
    keeper = embed()
    keeper.press("Begin now")
    keeper.page.evaluate("document.body.append(document.createElement('iframe'))")
    keeper.page.frames[-1].evaluate(
        "(it) => parent.frames[0].postMessage(it, '*')", message("restart")
    )
    keeper.page.evaluate(SEND, message("mute"))
    expect(keeper.game.locator("#mute")).to_have_attribute("aria-pressed", "true")
    assert keeper.record() == cut(QUICK_WIN, 0)
