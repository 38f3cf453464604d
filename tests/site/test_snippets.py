"""Each way to embed the game that the docs show, as printed, from another site."""

import re
import shlex
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect

from lantern_clash import Duel
from lantern_clash.cli import main
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.browser import serve
from lantern_clash.page.text.posting import FAILURES
from lantern_clash.page.wire.links import to_deal, to_watch
from lantern_clash.site.checkout import ROOT
from tests.duels import QUICK_WIN
from tests.languages import speaking


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


TO_A_SERVICE, THROUGH_THE_HOST = blocks("hosting.md", "sh")
[SNIPPET], [POSTING_SNIPPET] = blocks("owner.md", "html"), blocks("hosting.md", "html")
PLAIN_IFRAME = SNIPPET.partition("<script")[0]
# What Netlify is left with after the owner's steps, with our own service in its Function's place.
OWNERS_STEPS = "lantern-clash build site --leaderboard api/scores"
ARCADE_PAGE = "https://arcade.example/games/lantern-clash"
LAST_MOVE = max(
    n for n, duel in enumerate(QUICK_WIN.positions()) if duel.turn == "keeper" and not duel.winner
)
HEADER = """<!doctype html><link rel=icon href=data:,>
<meta name=viewport content=width=device-width>
<body style="margin: 0"><header style="height: 114px">The Vale Arcade</header>"""


@pytest.fixture
def set_up(visit, host, tmp_path, monkeypatch):
    """Only the docs' example addresses are changed, for three servers on this machine."""
    monkeypatch.chdir(tmp_path)
    for folder in "site", "scores":
        (tmp_path / folder).mkdir()
    arcade = host({})
    origin = f"http://localhost:{arcade.server.port}"

    def follow(command, snippet, link="", **variables):
        game = stack.enter_context(serve(tmp_path / "site", tmp_path))
        scores = stack.enter_context(serve(tmp_path, tmp_path / "scores", [origin, game.origin]))

        def here(text):
            for name, real in ("arcade", origin), ("game", game.origin), ("scores", scores.origin):
                text = text.replace(f"https://{name}.example", real)
            return text

        for name, value in variables.items():
            monkeypatch.setenv(name, here(value))
        assert main(shlex.split(here(command))[1:]) == 0
        arcade.files["games/lantern-clash"] = (HEADER + here(snippet)).encode()
        arcade.files["_headers"] = b"/*\n  Content-Type: text/html\n"
        duel = {} if link else saves.unfinished(cut(QUICK_WIN, LAST_MOVE))
        keeper = visit(saves.planting(saves.settings(pace="instant") | duel))
        keeper.arcade_page, keeper.game_url = here(ARCADE_PAGE), game.url
        keeper.page.goto(keeper.arcade_page + link)
        enter_frame(keeper)
        return keeper

    with ExitStack() as stack:
        yield follow


def enter_frame(keeper):
    keeper.game = keeper.page.wait_for_selector("iframe").content_frame()
    keeper.wait("html[data-phase]:not([data-phase=loading])")


def win_and_post(keeper, start=LAST_MOVE):
    keeper.hurry()
    keeper.play(QUICK_WIN, start)
    keeper.post("Оля")
    return keeper.game.locator("#posting-status")


def test_the_owners_steps_give_a_frame_that_fits_takes_links_and_posts(set_up):
    keeper = set_up(
        OWNERS_STEPS,
        SNIPPET,
        to_deal(QUICK_WIN),
        LANTERN_CLASH_ARCADE_PAGE=ARCADE_PAGE,
        LANTERN_CLASH_CARD_GAME="https://arcade.example/tcg",
    )
    page = keeper.page
    keeper.press("Play this deal")
    keeper.expect(Duel.deal(QUICK_WIN.seed))
    assert page.url == keeper.arcade_page
    for width, height in (390, 844), (1280, 720):
        page.set_viewport_size({"width": width, "height": height})
        for part in keeper.game.locator("[data-zone=hand]"), page.get_by_text("Full screen"):
            expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.locator("iframe")).to_have_css("border-top-width", "0px")

    expect(win_and_post(keeper, start=0)).to_contain_text("Your rank is 1.")
    [entry] = httpx.get(f"{keeper.game_url}api/scores", trust_env=False).json()["entries"]
    assert entry["name"] == "Оля"
    expect(keeper.game.locator("[data-link=card-game]").first).to_have_attribute(
        "href", re.compile("/tcg$")
    )
    keeper.press("Close")
    keeper.press("More")
    page.context.set_offline(True)
    keeper.game.click("#more [data-link=board]")
    expect(keeper.game.locator("#banner-text")).to_contain_text("You are offline")
    expect(keeper.game.locator("dialog[open]")).to_have_count(0)
    assert page.context.pages == [page]
    page.context.set_offline(False)

    page.goto(keeper.arcade_page + to_watch(QUICK_WIN))
    review = page.frame_locator("iframe").locator("html")
    expect(review).to_have_attribute("data-screen", "review", timeout=30_000)
    assert page.url == keeper.arcade_page
    page.get_by_text("Full screen").click()
    page.wait_for_function("document.fullscreenElement?.tagName === 'IFRAME'")


@pytest.mark.parametrize(
    ("bar", "height"),
    [
        ("position: sticky; top: 0", 640),
        ("position: fixed; top: 0; width: 100%", 640),
        ("position: fixed; bottom: 0; width: 100%", 640),
        ("position: fixed; top: 0; width: 80px", 720),
        ("position: static", 720),
    ],
)
def test_the_frame_fits_between_bars_that_stay_on_the_screen(visit, host, built, bar, height):
    around = f'{HEADER}<nav style="height: 80px; {bar}"></nav><div style="height: 900px"></div>'
    arcade = host({"embed.js": built["embed.js"], "index.html": b""})
    snippet = SNIPPET.replace("https://game.example/", arcade.url)
    arcade.files["arcade.html"] = (around + snippet).encode()
    page = visit(viewport={"width": 1280, "height": 720}).page
    page.goto(f"{arcade.url}arcade.html")
    expect(page.locator("iframe")).to_have_css("height", f"{height}px")


@pytest.mark.parametrize(
    ("command", "snippet"),
    [(TO_A_SERVICE, PLAIN_IFRAME), (THROUGH_THE_HOST, POSTING_SNIPPET)],
    ids=["a plain iframe and a service", "through the host"],
)
def test_a_score_is_posted(set_up, command, snippet):
    keeper = set_up(command, snippet)
    expect(win_and_post(keeper)).to_contain_text("Your rank is 1.")


def test_a_host_that_is_not_listening_is_named(set_up):
    keeper = set_up(THROUGH_THE_HOST, SNIPPET)
    keeper.python(
        "import lantern_clash.page.screen.browser.host as h\nh.SILENCE_SECONDS = answer = 0"
    )
    expect(win_and_post(keeper)).to_contain_text(FAILURES["host not listening"]())


def test_a_host_that_cannot_reach_its_leaderboard_says_so_in_the_players_language(set_up):
    keeper = set_up(THROUGH_THE_HOST, POSTING_SNIPPET)
    keeper.page.route("**/api/scores", lambda route: route.abort())
    keeper.hurry()
    keeper.play(QUICK_WIN, LAST_MOVE)
    keeper.press("Post score")
    keeper.game.select_option("#menu select", "es", force=True)
    keeper.wait("html[lang=es]")
    keeper.game.click("#post")
    with speaking("es"):
        expect(keeper.game.locator("#posting-status")).to_contain_text(FAILURES["unreachable"]())
    keeper.excuse("net::ERR_FAILED")
