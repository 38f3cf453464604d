"""Versioned JSON in localStorage. What cannot be saved is kept in memory for the visit."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from lantern_clash.engine.reading import Unreadable, read_json

T = TypeVar("T")

FORMAT = 1
LARGEST_SAVE = 2_000_000
# Portals put many games on one origin.
PREFIX = "lantern-clash:"


class Shelf(Protocol):
    """The browser's side. Either call raises `OSError` when storage is denied or full."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...


class Newer(ValueError):
    """Saved by a later version of the game, so it must be left alone."""


def unwrap(text: bytes | str) -> dict[str, Any]:
    """The object in a save or an export. Raises `Unreadable` or `Newer`."""
    data = read_json(text, LARGEST_SAVE)
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise Unreadable("has no whole number for its format, as all of ours have.")
    if data["format"] > FORMAT:
        raise Newer("comes from a newer version of the game.")
    return data


def wrap(data: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT} | data, separators=(",", ":"))


class Storage:
    def __init__(self, shelf: Shelf, warn: Callable[[str], None]) -> None:
        self._shelf = shelf
        self._warn = warn
        self._warned: set[str] = set()
        self._newer: set[str] = set()
        self._unsaved: dict[str, str] = {}

    def read(self, name: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Read afresh each time, as another tab may have written. `parse` raises `ValueError`."""
        text = self._unsaved.get(name) or self._get(name)
        try:
            return None if text is None else parse(unwrap(text))
        except Newer:
            self._leave_alone(name)
        except ValueError:
            self._set_aside(name, text or "")
        return None

    def write(self, name: str, data: dict[str, Any]) -> None:
        self.read(name, dict)  # A newer version, in another tab, may have saved since.
        self._unsaved[name] = wrap(data)
        if name in self._newer:
            return
        try:
            self._shelf.put(PREFIX + name, self._unsaved[name])
        except OSError:
            self._cannot_save()
        else:
            del self._unsaved[name]

    def _get(self, name: str) -> str | None:
        try:
            return self._shelf.get(PREFIX + name)
        except OSError:
            self._cannot_save()
            return None

    def _set_aside(self, name: str, text: str) -> None:
        with suppress(OSError):
            if self._shelf.get(f"{PREFIX}{name}:damaged") == text:
                return
            self._shelf.put(f"{PREFIX}{name}:damaged", text)
        self._say_once(f"The save of your {name} was damaged, and has been set aside.")

    def _leave_alone(self, name: str) -> None:
        self._newer.add(name)
        self._say_once(
            "A newer version of the game saved here. That save is left as it is, "
            "so this version cannot save over it."
        )

    def _cannot_save(self) -> None:
        self._say_once("The game cannot save in this browser. You can play, but nothing is kept.")

    def _say_once(self, words: str) -> None:
        if words not in self._warned:
            self._warned.add(words)
            self._warn(words)
