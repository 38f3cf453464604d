"""Text and files that go to and from the player's device: downloads, imports, the clipboard."""

from binascii import a2b_base64

from pyodide.ffi import JsException, to_js
from pyscript import window

from lantern_clash.page.flow.messages import Copied, FilePicked, Signal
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
            field.closest("details").open = True
            dom.focus(field)
            field.select()
            self._send(Copied(worked=False))
        else:
            self._send(Copied(worked=True))

    async def _share(self, text: str) -> None:
        navigator, shared = window.navigator, dom.plain({"text": text})
        shared.files = window.Array.of(_card_as_file())
        if not (hasattr(navigator, "canShare") and navigator.canShare(shared)):
            del shared.files
        try:
            await navigator.share(shared)
        except JsException as error:
            if error.name != "AbortError":  # Which only means that the player closed the sheet.
                await self._copy("share-text")
        else:
            self._send(Signal.SHARED)


def _card_as_file() -> dom.Node:
    """Made with no wait, as a share sheet opens only while the press is fresh."""
    _, _, encoded = dom.find("#share-card").toDataURL("image/jpeg").partition(",")
    kind = dom.plain({"type": "image/jpeg"})
    return window.File.new(to_js([a2b_base64(encoded)]), "lantern-clash.jpg", kind)


def download(name: str, text: str) -> None:
    link = dom.make("a")
    blob = window.Blob.new(dom.plain([text]), dom.plain({"type": "application/json"}))
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, _DOWNLOAD_MS, link.href)
