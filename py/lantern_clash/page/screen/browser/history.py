"""The browser's history: Back closes a dialog, a review or a stop, and a reload stays put.

Each thing that Back can close has an entry. A frame adds none, as it shares its host's history.
At a stop the address names it, ready to be shared.
"""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.messages import BrowserBack, FollowLink, Signal
from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.visit import arrival
from lantern_clash.page.screen import dom
from lantern_clash.page.wire.options import with_stop


class History:
    def __init__(self, send: dom.Send, address: str) -> None:
        self._send, self._page = send, address
        entry = _current_entry()
        self.bookmark = entry.get("bookmark")
        self._depth = _depth_of(entry) or 0  # How far this entry is from the game's first.
        self._written: tuple[object, str] | None = None  # This entry's bookmark and fragment.
        self._travelling = False
        dom.listen(window, "popstate", self._travelled)
        dom.listen(window, "hashchange", self._linked)

    def follow(self, state: State) -> None:
        wanted = 0 if state.site.framed else navigation.depth(state)
        bookmark, fragment = arrival.bookmark(state), arrival.fragment(state)
        # Safari refuses more than a hundred changes in a few seconds. The next one makes up for it.
        with suppress(JsException):
            while self._depth < wanted and not self._travelling:
                if self._written is None:
                    self._write("replaceState", self._depth, bookmark, "")
                self._write("pushState", self._depth + 1, bookmark, fragment)
            if self._written != (bookmark, fragment):
                self._write("replaceState", self._depth, bookmark, fragment)
            if self._depth > wanted and not self._travelling:
                window.history.go(wanted - self._depth)
                self._travelling = True

    def _write(self, method: str, depth: int, bookmark: dict[str, object], fragment: str) -> None:
        address = self._page + with_stop(window.location.search, str(bookmark.get("stop", "")))
        address += fragment
        getattr(window.history, method)(
            dom.plain({"depth": depth, "bookmark": bookmark}), "", address
        )
        self._depth, self._written = depth, (bookmark, fragment)

    def _travelled(self, event: dom.Event) -> None:
        if (depth := _depth_of(_current_entry())) is None:
            self._linked(event)
            return
        by_player = not self._travelling
        self._depth, self._written, self._travelling = depth, None, False
        self._send(BrowserBack(depth) if by_player else Signal.TICK)

    def _linked(self, event: dom.Event) -> None:
        """A new fragment makes an entry that is not ours. Browsers tell of it by either event."""
        if _depth_of(_current_entry()) is None:
            # Following the link that is already in the address replaces the entry.
            is_same = self._written and self._written[1] == window.location.hash
            if not dom.framed() and not is_same:
                self._depth += 1
            self._written, self._travelling = None, False
            self._send(FollowLink(window.location.hash))


def _current_entry() -> dict[str, object]:
    entry = json.loads(window.JSON.stringify(window.history.state))
    return entry if isinstance(entry, dict) else {}


def _depth_of(entry: dict[str, object]) -> int | None:
    depth = entry.get("depth")
    return depth if isinstance(depth, int) else None
