"""Tells the service worker which files make up this version."""

import base64
import hashlib
import json

from lantern_clash.site import files
from lantern_clash.site.files import Files


def service_worker(bundle: Files, version: str) -> bytes:
    kept = filter(_is_kept, bundle)
    hashes = json.dumps({name: _integrity(bundle[name]) for name in sorted(kept)}, indent=2)
    return files.fill(bundle["sw.js"], {"{{version}}": version, '"{{assets}}"': hashes})


def _is_kept(name: str) -> bool:
    # The PNG pictures are large, and are for home screens and chat apps, which keep their own.
    return name == "licences.txt" or (name.startswith("assets/") and not name.endswith(".png"))


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
