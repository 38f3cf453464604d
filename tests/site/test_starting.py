"""The wait for Python, and starts that go wrong."""

import pytest
from playwright.sync_api import expect

from lantern_clash import Duel


def wasm_of(site):
    return next(name for name in site if name.endswith(".wasm.gzip"))


def test_the_intro_works_before_python_and_begin_now_is_remembered(visit, server):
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
    held[0].continue_()
    keeper.expect(Duel.deal(7))
    assert keeper.record().temper == "drowsy"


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
