"""The player's device: its storage, its clock and its dice."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from pyodide.ffi import JsException
from pyscript import document, window

from lantern_clash.page.flow.messages import Signal
from lantern_clash.page.model.clock import Now
from lantern_clash.page.saves.storage import PREFIX
from lantern_clash.page.screen import dom


class LocalStorage:
    def all_keys(self) -> list[str]:
        with _as_os_error():
            return list(window.Object.keys(window.localStorage).to_py())

    def get(self, key: str) -> str | None:
        with _as_os_error():
            text = window.localStorage.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        with _as_os_error():
            window.localStorage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _as_os_error():
            window.localStorage.removeItem(key)


@contextmanager
def _as_os_error() -> Iterator[None]:
    """Where storage is denied, even naming `localStorage` throws."""
    try:
        yield
    except (JsException, AttributeError) as error:
        raise OSError(error) from None


def now() -> Now:
    time = int(window.Date.now())
    moment = window.Date.new(float(time))
    return Now(time, _day(moment), midnight=int(moment.setHours(24, 0, 0, 0)))


def day_of(time: int) -> date:
    """Where the player is."""
    return _day(window.Date.new(float(time)))


def _day(moment: dom.Node) -> date:
    return date(min(moment.getFullYear(), date.max.year), moment.getMonth() + 1, moment.getDate())


def random_seed() -> int:
    return int(window.crypto.getRandomValues(window.Uint32Array.new(1))[0])


def listen(send: dom.Send) -> None:
    """Look again when another tab saves, and when this one wakes: its timers may have slept."""

    def saved_elsewhere(event: dom.Event) -> None:
        if not event.key or event.key.startswith(PREFIX):
            send(Signal.TICK)

    dom.listen(window, "storage", saved_elsewhere)
    dom.listen(document, "visibilitychange", lambda _: send(Signal.TICK))
