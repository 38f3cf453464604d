"""What PyScript runs."""

import gc
import sys

sys.path.insert(0, "/lib/game.zip")

# Pyodide starts on the least of the standard library. The rest of what the game imports is in a
# second archive, which also adds to packages that are already loaded.
IMPORTS = "/lib/imports.zip"
sys.path.append(IMPORTS)
for name, module in list(sys.modules.items()):
    if isinstance(path := getattr(module, "__path__", None), list):
        path.append(f"{IMPORTS}/{name.replace('.', '/')}")

from lantern_clash.page.screen.app import main  # noqa: E402

main()

# Collection was off while Python started, and what is loaded now lasts as long as the page.
gc.freeze()
gc.enable()
