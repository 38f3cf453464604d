"""Changes to Pyodide's Python, each of which spares the start some work that a page cannot use.

node/pack.py ships only what is still imported, so importing the rest raises `ImportError`.
"""

import io
import zipfile

from lantern_clash.site.trim.patching import only_match, replace_all, require

# Sockets, processes and threads do not exist in a page, and Pyodide has its own event loop.
# `graph` only prints which task awaits which.
_ASYNCIO = "base_events", "graph", "protocols", "streams", "subprocess", "threads", "transports"

# For each file: a pattern, and what takes its place.
PATCHES = {
    "asyncio/__init__.py": [
        *((rf"from \.{name} import \*\n", "") for name in _ASYNCIO),
        (r'(?s)__all__ = \(base_events.*has no attribute \{name!r\}"\)\n\Z', ""),
    ],
    "asyncio/events.py": [
        (r"import socket\n", ""),
        (r"import subprocess\n", ""),
        (r"=socket\.[A-Z_]+", "=None"),  # In abstract methods.
        (r"=subprocess\.PIPE", "=None"),
    ],
    "asyncio/futures.py": [(r"import logging\n", ""), (r"logging\.DEBUG", "10")],
    # asyncio imports this for its exceptions. Only the futures of threads and processes log.
    "concurrent/futures/_base.py": [
        (r"import logging\n", ""),
        (r'LOGGER = logging\.getLogger\("concurrent\.futures"\)\n', ""),
        (r"LOGGER\.", '__import__("logging").getLogger("concurrent.futures").'),
    ],
    # _colorize makes dataclasses, which is slow. It can wait until there is an error to report.
    "traceback.py": [(r"import _colorize\n", ""), (r"\b_colorize\.", '__import__("_colorize").')],
    "pyodide/webloop.py": [
        (r"asyncio\.DefaultEventLoopPolicy", "asyncio.events._BaseDefaultEventLoopPolicy"),
    ],
    # The game loads no packages, so it needs no zipfile, shutil or tempfile. This is all that
    # Pyodide's JavaScript asks of the module as it starts.
    "pyodide/_package_loader.py": [
        (
            r"(?s)^.*def init_loaded_packages.*",
            "from collections import UserString\n"
            "from site import getsitepackages\n"
            "SITE_PACKAGES, DSO_DIR = UserString(getsitepackages()[0]), UserString('/usr/lib')\n"
            "def init_loaded_packages(): pass\n",
        ),
    ],
    # This works out a signature for the help() of each method of a JavaScript object.
    "_pyodide/docstring.py": [
        (r"(?s)    from inspect import _empty, signature\n.* \+ docstring\n\Z", '    return ""\n')
    ],
    # PyScript imports html for `escape`. Only `unescape` needs the 2,000 named entities.
    "html/__init__.py": [
        (r"from html\.entities import html5 as _html5\n", ""),
        (r"(def _replace_charref\(s\):\n)", r"\1    from html.entities import html5 as _html5\n"),
    ],
}

# Python runs a module of this name as it starts.
SITECUSTOMIZE = """
import gc, zipimport

# Imports make little garbage, so looking for it only slows the start. main.py turns it back on.
gc.disable()

# zipimport reads a module's code once more just to name its file, even if it is loaded lazily.
def get_filename(self, name):
    stem = zipimport._get_module_path(self, name)
    paths = (stem + suffix for suffix, _, _ in zipimport._zip_searchorder)
    return next(f"{self.archive}/{path}" for path in paths if path in self._get_files())

zipimport.zipimporter.get_filename = get_filename
"""


def patched(archive: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(archive)) as stock:
        sources = {name: stock.read(name) for name in stock.namelist()}
    for name, patches in PATCHES.items():
        require(name in sources, f"there is no {name}")
        for pattern, new in patches:
            sources[name] = replace_all(pattern, new, sources[name].decode()).encode()
    only_match(r"def get_filename\(self, fullname\):", sources["zipimport.py"].decode())
    sources["sitecustomize.py"] = SITECUSTOMIZE.encode()

    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as written:
        for name, content in sources.items():
            written.writestr(zipfile.ZipInfo(name), content)  # Undated, so that builds repeat.
    return result.getvalue()
