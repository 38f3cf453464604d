"""The player's device: its storage, its clock and its dice."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

import js
from pyodide.ffi import JsException

from lantern_clash.page.clock import Now
from lantern_clash.page.saves.storage import PREFIX
from lantern_clash.page.screen import dom


class LocalStorage:
    def all_keys(self) -> list[str]:
        with _as_os_error():
            return list(js.Object.keys(js.localStorage).to_py())

    def get(self, key: str) -> str | None:
        with _as_os_error():
            text = js.localStorage.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        with _as_os_error():
            js.localStorage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _as_os_error():
            js.localStorage.removeItem(key)


@contextmanager
def _as_os_error() -> Iterator[None]:
    """Where storage is denied, even naming `localStorage` throws."""
    try:
        yield
    except (JsException, AttributeError) as error:
        raise OSError(error) from None


def now() -> Now:
    time = js.Date.now()
    moment = js.Date.new(float(time))
    today = date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())
    return Now(int(time), today, midnight=int(moment.setHours(24, 0, 0, 0)))


def random_seed() -> int:
    return int(js.crypto.getRandomValues(js.Uint32Array.new(1))[0])


def listen(send: dom.Send) -> None:
    """Look again when another tab saves, and when this one wakes: its timers may have slept."""

    def saved_elsewhere(event: dom.Event) -> None:
        if not event.key or event.key.startswith(PREFIX):
            send("tick")

    dom.listen(js.window, "storage", saved_elsewhere)
    dom.listen(js.document, "visibilitychange", lambda _: send("tick"))
