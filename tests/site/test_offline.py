"""Offline play, updates, and neighbours on the same origin."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from lantern_clash import Record
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.bench.sizes import with_changed_game_code
from lantern_clash.site import build, bundle, files
from lantern_clash.site.checkout import ROOT
from lantern_clash.site.config import SiteConfig
from tests.duels import QUICK_WIN, WIN, finish, near_end

VERSION = "document.querySelector('meta[name=version]').content"
LOOK_FOR_UPDATE = """async () => {
  const worker = (await (await navigator.serviceWorker.ready).update()).installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
}"""
NEIGHBOUR = """async () => {
  localStorage.best = "theirs";
  await (await caches.open("their-game")).put("/theirs", new Response("theirs"));
}"""
KEPT_WITHOUT_THE_HEADER = """() => {
  caches.match(location.href).then((kept) => (self.fixed = !kept.headers.has("X-Frame-Options")));
  return self.fixed;
}"""
SAMPLES = ROOT / "tests" / "samples"
TURN_BEFORE, LAST_TURN = (
    [duel.round for duel in WIN.positions()].index(WIN.replay().round - ago) for ago in (1, 0)
)


@pytest.fixture
def keeper(visit):
    return visit(service_workers="allow")


def test_under_a_sub_path_of_a_plain_file_server_it_plays_on_once_that_has_stopped(
    keeper, built, tmp_path
):
    files.write(files.under("games/lantern clash", built), tmp_path)
    command = sys.executable, "-um", "http.server", "0", "--bind", "127.0.0.1", "-d", tmp_path
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as plain:
        try:
            url = (
                plain.stdout.readline().partition("(")[2].partition(")")[0] + "games/lantern clash/"
            )
            keeper.open(url)
            keeper.wait("html[data-offline]")
        finally:
            plain.kill()
    assert keeper.text("#offline") == "Ready to play offline."
    keeper.page.context.new_cdp_session(keeper.page).send("Network.clearBrowserCache")
    keeper.open(f"{url}?seed={QUICK_WIN.seed}&pace=instant")
    keeper.hurry()
    keeper.press("Begin now")
    keeper.play(QUICK_WIN)
    keeper.press("Review")
    keeper.wait("#chart path")  # Drawn once the review has thought.


def test_the_game_is_installable_and_a_return_visit_needs_nothing(keeper, host, built):
    hosted = host(built | {"_headers": b""})
    keeper.open(hosted.url)
    keeper.wait("html[data-offline]")
    devtools = keeper.page.context.new_cdp_session(keeper.page)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
    large = [name for name in hosted.asked if len(built.get(name, b"")) > 100_000]
    assert len(large) == len(set(large)) > 0  # Even in a private window, each comes once.
    hosted.asked.clear()
    keeper.reload()
    assert set(hosted.asked) <= {"sw.js"}


def test_an_update_arrives_whole_or_not_at_all_and_the_duel_goes_on(keeper, host, built):
    hosted, new = host(built), with_changed_game_code()
    keeper.open(f"{hosted.url}?pace=instant", cut(WIN, TURN_BEFORE))
    keeper.wait("html[data-offline]")
    old_version = keeper.page.evaluate(VERSION)
    keeper.play(cut(WIN, LAST_TURN), TURN_BEFORE)

    game = next(name for name in new if name.endswith(".zip.gzip") and name not in built)
    hosted.files = new | {game: new[game][:1000]}
    keeper.page.evaluate(LOOK_FOR_UPDATE)
    assert game in hosted.asked
    keeper.reload()
    assert keeper.page.evaluate(VERSION) == old_version

    keeper.page.evaluate(LOOK_FOR_UPDATE)  # The reload's own look must be over first.
    hosted.files = new
    keeper.page.evaluate(LOOK_FOR_UPDATE)
    assert keeper.page.evaluate(VERSION) == old_version
    keeper.expect(cut(WIN, LAST_TURN).replay())
    hosted.server.stop()
    keeper.reload()
    assert keeper.page.evaluate(VERSION) != old_version
    keeper.play(WIN, LAST_TURN)


def test_an_update_is_offered_between_duels_and_costs_one_load(keeper, host, built):
    hosted = host(built)
    keeper.open(f"{hosted.url}?pace=instant", near_end(WIN))
    keeper.wait("html[data-offline]")
    old_version = keeper.page.evaluate(VERSION)
    hosted.files = build.finish(bundle.load(), SiteConfig())
    keeper.reload()
    keeper.wait("html[data-update]")
    expect(keeper.page.get_by_role("button", name="Update now")).to_have_count(0)
    finish(keeper, WIN)
    hosted.server.stop()
    with keeper.page.expect_navigation():
        keeper.press("More")
    keeper.press("Update now")
    keeper.expect(WIN.replay())
    assert keeper.page.evaluate(VERSION) != old_version
    # In a tab whose console is not watched, as the browser looks for an icon for it, and fails.
    licences = keeper.page.context.new_page().goto(f"{hosted.url}licences.txt")
    assert licences.body() == built["licences.txt"]


def test_a_corrected_header_arrives_on_the_next_load_and_stays_offline(keeper, host, built):
    hosted = host(built | {"_headers": b"/*\n  X-Frame-Options: DENY\n"})
    keeper.open(hosted.url)
    keeper.wait("html[data-offline]")
    hosted.files = built
    keeper.page.reload(wait_until="commit")
    keeper.page.wait_for_function(KEPT_WITHOUT_THE_HEADER)
    hosted.server.stop()
    headers = keeper.page.reload().headers
    assert "x-frame-options" not in headers and "content-security-policy" in headers


def test_a_player_with_the_first_release_kept_gets_this_one_with_their_saves(keeper, host, built):
    """That release's own worker, keeping a stand-in for its page."""
    page = b"<link rel=icon href=data:,><meta name=version content=first></html>"
    old = {"index.html": page, "sw.js": (SAMPLES / "worker-1.js").read_bytes()}
    hosted = host(
        old
        | {"sw.js": old["sw.js"].replace(b"{{version}}", b"first").replace(b'"{{assets}}"', b"{}")}
    )
    keeper.page.goto(hosted.url)
    keeper.page.evaluate("navigator.serviceWorker.register('sw.js')")
    keeper.page.evaluate("navigator.serviceWorker.ready")
    saves = json.loads((SAMPLES / "saves-1.json").read_bytes())
    keeper.page.evaluate("(saves) => Object.assign(localStorage, saves)", saves)

    hosted.files = built
    keeper.page.evaluate(LOOK_FOR_UPDATE)
    hosted.server.stop()
    keeper.reload()
    saved = Record.from_dict(json.loads(saves["lantern-clash:duel"])["record"])
    assert keeper.record()._replace(moves=keeper.record().moves[: len(saved.moves)]) == saved


def test_nothing_of_a_neighbour_on_the_origin_is_changed_or_intercepted(keeper, host, built):
    hosted = host(built | {"other/index.html": b"<link rel=icon href=data:,>Another game"})
    page = keeper.page
    page.goto(f"{hosted.url}other/")
    page.evaluate(NEIGHBOUR)
    keeper.open(f"{hosted.url}?pace=instant", near_end(WIN))
    keeper.wait("html[data-offline]")
    finish(keeper, WIN)
    for button in "Menu", "For parents", "Erase", "Erase everything":
        keeper.press(button)
    assert not page.goto(f"{hosted.url}other/").from_service_worker
    keys = page.evaluate("Object.keys(localStorage)")
    assert [key for key in keys if not key.startswith("lantern-clash:")] == ["best"]
    assert page.evaluate("localStorage.best") == "theirs"
    assert page.evaluate("async () => (await caches.match('/theirs')).text()") == "theirs"
    assert page.evaluate("indexedDB.databases()") == []
