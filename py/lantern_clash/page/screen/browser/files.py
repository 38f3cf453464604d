"""Text and files that go to and from the player's device: downloads, imports, the clipboard."""

from pyodide.ffi import JsException
from pyscript import window

from lantern_clash.page.flow.messages import Copied, FilePicked
from lantern_clash.page.saves.formats import LARGEST_SAVE
from lantern_clash.page.screen import dom

_DOWNLOAD_MS = 60_000


class Files:
    def __init__(self, send: dom.Send) -> None:
        self._send = send
        self._task = dom.Task()
        dom.listen("#book-file", "change", lambda _: self._task.start(self._read()))

    def copy(self, id: str) -> None:
        self._task.start(self._copy(id))

    def share(self, text: str) -> None:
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
        self._send(FilePicked(content))

    async def _copy(self, id: str) -> None:
        field = dom.find(f"#{id}")
        try:
            await window.navigator.clipboard.writeText(field.value)
        except (JsException, AttributeError):
            dom.focus(field)
            field.select()
            self._send(Copied(worked=False))
        else:
            self._send(Copied(worked=True))

    async def _share(self, text: str) -> None:
        try:
            await window.navigator.share(dom.plain({"text": text}))
        except JsException as error:
            if error.name != "AbortError":  # Which only means that the player closed the sheet.
                await self._copy("share-text")


def download(name: str, text: str) -> None:
    link = dom.make("a")
    blob = window.Blob.new(dom.plain([text]), dom.plain({"type": "application/json"}))
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, _DOWNLOAD_MS, link.href)
