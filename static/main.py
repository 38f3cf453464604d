"""What PyScript runs. It loads what the first card needs, and the rest once that is on show."""

import asyncio
import gc
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader
from types import ModuleType
from zipimport import zipimporter

# Pyodide starts on the least of the standard library. The rest of what the game imports is in a
# second archive, which also adds to packages that are already loaded.
IMPORTS = "/lib/imports.zip"
sys.path.append(IMPORTS)
for name, module in list(sys.modules.items()):
    if isinstance(path := getattr(module, "__path__", None), list):
        path.append(f"{IMPORTS}/{name.replace('.', '/')}")


class GameFinder:
    """An import hook. After `from package import module`, the module is run at its first use."""

    # The packages that pyscript.toml gives archives of their own.
    archives = frozenset(name.removesuffix(".zip") for name in os.listdir("/lib"))  # noqa: PTH208

    def __init__(self) -> None:
        self.found: list[str] = []

    def find_spec(
        self, name: str, path: list[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not name.startswith("lantern_clash"):
            return None
        if name in self.archives:
            parent_folder = name.rpartition(".")[0].replace(".", "/")
            spec = zipimporter(f"/lib/{name}.zip/{parent_folder}").find_spec(name)
        else:
            spec = PathFinder.find_spec(name, path)
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            self.found.append(name)
        return spec

    async def load_the_rest(self) -> None:
        """One at a time, so that no click waits for long. The archives have all arrived."""
        await asyncio.sleep(0.5)  # For the first screen to be painted.
        for name in self.found:  # Which grows as they import others.
            if type(sys.modules[name]) is not ModuleType:
                vars(sys.modules[name])
                await asyncio.sleep(0)


finder = GameFinder()
if "lantern_clash" in finder.archives:  # `dev` has plain files, and shows any mistake at the start.
    sys.meta_path.insert(0, finder)

from lantern_clash.page.screen.app import main  # noqa: E402

main()

# Collection was off while Python started, and what is loaded lasts as long as the page.
gc.freeze()
gc.enable()
loading = asyncio.ensure_future(finder.load_the_rest())  # noqa: RUF006 - It is a global.
