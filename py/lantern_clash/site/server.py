"""Serves a built site on loopback as Netlify would, with the leaderboard beside it."""

import errno
import os
import socket
from collections.abc import Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from lantern_clash.leaderboard.stores.sql.location import sqlite_url
from lantern_clash.leaderboard.web import asgi
from lantern_clash.leaderboard.web.config import ServiceConfig
from lantern_clash.site import headers
from lantern_clash.terminal import CommandError

HOST = "127.0.0.1"


class StaticSite(StaticFiles):
    """The files of a folder, with the headers that its `_headers` file asks for."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)
        self.rules = folder / "_headers"

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if Path(path).suffix:  # The system's own table of types may be wrong about .js.
            response.headers["Content-Type"] = headers.content_type(path)
        response.headers.update(headers.for_path(self.rules.read_text("utf-8"), scope["path"]))
        return response


def create_app(folder: Path, data: Path | None, origins: Sequence[str] = ()) -> ASGIApp:
    """With a folder for its data there is a leaderboard, which pages of `origins` may call too."""
    if data is None:
        return static(folder)
    return with_scores(folder, asgi.create_app(sqlite_url(data), ServiceConfig(origins)))


def with_scores(folder: Path, scores: ASGIApp) -> ASGIApp:
    return join(static(folder), scores)


def join(site: ASGIApp, scores: ASGIApp) -> ASGIApp:
    async def both(scope: Scope, receive: Receive, send: Send) -> None:
        for_scores = scope.get("path", "").startswith("/api/")
        await (scores if for_scores else site)(scope, receive, send)

    return both


def static(folder: Path) -> ASGIApp:
    return Starlette(routes=[Mount("/", StaticSite(folder))])


def listen(port: int) -> socket.socket:
    """Port 0 takes any free port."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is in use" if busy else f"cannot be used ({os.strerror(error.errno or 0)})"
        raise CommandError(f"Port {port} {cause}. Choose another with --port.") from error
