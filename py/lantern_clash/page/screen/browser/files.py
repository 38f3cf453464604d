"""Text and files that go to and from the player's device: downloads, imports, the clipboard."""

import js
from pyodide.ffi import JsException

from lantern_clash.page.flow.effects import Copy, Download, Effects, OpenShareSheet, PickFile
from lantern_clash.page.flow.state import State
from lantern_clash.page.saves.formats import LARGEST_SAVE
from lantern_clash.page.screen import dom

_DOWNLOAD_MS = 60_000


class Files:
    def __init__(self, send: dom.Send) -> None:
        self._send = send
        self._task = dom.Task()
        dom.listen(dom.find("#book-file"), "change", lambda _: self._task.start(self._read()))

    def draw(self, state: State, effects: Effects) -> None:
        for effect in effects:
            match effect:
                case Download(name, text):
                    _download(name, text)
                case PickFile():
                    dom.find("#book-file").click()
                case Copy(field):
                    self._task.start(self._copy(field))
                case OpenShareSheet(text):
                    self._task.start(self._share(text))

    async def _read(self) -> None:
        picker = dom.find("#book-file")
        if not picker.files.length:
            return
        file = picker.files.item(0)
        try:
            content = (await file.slice(0, LARGEST_SAVE + 1).arrayBuffer()).to_bytes()
        except JsException:
            content = None
        picker.value = ""  # So that the same file can be chosen again.
        self._send("file-picked", content)

    async def _copy(self, id: str) -> None:
        field = dom.find(f"#{id}")
        try:
            await js.navigator.clipboard.writeText(field.value)
        except (JsException, AttributeError):
            dom.focus(field)
            field.select()
            self._send("copied", False)
        else:
            self._send("copied", True)

    async def _share(self, text: str) -> None:
        try:
            await js.navigator.share(dom.plain({"text": text}))
        except JsException as error:
            if error.name != "AbortError":  # Which only means that the player closed the sheet.
                await self._copy("share-text")


def _download(name: str, text: str) -> None:
    link = dom.make("a")
    blob = js.Blob.new(dom.plain([text]), dom.plain({"type": "application/json"}))
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, _DOWNLOAD_MS, link.href)
