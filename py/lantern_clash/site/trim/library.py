"""Changes to Pyodide's Python, each of which spares the start some imports that a page cannot use.

node/pack.py ships only what is still imported, so importing the rest raises `ImportError`.
"""

import io
import zipfile

from lantern_clash.site.trim.patching import replace_all

# For each file: a pattern, and what takes its place.
PATCHES = {
    # Sockets, processes and threads do not exist in a page, and Pyodide has its own event loop.
    "asyncio/__init__.py": [
        (r"from \.(base_events|protocols|streams|subprocess|threads|transports) .*\n", ""),
        (r"(?s)__all__ = \(base_events.*", ""),
    ],
    "asyncio/events.py": [
        (r"import (socket|subprocess)\n", ""),
        (r"=(socket\.(AF_UNSPEC|AI_PASSIVE)|subprocess\.PIPE)", "=None"),  # In abstract methods.
    ],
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
    # PyScript imports html for `escape`. Only `unescape` needs the 2,000 named entities.
    "html/__init__.py": [
        (r"from html\.entities import html5 as _html5\n", ""),
        (r"(def _replace_charref\(s\):\n)", r"\1    from html.entities import html5 as _html5\n"),
    ],
}

# Python runs a module of this name as it starts.
SITECUSTOMIZE = """
import functools, gc, zipimport

# Imports make little garbage, so looking for it only slows the start. main.py turns it back on.
gc.disable()
# zipimport reads each module twice running, the first time only to learn its file's name.
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)
"""


def patched(archive: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(archive)) as stock:
        sources = {name: stock.read(name) for name in stock.namelist()}
    for name, patches in PATCHES.items():
        for pattern, new in patches:
            sources[name] = replace_all(pattern, new, sources[name].decode()).encode()
    sources["sitecustomize.py"] = SITECUSTOMIZE.encode()

    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as written:
        for name, content in sources.items():
            written.writestr(zipfile.ZipInfo(name), content)  # Undated, so that builds repeat.
    return result.getvalue()
