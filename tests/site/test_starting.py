"""The wait for Python, and starts that go wrong."""

import pytest
from playwright.sync_api import expect

from lantern_clash import Duel
from lantern_clash.lab.arena.duels import cut
from tests.browser.timers import HOLD_LOADING
from tests.duels import QUICK_WIN, near_end

SAFARI = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = "Macintosh; Intel Mac OS X 10_15_7"
# Every wasm-GC instruction begins with 0xFB. The interpreter has none, and comes as a stream.
COUNT_GC_MODULES = """
  window.compiled = 0;
  const { compile, Module } = WebAssembly;
  const counted = (bytes) => ((compiled += new Uint8Array(bytes).includes(0xfb)), bytes);
  WebAssembly.compile = (bytes) => compile(counted(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(counted(bytes)) });
"""
FOREIGN_SCRIPT = """async () => {
  Promise.reject(new Error("Not the game's"));
  const empty = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  const response = new Response(empty, { headers: { "Content-Type": "application/wasm" } });
  await new Promise((heard) => addEventListener("unhandledrejection", heard));
  return Object.keys((await WebAssembly.instantiateStreaming(response)).instance.exports);
}"""


MODULES_RUN = """
from types import ModuleType
answer = [name for name, it in sys.modules.items() if type(it) is ModuleType]
"""
CAN_WAIT = {
    f"lantern_clash.{name}"
    for name in (
        "moth.network", "names", "review.findings", "review.hints", "page.saves.importing",
        "page.wire.links", "page.wire.replies", "page.flow.ending.posting", "page.views.ending",
        "page.flow.review.reviewing", "page.screen.review.panel", "page.screen.dialogs.book",
        "path.reading", "path.solving", "page.text.path", "page.screen.path.stop",
        "page.screen.path.map",
    )
}  # fmt: skip


def wasm_of(site):
    return next(name for name in site if name.endswith(".wasm.gzip"))


def test_the_intro_works_before_python_whatever_other_scripts_do(visit, server):
    keeper, held = visit(), []
    keeper.page.route("**/*.wasm.gzip", lambda route: held.append(route))
    with keeper.page.expect_request("**/*.wasm.gzip"):
        keeper.page.goto(f"{server.url}?seed=7", wait_until="commit")
    keeper.press("How to play")
    assert "Firefly Choir" in keeper.text("dialog[open]")
    keeper.press("Close")
    keeper.page.get_by_role("radio", name="Drowsy").check()
    keeper.press("Begin now")
    assert 0 < keeper.page.evaluate("document.querySelector('progress').position") < 1
    assert keeper.page.evaluate(FOREIGN_SCRIPT) == []
    held[0].continue_()
    keeper.expect(Duel.deal(7))
    assert keeper.record().temper == "drowsy"
    keeper.excuse("Not the game's")


def test_the_first_card_waits_for_no_other_code_and_that_needs_no_request(visit, server):
    keeper = visit(f"({HOLD_LOADING})()")
    keeper.open(f"{server.url}?seed=7")
    keeper.press("Begin now")
    keeper.expect(Duel.deal(7))
    assert CAN_WAIT.isdisjoint(keeper.python(MODULES_RUN))
    requests = list(keeper.requests)
    keeper.page.evaluate("tick()")
    assert CAN_WAIT.issubset(keeper.python(f"await loading{MODULES_RUN}"))
    assert keeper.requests == requests


@pytest.mark.parametrize(
    ("device", "fingers", "modules", "duel"),
    [
        ("iPhone; CPU iPhone OS 18_3 like Mac OS X", 5, 0, cut(QUICK_WIN, 0)),
        ("iPad; CPU OS 18_3 like Mac OS X", 5, 0, near_end(QUICK_WIN)),
        (MAC, 5, 0, near_end(QUICK_WIN)),
        (MAC, 0, 2, near_end(QUICK_WIN)),
    ],
    ids=["iPhone", "iPad", "iPad as a Mac", "Mac"],
)
def test_ios_compiles_no_wasm_gc_and_plays_to_the_end(
    visit, server, device, fingers, modules, duel
):
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {fingers} }});"
    keeper = visit(touch + COUNT_GC_MODULES, user_agent=SAFARI.format(device))
    keeper.open(f"{server.url}?pace=instant", duel)
    keeper.hurry()
    keeper.play(QUICK_WIN, len(duel.moves))
    assert keeper.page.evaluate("compiled") == modules


def test_an_error_in_our_own_scripts_fails_the_start_at_once(visit, host, built):
    [core] = (name for name in built if name.endswith("/core.js"))
    keeper = visit()
    keeper.open(host(built | {core: built[core] + b";Promise.reject(new Error('Ours'))"}).url)
    assert "stopped with an error: Ours" in keeper.text("#failure")
    keeper.errors.clear()


@pytest.mark.parametrize("fault", ["answered 404", "cut short", "something blocks it"])
def test_a_broken_start_names_its_cause_and_can_be_retried(visit, host, built, fault):
    keeper, hosted, wasm = visit(), host(dict(built)), wasm_of(built)
    if fault == "answered 404":
        del hosted.files[wasm]
    elif fault == "cut short":
        hosted.files[wasm] = built[wasm][:100_000]
    else:
        keeper.page.route("**/*.wasm.gzip", lambda route: route.abort(), times=1)
    keeper.open(hosted.url)
    assert fault in keeper.text("#failure") and "pyodide.asm.wasm" in keeper.text("#failure")
    hosted.files = built
    keeper.press("Try again")
    keeper.wait("html[data-phase=intro]")
    keeper.errors.clear()


def test_with_webassembly_switched_off_the_page_says_so(visit, server):
    keeper = visit("delete globalThis.WebAssembly")
    keeper.open(server.url)
    assert "WebAssembly, which is switched off" in keeper.text("#failure")


def test_opened_from_disk_the_page_says_what_to_do(visit, site):
    keeper = visit()
    keeper.open((site / "index.html").as_uri())
    expect(keeper.page.locator("#failure")).to_contain_text("cannot run straight from a disk")
    keeper.errors.clear()
