"""Tells the service worker which files make up this version."""

import base64
import hashlib
import json

from lantern_clash.site import files
from lantern_clash.site.files import Files


def service_worker(bundle: Files, version: str) -> bytes:
    # The PNG icons are large, and the system keeps its own copy when the game is installed.
    kept = (name for name in bundle if name.startswith("assets/") and not name.endswith(".png"))
    hashes = json.dumps({name: _integrity(bundle[name]) for name in sorted(kept)}, indent=2)
    return files.fill(bundle["sw.js"], {"{{version}}": version, '"{{assets}}"': hashes})


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
