"""The player's language. `static/language.js` chooses and fetches it, before Python has started."""

import json
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache

from pyscript import window

from lantern_clash import phrases
from lantern_clash.page.screen import dom

_STYLES: dict[phrases.DateStyle, dict[str, str]] = {
    "long": {"dateStyle": "long"},
    "short": {"dateStyle": "medium"},
    "day": {"day": "numeric", "month": "long"},
    "month": {"month": "long"},
    "weekday": {"weekday": "short"},
}


def follow(changed: Callable[[], None]) -> None:
    """Say everything in it, now and after each change."""

    def change(_: dom.Event) -> None:
        _use_current()
        changed()

    _use_current()
    dom.listen(window, "lantern-clash:language", change)


def _use_current() -> None:
    catalogue = json.loads(window.words.catalogue)
    phrases.use(phrases.Language(**catalogue, write_list=_write_list, write_date=_write_date))


def _write_list(items: Sequence[str]) -> str:
    code = phrases.current().code
    return str(_lists("en-GB" if code == "en" else code).format(dom.plain(items)))


@cache
def _lists(code: str) -> dom.Node:
    return window.Intl.ListFormat.new(code)


def _write_date(day: date, style: phrases.DateStyle) -> str:
    return str(window.words.date(day.isoformat(), dom.plain(_STYLES[style])))
