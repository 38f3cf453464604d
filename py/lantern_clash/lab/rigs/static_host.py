"""A static host in memory, which tests and benchmarks can change, break and listen to."""

from functools import cache

import brotli
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from lantern_clash.site import headers
from lantern_clash.site.files import Files

BROTLI_QUALITY = 9  # Hosts compress as they serve, which leaves no time for 11.
COMPRESSED_ALREADY = (".gzip", ".jpg", ".png", ".woff2", ".zip")


@cache
def in_brotli(name: str, content: bytes) -> bytes:
    """A file as a host that compresses would send it."""
    if name.endswith(COMPRESSED_ALREADY):
        return content
    return bytes(brotli.compress(content, quality=BROTLI_QUALITY))


class StaticHost:
    """An ASGI app that serves `files`, with the headers that their `_headers` asks for."""

    def __init__(self, files: Files, *, compresses: bool = False) -> None:
        self.files = files
        self.compresses = compresses
        self.asked: list[str] = []  # Each file whose content was asked for.

    def body(self, name: str) -> bytes:
        return in_brotli(name, self.files[name]) if self.compresses else self.files[name]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        name = scope["path"].removeprefix("/")
        if scope["path"].endswith("/"):
            name += "index.html"
        if scope["method"] != "HEAD":
            self.asked.append(name)
        await self._response(name, scope["path"])(scope, receive, send)

    def _response(self, name: str, path: str) -> Response:
        if name not in self.files:
            return Response(status_code=404)
        sent = {"Content-Type": headers.content_type(name.replace(".mjs", ".js"))}
        sent |= headers.for_path(self.files.get("_headers", b"").decode(), path)
        if self.compresses and not name.endswith(COMPRESSED_ALREADY):
            sent["Content-Encoding"] = "br"
        return Response(self.body(name), headers=sent)
