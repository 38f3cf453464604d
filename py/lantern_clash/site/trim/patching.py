"""Searches and checks of a third party's file, which stop the build if it has changed."""

import re
from collections.abc import Callable

from lantern_clash.terminal import CommandError


def only_match(pattern: str, text: str) -> re.Match[str]:
    found = list(re.finditer(pattern, text))
    require(len(found) == 1, f"{pattern} matches {len(found)} times")
    return found[0]


def replace_all(pattern: str, new: str | Callable[[re.Match[str]], str], text: str) -> str:
    changed, count = re.subn(pattern, new, text)
    require(count, f"{pattern} matches nothing")
    return changed


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise CommandError(f"Pyodide has changed: {otherwise}. See docs/runtime.md.")
