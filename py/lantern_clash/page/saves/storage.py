"""Versioned JSON in localStorage. What cannot be saved is kept in memory for the visit."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from lantern_clash.page.saves.formats import Json, Newer, decode, encode
from lantern_clash.page.text import troubles

T = TypeVar("T")

# Portals put many games on one origin.
PREFIX = "lantern-clash:"
DAMAGED = ":damaged"


class KeyValueStore(Protocol):
    """The browser's side. Any call raises `OSError` when storage is denied or full."""

    def all_keys(self) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Storage:
    """A save's name is its kind, such as `book`, or its kind and an id: `unfinished:7`."""

    def __init__(self, store: KeyValueStore) -> None:
        self._store = store
        self._parsed: dict[str, tuple[str, Any]] = {}  # By name: the last text seen, and its value.
        self._unsaved: dict[str, str | None] = {}  # None stands for a removal.
        self._newer: set[str] = set()
        self._troubles: dict[str, bool] = {}  # Whether each has been handed on.

    def new_troubles(self) -> list[str]:
        """What the player should be told. Each sentence is given once."""
        new = [trouble for trouble, told in self._troubles.items() if not told]
        self._troubles = dict.fromkeys(self._troubles, True)
        return new

    def is_saved(self, name: str) -> bool:
        return name not in self._unsaved

    def names(self, kind: str) -> set[str]:
        keys: list[str] = []
        with suppress(OSError):
            keys = self._store.all_keys()
        ours = {key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)}
        return {
            name
            for name in ours | self._unsaved.keys()
            if name.startswith(f"{kind}:") and not name.endswith(DAMAGED)
        }

    def read(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """Looks afresh each time, as another tab may have written, but parses only what is new."""
        text = self._unsaved[name] if name in self._unsaved else self._get(name)
        if text is None:
            self._parsed.pop(name, None)
            return None
        if name not in self._parsed or self._parsed[name][0] != text:
            self._parsed[name] = text, self._parse(name, text, parse)
        value: T | None = self._parsed[name][1]
        return value

    def write(self, name: str, data: Json, value: object) -> None:
        """`value` is what reading `data` back would give."""
        text = self._unsaved[name] = encode(_kind(name), data)
        self._parsed[name] = text, value
        if name not in self._newer:
            try:
                self._store.put(PREFIX + name, text)
                del self._unsaved[name]
            except OSError:
                self._report(troubles.CANNOT_SAVE)

    def hide(self, name: str) -> None:
        """Remove a save for this visit only."""
        self._unsaved[name] = None
        self._parsed.pop(name, None)

    def remove(self, name: str) -> None:
        self.hide(name)
        with suppress(OSError):
            self._store.remove(PREFIX + name)
            del self._unsaved[name]

    def _get(self, name: str) -> str | None:
        try:
            return self._store.get(PREFIX + name)
        except OSError:
            self._report(troubles.CANNOT_SAVE)
            return None

    def _parse(self, name: str, text: str, parse: Callable[[Json], T]) -> T | None:
        try:
            return parse(decode(_kind(name), text))
        except Newer:
            self._newer.add(name)
            self._report(troubles.NEWER_SAVE)
        except ValueError:
            self._report(troubles.DAMAGED_SAVE[_kind(name)])
            with suppress(OSError):
                self._store.put(PREFIX + name + DAMAGED, text)
                self._store.remove(PREFIX + name)
        return None

    def _report(self, trouble: str) -> None:
        self._troubles.setdefault(trouble, False)


def _kind(name: str) -> str:
    return name.partition(":")[0]
