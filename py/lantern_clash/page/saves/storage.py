"""Versioned JSON in localStorage, which may be damaged, full or denied."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from lantern_clash.page.saves.formats import FORMATS, BadSave, Json, decode, encode

T = TypeVar("T")

# Portals put many games on one origin.
PREFIX = "lantern-clash:"
DAMAGED = ":damaged"


class Trouble(NamedTuple):
    cause: Literal["cannot save", "newer", "damaged"]
    kind: str = ""  # Of the save that is damaged.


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
        self._refused: dict[str, tuple[str, Any]] = {}  # Likewise, so that a retry costs little.
        self._newer: set[str] = set()
        self._to_renew: set[str] = set()
        self._troubles: dict[Trouble, bool] = {}  # Whether each has been handed on.

    def new_troubles(self) -> list[Trouble]:
        """What the player should be told. Each is given once."""
        new = [trouble for trouble, told in self._troubles.items() if not told]
        self._troubles = dict.fromkeys(self._troubles, True)
        return new

    def names(self) -> list[str]:
        keys: list[str] = []
        with suppress(OSError):
            keys = self._store.all_keys()
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]

    def known(self, name: str) -> Any:
        """What the save held when this tab last read or wrote it."""
        return self._parsed[name][1] if name in self._parsed else None

    def read(self, name: str, parse: Callable[[Json], T], *, renew: bool = False) -> T | None:
        """Looks afresh each time, as another tab may have written, but parses only what is new.

        With `renew`, a save of an earlier format is written again even if its value is the same.
        """
        if (text := self._get(name)) is None:
            self._parsed.pop(name, None)
            return None
        if name not in self._parsed or self._parsed[name][0] != text:
            self._parsed[name] = text, self._parse(name, text, parse, renew)
        value: T | None = self._parsed[name][1]
        return value

    def write(self, name: str, value: T, to_json: Callable[[T], Json]) -> bool:
        """Unless the save is known to hold it already. Returns whether it now does."""
        if value == self.known(name) and name not in self._to_renew:
            return True
        if name in self._newer:
            return False
        text, refused = self._refused.pop(name, ("", None))
        if not text or value != refused:
            text = encode(_kind(name), to_json(value))
        try:
            self._store.put(PREFIX + name, text)
        except OSError:
            self._refused[name] = text, value
            self._report(Trouble("cannot save"))
            return False
        self._parsed[name] = text, value
        self._to_renew.discard(name)
        return True

    def remove(self, name: str) -> None:
        with suppress(OSError):
            self._store.remove(PREFIX + name)
            self._parsed.pop(name, None)

    def _get(self, name: str) -> str | None:
        try:
            return self._store.get(PREFIX + name)
        except OSError:
            self._report(Trouble("cannot save"))
            return None

    def _parse(self, name: str, text: str, parse: Callable[[Json], T], renew: bool) -> T | None:
        try:
            data = decode(_kind(name), text)
            if renew and data["format"] < FORMATS[_kind(name)]:
                self._to_renew.add(name)
            return parse(data)
        except ValueError as error:
            if isinstance(error, BadSave) and error.fault == "newer":
                self._newer.add(name)
                self._report(Trouble("newer"))
                return None
            self._report(Trouble("damaged", _kind(name)))
            with suppress(OSError):
                self._store.put(PREFIX + name + DAMAGED, text)
                self._store.remove(PREFIX + name)
        return None

    def _report(self, trouble: Trouble) -> None:
        self._troubles.setdefault(trouble, False)


def _kind(name: str) -> str:
    return name.partition(":")[0]
