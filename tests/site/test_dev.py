"""`lantern-clash dev`, run from a copy of the checkout, so that a test can save files in it."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from lantern_clash.lab.arena.duels import cut
from lantern_clash.site.checkout import NPM, ROOT
from tests.duels import WIN

DEV = sys.executable, "-m", "lantern_clash", "dev", "--port", "0", "--no-open", "--data", "scores"
WEB = httpx.Client(timeout=60, trust_env=False)


def copy_package(folder):
    """Returns an environment that runs the copy, and in which there is no Node."""
    shutil.copytree(ROOT / "py", folder / "py")
    return os.environ | {"PATH": "", "PYTHONPATH": str(folder / "py")}


@pytest.fixture
def url(tmp_path):
    shutil.copytree(ROOT / "static", tmp_path / "static")
    for name in "index.html", "package.json", "pyscript.toml":
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(NPM)
    options = {"cwd": tmp_path, "env": copy_package(tmp_path), "text": True}
    with subprocess.Popen(DEV, stdout=subprocess.PIPE, **options) as serving:
        try:
            yield re.search(r"http\S+", serving.stdout.readline())[0]
        finally:
            serving.terminate()


def save(path, text):
    """All at once, or the page might load the file half written."""
    draft = path.with_name(".draft")
    draft.write_text(text, "utf-8")
    draft.replace(path)


@contextmanager
def reloading(keeper):
    with keeper.page.expect_event("load"):
        yield
    keeper.wait("html:not([data-phase=loading])")


def test_a_duel_outlasts_a_syntax_error_and_its_mending(url, visit, tmp_path):
    keeper = visit(service_workers="allow")
    keeper.page.set_default_timeout(120_000)  # Stock Pyodide compiles all that it imports.
    calls = [n for n, duel in enumerate(WIN.positions()) if duel.turn == "keeper"]
    start, saved_at = calls[-8], calls[-4]
    keeper.open(f"{url}?pace=instant", cut(WIN, start))
    keeper.play(cut(WIN, saved_at), start)

    # The shipped game would not run this module until after its start.
    module = tmp_path / "py/lantern_clash/page/flow/ending/posting.py"
    source = module.read_text("utf-8")
    place = f'lantern_clash/page/flow/ending/posting.py", line {source.count(chr(10)) + 1}'
    with reloading(keeper):
        save(module, source + "def oops(:\n")
    for words in place, "def oops(:", "SyntaxError":
        expect(keeper.page.locator("#failure")).to_contain_text(words, use_inner_text=True)
    keeper.excuse("SyntaxError")

    listener = "__import__('js').window.onhelp = lambda: 1 // 0"
    with reloading(keeper):
        save(module, f"{source}{listener}\n")
    with keeper.page.expect_event("pageerror") as raised:
        keeper.page.evaluate("setTimeout(onhelp)")
    assert f"{place}, in <lambda>\n    {listener}\n" in raised.value.message
    keeper.excuse("ZeroDivisionError")

    keeper.play(WIN, saved_at)
    keeper.post("Оля")
    expect(keeper.page.locator("#posting-status")).to_contain_text("Your rank is 1.")
    assert keeper.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert all(each.startswith((url, "blob:")) for each in keeper.requests)
    assert not (tmp_path / "build").exists()


def test_each_kind_of_save_is_noticed_and_served(url, tmp_path):
    def version():
        """A page carries the version that it was made from, and reloads once that is old."""
        current = WEB.get(f"{url}version").text
        assert f'data-version="{current}"' in WEB.get(url).text
        return current

    for name, old, new, served in [
        ("static/css/forced-colours.css", "{", "{ --new: 1;", "css/forced-colours.css"),
        ("static/main.py", "main()", "main()  # New.", "main.py"),
        ("static/art/spark.svg", "<svg", "<svg id='new'", "art.css"),
        ("static/html/book.html", "<dialog", "<dialog data-new", ""),
        ("py/lantern_clash/engine/cards.py", "Pell", "Newcomer", ""),  # In How to play.
    ]:
        before = version()
        assert new not in WEB.get(url + served).text
        save(tmp_path / name, (tmp_path / name).read_text("utf-8").replace(old, new))
        assert version() != before
        assert new in WEB.get(url + served).text

    save(tmp_path / "index.html", "<html>")
    assert version() and "The build expects to find {{" in WEB.get(url).text


def test_away_from_a_clone_it_says_where_to_run_it(tmp_path):
    done = subprocess.run(DEV, cwd=tmp_path, env=copy_package(tmp_path), capture_output=True)
    assert done.returncode == 1
    assert done.stderr.endswith(b"In a clone, run `python3 run.py dev`.\n")
