"""Where scores are kept when no database is named."""

import os
import sys
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

_FOLDER = "lantern-clash"
_FILE = "scores.sqlite"


def default_data_dir() -> Path:
    # Version 1.0 chose a folder that platformdirs may not: on macOS with XDG_DATA_HOME set, on
    # Windows with LOCALAPPDATA changed, or with a relative XDG_DATA_HOME. Its scores come first.
    if sys.platform == "darwin":
        earlier = str(Path.home() / "Library/Application Support")
    else:
        earlier = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME", "")
    if earlier and Path(earlier, _FOLDER, _FILE).exists():
        return Path(earlier, _FOLDER)
    return user_data_path(_FOLDER, appauthor=False)


def sqlite_url(data_dir: Path) -> str:
    return "sqlite:///" + quote(str(data_dir.resolve() / _FILE), safe="/\\:")
