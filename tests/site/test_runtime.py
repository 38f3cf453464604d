"""The trimmed Pyodide: what is gone raises ImportError, and all else works as it did."""

import gzip
import json
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

from lantern_clash.site import files, runtime
from lantern_clash.site.checkout import NPM, ROOT
from lantern_clash.site.trim import glue, interpreter, unused
from lantern_clash.terminal import CommandError

HERE = Path(__file__).with_name("in_runtime")
PURE_TESTS = ["tests/engine", "tests/moth", "tests/page"]
# These start processes, build the site, or are wholly Hypothesis's.
NATIVE_ONLY = ["moth/test_lab.py", "page/test_actions.py", "page/test_any_order.py"]

IMPORT_EVERY_BUILT_IN = """
import importlib, json, sys

def imports(name):
    try:
        return bool(importlib.import_module(name))
    except ImportError:
        return False

print(json.dumps([name for name in {*sys.builtin_module_names, *%r} if not imports(name)]))
"""
# The tables beside those that are zeroed, read for every character.
FINGERPRINT = """
import math, unicodedata as u, zlib

text = "".join(map(chr, [*range(0x20000), *range(0x2F800, 0x2FA20)]))
facts = [u.normalize(form, text) for form in ("NFC", "NFKC", "NFD", "NFKD")]
facts += [text.casefold(), text.upper(), u.ucd_3_2_0.normalize("NFKC", text)]
for fact in u.category, u.bidirectional, u.combining, u.east_asian_width, u.decomposition:
    facts.append(list(map(fact, text)))
for function in math.exp, math.log, math.sin, math.tanh, math.erf, math.gamma, math.sqrt:
    facts.append([function(number / 7) for number in range(1, 1000)])
print(zlib.crc32(zlib.compress(ascii(facts).encode(), 1)))
"""


@pytest.fixture(scope="module")
def trimmed(tmp_path_factory, site):
    """The site's own wasm and JavaScript. Only the standard library is larger, for pytest."""
    folder = tmp_path_factory.mktemp("pyodide")
    [shipped] = site.glob("assets/pyodide-*")
    taken = {
        "pyodide.asm.wasm": gzip.decompress((shipped / "pyodide.asm.wasm.gzip").read_bytes()),
        "pyodide.asm.mjs": (shipped / "pyodide.asm.js").read_bytes(),
    }
    files.write(runtime.trimmed_pyodide() | taken, folder)
    return folder


def run_in(pyodide, code, *folders):
    command = "node", HERE / "run.mjs", pyodide, code, *folders
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-2000:]
    return done.stdout


def test_the_pure_tests_pass_inside_it(trimmed):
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
    assert int(re.search(r"(\d+) passed", run_in(trimmed, code, *folders))[1]) > 250


def test_only_the_removed_modules_fail_to_import(trimmed):
    failed = json.loads(run_in(trimmed, IMPORT_EVERY_BUILT_IN % [*unused.MODULES]))
    assert set(failed) == unused.MODULES


def test_text_and_numbers_come_out_as_in_stock_pyodide(trimmed):
    assert int(run_in(trimmed, FINGERPRINT)) == int(run_in(runtime.PYODIDE, FINGERPRINT))


@pytest.mark.parametrize("line", ["import sqlite3", "import unicodedata; unicodedata.name('a')"])
def test_a_game_that_needs_what_was_removed_does_not_build(line):
    with pytest.raises(
        CommandError, match=r"The game needs \S+, which site/trim/unused.py removes"
    ):
        runtime.game({"__init__.py": line.encode()})


def test_another_pyodide_does_not_build():
    with pytest.raises(CommandError, match=r"docs/runtime\.md"):
        interpreter.read((runtime.PYODIDE / "pyodide.asm.wasm").read_bytes() + b"\0")
    with pytest.raises(CommandError, match="Pyodide has changed"):
        glue.without_unused_exports("export default function () {}", "")


def test_the_licences_name_every_package_inside_pyscript(built):
    maps = (NPM / "@pyscript/core/dist").glob("core-*.js.map")
    sources = " ".join(each for path in maps for each in json.loads(path.read_bytes())["sources"])
    inside = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)", sources))
    titles = set(re.findall(r"(?m)^([^,\n]+).*\n={72}$", built["licences.txt"].decode()))
    assert inside and inside | {"Python", "Pyodide", "musl", "zlib", "Unicode"} <= titles
