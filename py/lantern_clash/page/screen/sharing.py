"""The result text, the two links and the record as a file."""

import js
from pyodide.ffi import JsException

from lantern_clash.page.desk import Desk
from lantern_clash.page.screen import actions, dialogs, dom
from lantern_clash.page.screen.shelf import download
from lantern_clash.page.text import verdict
from lantern_clash.page.wire import links


class Sharing:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._errand = dom.Errand()
        actions.on("share", self._open)
        actions.on("send", lambda: self._errand.start(_send()))
        actions.on("save-record", self._save)
        actions.on_button("copy", lambda button: self._errand.start(_copy(button.dataset.field)))

    def _open(self) -> None:
        record, page = self._desk.record, js.location.href.partition("#")[0].partition("?")[0]
        deal = dom.find("#deal-link").value = page + links.to_deal(record)
        dom.find("#watch-link").value = page + links.to_watch(record)
        dom.find("#share-text").value = f"{verdict.boast(record, self._desk.duel)}\n{deal}"
        dom.show("#send", getattr(js.navigator, "share", None))
        dom.announce("#share-status", "")
        dialogs.open("share")

    def _save(self) -> None:
        record = self._desk.record
        dom.announce(
            "#share-status", download(f"lantern-clash-{record.seed}.json", record.to_json())
        )


async def _copy(name: str) -> None:
    field = dom.find(f"#{name}")
    try:
        await js.navigator.clipboard.writeText(field.value)
        dom.announce("#share-status", "Copied.")
    except (JsException, AttributeError):
        dom.focus(field)
        field.select()
        dom.announce("#share-status", "The game cannot copy here. The text is selected for you.")


async def _send() -> None:
    try:
        await js.navigator.share(dom.plain({"text": dom.find("#share-text").value}))
    except JsException as error:
        if error.name != "AbortError":  # Which only means that the player thought better of it.
            await _copy("share-text")
