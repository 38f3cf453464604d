"""Python for the browser: Pyodide and PyScript cut down to what is used, and the compiled game."""

import json

from lantern_clash.site import files
from lantern_clash.site.checkout import NPM, ROOT, run_script
from lantern_clash.site.files import Files

PYODIDE = NPM / "pyodide"
PYSCRIPT = NPM / "@pyscript" / "core"

# The modules and packages of lantern_clash that are sent to the browser.
FOR_THE_BROWSER = {"__init__", "daily", "engine", "moth", "names", "page", "referee", "review"}
BUILD_TIME_ONLY = "page/text/howto.py"


def pyodide() -> Files:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    loader = (PYODIDE / "pyodide.mjs").read_bytes()
    # Many file servers do not know .mjs, and browsers refuse a module of the wrong type.
    renamed = {"pyodide.asm.mjs": "pyodide.asm.js", "python_stdlib.zip": "stdlib.bin"}
    return {
        "pyodide.js": files.fill(loader, renamed),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        **run_script("pack.mjs", _pyscript_sources()),
    }


def pyscript() -> Files:
    """Its core, and the chunks that it loads even with every plugin turned off."""
    paths = (
        path
        for pattern in ("core.js", "core-*.js", "error-*.js", "toml-*.js")
        for path in sorted((PYSCRIPT / "dist").glob(pattern))
    )
    chunks = {path.name: path.read_bytes() for path in paths}
    core = b"".join(content for name, content in chunks.items() if name.startswith("core"))
    return {
        name: content
        for name, content in chunks.items()
        if name == "core.js" or name.encode() in core
    }


def game_sources() -> Files:
    package = files.read(ROOT / "py" / "lantern_clash")
    return {
        name: content
        for name, content in package.items()
        if name.partition("/")[0].removesuffix(".py") in FOR_THE_BROWSER and name != BUILD_TIME_ONLY
    }


def game(sources: Files) -> Files:
    """`game.bin`, and in `imports.bin` the standard modules that only the game needs."""
    return run_script("pack.mjs", _pyscript_sources() | files.under("lantern_clash", sources))


def _pyscript_sources() -> Files:
    return files.under("pyscript", files.read(PYSCRIPT / "src" / "stdlib" / "pyscript"))
