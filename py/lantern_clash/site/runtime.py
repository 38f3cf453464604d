"""Python for the browser: Pyodide and PyScript cut down to what is used, and the compiled game."""

import gzip
import json
import sys
import tomllib
from pathlib import Path, PurePosixPath

from lantern_clash.site import files, trim
from lantern_clash.site.checkout import NPM, ROOT, SCRIPTS, cached, run_script
from lantern_clash.site.files import Files
from lantern_clash.site.trim import unused

PYODIDE = NPM / "pyodide"
PYODIDE_FILES = (*trim.RENAMED, "pyodide-lock.json")
PYSCRIPT = NPM / "@pyscript" / "core"
MAIN = ROOT / "static" / "main.py"

# The modules and packages of lantern_clash that are sent to the browser.
FOR_THE_BROWSER = {
    "__init__",
    "daily",
    "engine",
    "moth",
    "names",
    "page",
    "path",
    "phrases",
    "review",
}

UNTRIMMED = (
    "Warning: the trim has not been tested on this Pyodide's wasm, so it is shipped whole, and "
    "a first visit is about 2 MB larger.\nIts SHA-256 is {}. See docs/runtime.md."
)


def pyodide() -> Files:
    """As the site has it."""
    if (wasm := trim.sha256(_stock()["pyodide.asm.wasm"])) not in unused.TESTED_WASMS:
        print(UNTRIMMED.format(wasm), file=sys.stderr)

    def pack() -> Files:
        own_files = trimmed_pyodide()
        made = own_files | {
            "pyodide.mjs": trim.with_new_names(own_files["pyodide.mjs"]),
            "python_stdlib.zip": _compile({})["stdlib.zip"],
        }
        return _gzipped({trim.RENAMED.get(name, name): body for name, body in made.items()})

    scripts = {path.name: path.read_bytes() for path in (MAIN, *SCRIPTS.glob("pack.*"))}
    return cached("pyodide", _recipe() | scripts, pack)


def trimmed_pyodide() -> Files:
    """Under its own file names, and with the standard library whole and in source."""

    def make() -> Files:
        return trim.trimmed(_stock(), b"".join(pyscript().values()).decode())

    return cached("trimmed", _recipe(), make)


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
        if name.partition("/")[0].removesuffix(".py") in FOR_THE_BROWSER
    }


def game(sources: Files) -> Files:
    """The game's archives, and in imports.zip the standard modules that only the game needs."""
    made = _compile(files.under("lantern_clash", sources))
    return _gzipped({name: made[f"{content}.zip"] for name, content in archives().items()})


def archives() -> dict[str, str]:
    """From pyscript.toml: each archive's file, and its package or else "imports"."""
    listed = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))["files"]
    return {name.removeprefix("./"): PurePosixPath(place).stem for name, place in listed.items()}


def _compile(sources: Files) -> Files:
    plan = {
        "packages": [content for content in archives().values() if content != "imports"],
        "removed modules": sorted(unused.MODULES),
        "removed from unicodedata": sorted(unused.UNICODEDATA_FUNCTIONS),
    }
    given = {
        "python_stdlib.zip": trimmed_pyodide()["python_stdlib.zip"],
        "main.py": MAIN.read_bytes(),
        "plan.json": json.dumps(plan).encode(),
        **files.under("pyscript", files.read(PYSCRIPT / "src" / "stdlib" / "pyscript")),
    }
    return run_script("pack.mjs", given | sources)


def _gzipped(contents: Files) -> Files:
    """The build compresses the large files, as many hosts would send them as they are.

    They are not named .gz, which some hosts send as an encoding, so that the browser inflates it.
    """
    return {
        name: gzip.compress(content, mtime=0) if name.endswith(".gzip") else content
        for name, content in contents.items()
    }


def _stock() -> Files:
    return {name: (PYODIDE / name).read_bytes() for name in PYODIDE_FILES}


def _recipe() -> Files:
    """All on which the trimmed Pyodide depends."""
    others = {path.name: path.read_bytes() for path in (Path(__file__), SCRIPTS / "shake.mjs")}
    return files.read(Path(trim.__file__).parent) | others | _stock()
