"""Tells the service worker which files make up this version."""

import base64
import hashlib
import json

from lantern_clash.site import files
from lantern_clash.site.files import Files

Languages = dict[str, dict[str, str]]
"""By code: its name, its files within assets/, and whether it is a draft."""


def service_worker(site: Files, version: str, languages: Languages) -> bytes:
    """A language's files are listed apart, as only its own players fetch them."""
    own = {code: files_of(each) for code, each in languages.items() if code != "en"}
    kept = set(filter(_is_kept, site)).difference(*own.values())
    hashes = {name: _integrity(site[name]) for name in sorted(kept)}
    by_code = {code: [(it, _integrity(site[it])) for it in names] for code, names in own.items()}
    blanks = {
        '"{{assets}}"': json.dumps(hashes, indent=2),
        '"{{language files}}"': json.dumps(by_code),
    }
    return files.fill(site["sw.js"], {"{{version}}": version, **blanks})


def files_of(language: dict[str, str]) -> list[str]:
    return [f"assets/{language[it]}" for it in ("catalogue", "manifest", "font") if it in language]


def _is_kept(name: str) -> bool:
    # The PNG pictures are large, and are for home screens and chat apps, which keep their own.
    return name == "licences.txt" or (name.startswith("assets/") and not name.endswith(".png"))


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
