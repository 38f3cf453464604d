"""A Pyodide that has changed stops the build. No change to it can fail in silence."""

import copy

import pytest

from lantern_clash.site import runtime, trim
from lantern_clash.site.trim import glue, interpreter, ios, layout, library, unused, wasm
from lantern_clash.terminal import CommandError


def stops(reason=""):
    return pytest.raises(CommandError, match=f"Pyodide has changed: .*{reason}")


@pytest.mark.parametrize(
    "patch",
    [
        ios.without_error_marker,
        ios.without_trampoline,
        glue.without_table_search,
        lambda script: glue.without_unused_exports(script, ""),
        lambda script: glue.without_unused_libraries(script, "", set()),
        lambda script: trim.with_new_names(script.encode()),
    ],
)
def test_a_patch_to_javascript_must_find_its_place(patch):
    with stops():
        patch("export default function () {}")


@pytest.mark.parametrize(
    ("name", "reason"), [("os.py", "gone matches nothing"), ("gone.py", "there is no gone.py")]
)
def test_a_patch_to_python_must_find_its_place(monkeypatch, name, reason):
    monkeypatch.setattr(library, "PATCHES", {name: [("import gone", "")]})
    with stops(reason):
        library.patched((runtime.PYODIDE / "python_stdlib.zip").read_bytes())


def test_names_that_the_wasm_does_not_bear_out_are_refused(monkeypatch):
    stock = wasm.Module((runtime.PYODIDE / "pyodide.asm.wasm").read_bytes())
    code = {function: stock.mentions(function) for function in stock.bodies}
    stock.mentions = code.__getitem__  # Reading the code is most of a trim, so it is done once.
    stale = [
        ("MODULES", unused.MODULES | {"_gone"}, "no _gone to remove"),
        ("UNICODEDATA_FUNCTIONS", {"name", "gone"}, "no gone to remove"),
        ("UNICODEDATA_FUNCTIONS", {"category"}, "category searches in another way"),
        ("LIBRARIES", {"xz": ("adler32_z", "lzma_version_number")}, "no longer comes before"),
        ("TO_CHARS", "gone", "does not export gone"),
        ("TO_CHARS", "_Py_ctype_table", "of to_chars"),
    ]
    for name, value, reason in stale:
        module = copy.copy(stock)
        module.memory, module.bodies = stock.memory.copy(), stock.bodies.copy()
        with monkeypatch.context() as patch, stops(reason):
            patch.setattr(unused, name, value)
            interpreter.trim(module, wanted_exports=set())
    with stops("kept code uses .* the variables of _ctypes"):
        interpreter.trim(stock, wanted_exports={"PyInit__ctypes"})


def test_a_table_ends_where_kept_code_could_read():
    kept = wasm.Mentions(indexed={1001, 3001}, numbers={2100})
    stray = 512
    assert layout.own_tables("", {stray, 1600, 2400}, kept) == [
        range(1600, 2100),
        range(2400, 3001),
    ]


def test_variables_are_followed_through_pointers_and_none_may_point_in_from_outside():
    code = {1: wasm.Mentions(numbers={120, 128}), 2: wasm.Mentions(numbers={100, 160})}
    words = dict.fromkeys(range(100, 200, 4), 0) | {124: 140}
    assert layout.own_variables("a part", range(1, 2), code, words) == range(120, 140)
    with stops(r"the variables at \[180\] point into those of a part"):
        layout.own_variables("a part", range(1, 2), code, words | {180: 132})
