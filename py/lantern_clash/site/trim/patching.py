"""Searches of a third party's file, which stop the build if they no longer match."""

import re
from collections.abc import Callable

from lantern_clash.terminal import CommandError


def only_match(pattern: str, text: str) -> re.Match[str]:
    found = list(re.finditer(pattern, text))
    if len(found) != 1:
        raise _changed(pattern, len(found))
    return found[0]


def replace_all(pattern: str, new: str | Callable[[re.Match[str]], str], text: str) -> str:
    changed, count = re.subn(pattern, new, text)
    if not count:
        raise _changed(pattern, count)
    return changed


def _changed(pattern: str, count: int) -> CommandError:
    return CommandError(
        f"Pyodide has changed: {pattern} matches {count} times. See docs/runtime.md."
    )
