"""The shipped Pyodide: what is gone raises ImportError, and all else works as it did."""

import gzip
import io
import json
import re
import subprocess
import sysconfig
import zipfile
from pathlib import Path

import pytest

from lantern_clash.site import files, runtime
from lantern_clash.site.checkout import NPM, ROOT
from lantern_clash.site.trim import unused
from lantern_clash.terminal import CommandError

HERE = Path(__file__).with_name("in_runtime")
PURE_TESTS = ["tests/engine", "tests/moth", "tests/page"]
# These start processes, build the site, or are wholly Hypothesis's.
NATIVE_ONLY = ["moth/test_lab.py", "page/test_buttons.py", "page/test_any_order.py"]


def unzipped(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def for_node(folder, *, whole_library=False):
    """Writes the site's own Pyodide, inflated. Its library can be filled up from the source."""
    shipped = {
        name: gzip.decompress(content) if name.endswith(".gzip") else content
        for name, content in runtime.pyodide().items()
    }
    files.write(shipped | {"package.json": b'{"type": "module"}'}, folder)
    (folder / "pyodide.js").rename(folder / "pyodide.mjs")
    if whole_library:
        with zipfile.ZipFile(folder / "stdlib.zip.gzip", "a") as library:
            compiled = set(library.namelist())
            for name, source in unzipped(runtime.trimmed_pyodide()["python_stdlib.zip"]).items():
                if f"{name}c" not in compiled:
                    library.writestr(name, source)
    return folder


def run_in(pyodide, code, *folders, flags=("--liftoff-only",)):
    """By default Node does not optimise the wasm, which a short run would not win back."""
    command = "node", *flags, HERE / "run.mjs", pyodide, code, *folders
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-2000:]
    return done.stdout


def test_the_pure_tests_pass_inside_it(tmp_path):
    packages = sysconfig.get_path("purelib")
    options = ["-q", "--noconftest", "--capture=sys", "--assert=plain"]
    options += ["-p", "no:cacheprovider", "-p", "no:faulthandler", "--disable-plugin-autoload"]
    options += [f"--ignore=tests/{name}" for name in NATIVE_ONLY]
    code = f"""
import os, sys
sys.dont_write_bytecode = True
sys.path += {[str(ROOT / "py"), str(HERE), packages]}
os.chdir({str(ROOT)!r})
import stand_ins, pytest
assert pytest.main({options + PURE_TESTS}) == 0
"""
    folders = [ROOT] if Path(packages).is_relative_to(ROOT) else [ROOT, packages]
    printed = run_in(for_node(tmp_path, whole_library=True), code, *folders, flags=())
    assert int(re.search(r"(\d+) passed", printed)[1]) > 250


def test_it_differs_from_stock_pyodide_only_by_what_was_removed(tmp_path):
    survey = (HERE / "survey.py").read_text("utf-8")
    stock = json.loads(run_in(runtime.PYODIDE, survey))
    trimmed = json.loads(run_in(for_node(tmp_path, whole_library=True), survey))
    assert set(stock["modules"]) ^ set(trimmed["modules"]) == unused.MODULES
    assert set(stock["unicodedata"]) ^ set(trimmed["unicodedata"]) == unused.UNICODEDATA_FUNCTIONS
    assert stock["names"] == ["*", r"\N{SNOWMAN}"]
    assert trimmed["names"] == ["\N{REPLACEMENT CHARACTER}", r"\u2603"]
    assert trimmed["checksum"] == stock["checksum"]
    assert trimmed["traceback"] == stock["traceback"]


def test_an_untested_wasm_is_shipped_whole_with_a_warning_and_runs(tmp_path, monkeypatch, capsys):
    runtime.pyodide()
    assert capsys.readouterr().err == ""
    other = {name: (runtime.PYODIDE / name).read_bytes() for name in runtime.PYODIDE_FILES}
    other["pyodide.asm.wasm"] += b"\0\2\1x"  # An empty custom section, named x.
    files.write(other, tmp_path / "npm")
    monkeypatch.setattr(runtime, "PYODIDE", tmp_path / "npm")

    shipped = for_node(tmp_path / "site")
    assert re.match(r"(?s)Warning: .* shipped whole.* \w{64}\b", capsys.readouterr().err)
    assert (shipped / "pyodide.asm.wasm.gzip").read_bytes() == other["pyodide.asm.wasm"]
    assert run_in(shipped, "import _sqlite3; print(6 * 7)") == "42\n"


def test_the_library_is_compiled_with_pyscript_and_without_what_was_patched_out():
    library = unzipped(gzip.decompress(runtime.pyodide()["stdlib.zip.gzip"]))
    assert {"pyscript/events.pyc", "pyscript/web.pyc"} <= library.keys()
    assert all(name.endswith(".pyc") for name in library)
    assert not {"logging/__init__.pyc", "socket.pyc", "zipfile/__init__.pyc"} & library.keys()


def test_the_library_has_what_reporting_an_error_needs(tmp_path):
    code = "import sys, traceback; traceback.print_exception(KeyError(7), file=sys.stdout)"
    assert run_in(for_node(tmp_path), code) == "KeyError: 7\n"


@pytest.mark.parametrize("line", ["import sqlite3", "import unicodedata; unicodedata.name('a')"])
def test_a_game_that_needs_what_was_removed_does_not_build(line):
    with pytest.raises(
        CommandError, match=r"The game needs \S+, which site/trim/unused.py removes"
    ):
        runtime.game({"__init__.py": line.encode()})


def test_an_archive_that_is_fetched_while_python_starts_can_still_fail_the_start(visit, server):
    keeper = visit()
    keeper.page.route("**/game-*.zip.gzip", lambda route: route.fulfill(status=404))
    keeper.open(server.url)
    assert "answered 404 for game-" in keeper.text("#failure")
    keeper.errors.clear()


def test_the_licences_name_every_package_inside_pyscript(built):
    maps = (NPM / "@pyscript/core/dist").glob("core-*.js.map")
    sources = " ".join(each for path in maps for each in json.loads(path.read_bytes())["sources"])
    inside = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)", sources))
    titles = set(re.findall(r"(?m)^([^,\n]+).*\n={72}$", built["licences.txt"].decode()))
    assert inside and inside | {"Python", "Pyodide", "musl", "zlib", "Unicode"} <= titles
