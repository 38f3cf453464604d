"""Compiles the Python in /job/in, and the standard modules it needs, into archives in /job/out.

Runs inside Pyodide. Most of a stock start is spent compiling the standard library; this does that
once, and leaves out every module that nothing imports.
"""

import ast
import codecs
import importlib.util
import json
import marshal
import os
import sys
import traceback
from collections.abc import Iterator

# What is imported above is shipped, so it is only what Pyodide needs anyway. Not pathlib.
GIVEN, MADE = "/job/in", "/job/out"
STDLIB = next(path for path in sys.path if path.endswith(".zip"))

# Codecs are imported by name when text is first decoded, so no import statement shows them.
CODECS = "ascii latin-1 cp437 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
# Likewise the modules that these functions import when they are first called.
IMPORTED_BY_CALL = {"strptime": "_strptime", "unescape": "html.entities"}
# The standard library imports these if it can, and does without them if it cannot.
OPTIONAL = "ssl.", "_ssl."


def read(name: str) -> bytes:
    with open(name, "rb") as file:  # noqa: PTH123
        return file.read()


def read_folder(top: str) -> dict[str, bytes]:
    paths = (f"{folder}/{name}" for folder, _, names in os.walk(top) for name in names)
    return {path: read(path) for path in paths}


os.chdir(GIVEN)
sys.path.remove("")  # Or the given packages could be imported.
PLAN = json.loads(read("plan.json"))


class RefuseRemovedModules:
    """An import hook. It raises no ImportError, since a library might catch that."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        if name in PLAN["removed modules"]:
            raise RuntimeError(f"The game needs {name}, which site/trim/unused.py removes.")


def imports(name: str, source: bytes) -> Iterator[str]:
    """Every dotted name that might be a module imported by this file, inside functions too."""
    for node in ast.walk(ast.parse(source, name)):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), names, 0):
                yield module
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Attribute(ast.Name("unicodedata"), function):
                yield f"unicodedata.{function}"
            case ast.Attribute(_, word) | ast.Name(word) if word in IMPORTED_BY_CALL:
                yield IMPORTED_BY_CALL[word]


def modules_needed_by(package: dict[str, bytes]) -> set[str]:
    """Imports what the package's code would, and names the standard files loaded so far."""
    sources = {name: content for name, content in package.items() if name.endswith(".py")}
    for name in sorted({each for item in sources.items() for each in imports(*item)}):
        top, _, rest = name.partition(".")
        if top == "unicodedata" and rest in PLAN["removed from unicodedata"]:
            raise RuntimeError(f"The game needs {name}, which site/trim/unused.py removes.")
        if top in {"pyodide", *sys.stdlib_module_names}:
            try:
                importlib.import_module(name)
            except ModuleNotFoundError:
                if not rest:  # With a dot it may be a function or a class.
                    raise
    prefix = f"{STDLIB}/"
    origins = (getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values())
    return {origin.removeprefix(prefix) for origin in origins if origin.startswith(prefix)}


def undocumented(name: str, source: bytes) -> ast.Module:
    """Classes keep their docstrings, as `dataclass` is slow to make one up."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def pack(archive: str, files: dict[str, bytes], optimize: int) -> None:
    """A zip that is not compressed: gzip does better on the whole, and the browser inflates it."""
    with zipfile.ZipFile(f"{MADE}/{archive}", "w") as packed:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                tree = content if optimize else undocumented(name, content)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
                name += "c"
                content = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            packed.writestr(zipfile.ZipInfo(name), content)  # Undated, so that builds repeat.


def standard(names: set[str]) -> dict[str, bytes]:
    with zipfile.ZipFile(STDLIB) as library:
        return {name: library.read(name) for name in names if not name.startswith(OPTIONAL)}


pyscript, game = read_folder("pyscript"), read_folder("lantern_clash")
for codec in CODECS.split():
    codecs.lookup(codec)
sys.meta_path.insert(0, RefuseRemovedModules)
traceback.format_exception(Exception())  # It imports more when it is first used.
at_start = modules_needed_by(pyscript | {"main.py": read("main.py")})
for_the_game = modules_needed_by(game) - at_start
sys.meta_path.remove(RefuseRemovedModules)

import zipfile  # noqa: E402 - Only now, so that it is not counted as needed.

if game:
    pack("imports.zip", standard(for_the_game), optimize=2)
    for package in sorted(PLAN["packages"], reverse=True):  # A subpackage before its parent.
        prefix = package.replace(".", "/") + "/"
        part = {name: game.pop(name) for name in list(game) if name.startswith(prefix)}
        # Not optimised, so that the game keeps its asserts in the browser as in the tests.
        pack(f"{package}.zip", part, optimize=0)
else:
    pack("stdlib.zip", standard(at_start) | pyscript, optimize=2)
