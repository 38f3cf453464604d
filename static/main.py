"""What PyScript runs."""

import gc
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

# Pyodide starts on the least of the standard library. The rest of what the game imports is in a
# second archive, which also adds to packages that are already loaded.
IMPORTS = "/lib/imports.zip"
sys.path.append(IMPORTS)
for name, module in list(sys.modules.items()):
    if isinstance(path := getattr(module, "__path__", None), list):
        path.append(f"{IMPORTS}/{name.replace('.', '/')}")


class OwnArchives:
    """An import hook for the packages that pyscript.toml gives archives of their own."""

    names = frozenset(path.stem for path in Path("/lib").glob("*.zip"))

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.names:
            return None
        parent_folder = name.rpartition(".")[0].replace(".", "/")
        return zipimporter(f"/lib/{name}.zip/{parent_folder}").find_spec(name)


sys.meta_path.insert(0, OwnArchives())

from lantern_clash.page.screen.app import main  # noqa: E402

main()

# Collection was off while Python started, and what is loaded now lasts as long as the page.
gc.freeze()
gc.enable()
