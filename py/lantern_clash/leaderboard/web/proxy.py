"""Passes `/api/scores` on to another service, as Netlify's proxy rule does."""

import logging
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote, urlsplit

from anyio import to_thread
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from lantern_clash.leaderboard.web.api import PATH
from lantern_clash.leaderboard.web.asgi import METHODS, read_body
from lantern_clash.leaderboard.web.messages import NO_ROUTE, HttpError
from lantern_clash.phrases import Phrase

PATIENCE = 26  # Seconds, as on Netlify.
_REQUEST_HEADERS = "authorization", "content-type", "origin", "sec-fetch-site"
_REPLY_HEADERS = "access-control-", "cache-control", "content-type", "retry-after", "vary"
_NO_SERVICE = Phrase("The leaderboard could not be reached.", code="service-unreachable")


def create_app(url: str) -> Starlette:
    async def answer(request: Request) -> Response:
        try:
            return await to_thread.run_sync(_pass_on, url, request, await read_body(request))
        except HttpError as error:
            return JSONResponse(error.reply.body, error.reply.status, error.reply.headers)

    paths = PATH, f"{PATH}/{{below:path}}"
    return Starlette(routes=[Route(path, answer, methods=METHODS) for path in paths])


def _pass_on(url: str, request: Request, body: bytes) -> Response:
    service = urlsplit(url)
    path = service.path or "/"
    if below := request.path_params.get("below"):
        if ".." in below.split("/"):
            raise HttpError(404, "Not Found", kind=NO_ROUTE)
        path = f"{path.removesuffix('/')}/{quote(below)}"
    if query := "&".join(filter(None, [service.query, request.url.query])):
        path += f"?{query}"
    headers = {name: value for name, value in request.headers.items() if name in _REQUEST_HEADERS}
    connect = HTTPSConnection if service.scheme == "https" else HTTPConnection
    try:
        with closing(connect(service.netloc, timeout=PATIENCE)) as connection:
            connection.request(request.method, path, body, headers)
            reply = connection.getresponse()
            kept = {
                name: value
                for name, value in reply.getheaders()
                if name.lower().startswith(_REPLY_HEADERS)
            }
            return Response(reply.read(), reply.status, kept)
    except (OSError, HTTPException) as error:
        logging.getLogger(__name__).error("Cannot reach %s: %s", url, error)
        raise HttpError(502, _NO_SERVICE()) from None
