"""Builds the leaderboard's Netlify Function: the scripts in `netlify/`, Pyodide and the service."""

import importlib.util
import json
from pathlib import Path

from lantern_clash.site import files
from lantern_clash.site.checkout import NPM, ROOT, install_npm_packages, run_script
from lantern_clash.site.config import SiteConfig
from lantern_clash.site.files import Files
from lantern_clash.terminal import CommandError

SOURCE = ROOT / "netlify"  # It has npm packages of its own, which only a deploy or a test needs.
SCRIPTS = "scores.mjs", "published.mjs", "python.mjs"
# Pyodide as it is published, and not the browser's copy, which lacks hashlib among much else.
PYODIDE = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip"
LIBRARIES = "confusable_homoglyphs", "glin_profanity", "safetype", "typing_extensions", "zxcvbn"
NOT_FOR_THE_FUNCTION = "lab/", "page/", "review/", "site/"


def assemble(settings: SiteConfig) -> Files:
    if not SOURCE.is_dir():
        raise CommandError("The Netlify Function is built in a clone, with `python3 run.py build`.")
    install_npm_packages()
    install_npm_packages(SOURCE)
    app = files.under("app", _python_sources())
    inputs = {name: (SOURCE / name).read_bytes() for name in ("blobs.mjs", "package-lock.json")}
    made = run_script("function.mjs", app | inputs)
    runtime = {name: (NPM / "pyodide" / name).read_bytes() for name in PYODIDE.split()}
    function = {
        **{name: (SOURCE / name).read_bytes() for name in SCRIPTS},
        "blobs.mjs": made["blobs.mjs"],
        "built.json": _constants(settings),
        **files.under("runtime", runtime | app | {"memory.bin": made["memory.bin"]}),
    }
    return files.under("scores", function)


def _python_sources() -> Files:
    package = files.read(ROOT / "py" / "lantern_clash")
    wanted = {name: package[name] for name in package if not name.startswith(NOT_FOR_THE_FUNCTION)}
    sources = files.under("lantern_clash", wanted)
    for library in LIBRARIES:
        spec = importlib.util.find_spec(library)
        assert spec and spec.origin
        origin = Path(spec.origin)
        if spec.submodule_search_locations:
            sources |= files.under(library, files.read(origin.parent))
        else:
            sources[origin.name] = origin.read_bytes()
    return sources


def _constants(settings: SiteConfig) -> bytes:
    """All that the scripts know of the service. Variables in netlify.toml do not reach them."""
    # Imported late: run.py imports this module before the libraries are installed.
    from lantern_clash.leaderboard.posts import LARGEST_POST
    from lantern_clash.leaderboard.stores.blobs import published
    from lantern_clash.leaderboard.web import api

    origins = [*settings.arcade_origins, *settings.own_origins]
    constants = {
        "config": {"origins": origins, "names": settings.names},
        "path": api.PATH,
        "blank": published.blank(settings.names),
        "headersByOrigin": [(each, api.headers_for(each, origins)) for each in (None, *origins)],
        "unreachable": api.UNREACHABLE,
        "largestPost": LARGEST_POST,
    }
    return json.dumps(constants, indent=2).encode()
