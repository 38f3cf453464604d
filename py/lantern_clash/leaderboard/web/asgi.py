"""The API as an ASGI app, on SQLite or PostgreSQL."""

from collections.abc import Callable
from datetime import UTC, datetime

import anyio
from starlette import requests
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from lantern_clash.leaderboard.posts import LARGEST_POST
from lantern_clash.leaderboard.stores.sql.database import Database
from lantern_clash.leaderboard.web.api import Api
from lantern_clash.leaderboard.web.config import ServiceConfig
from lantern_clash.leaderboard.web.messages import HttpError, Reply, Request
from lantern_clash.phrases import Phrase

LONGEST_QUEUE = 200
BODY_SECONDS = 10
METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]

_BUSY = Phrase("The leaderboard is busy. Please try again soon.", code="service-busy")
_TOO_SLOW = Phrase("The post took too long to arrive.", code="post-slow")
# Translators: The connection broke while the score was being sent.
_CUT_SHORT = Phrase("The post was cut short.", code="post-cut")


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def create_app(
    database_url: str, config: ServiceConfig, clock: Callable[[], datetime] = utc_now
) -> Starlette:
    """Open the database, or raise `StoreTrouble`."""
    endpoint = _Endpoint(Api(Database(database_url), config), clock)
    return Starlette(routes=[Route("/{path:path}", endpoint.answer, methods=METHODS)])


class _Endpoint:
    def __init__(self, api: Api, clock: Callable[[], datetime]) -> None:
        self._api = api
        self._clock = clock
        # A replay holds the GIL, so beside another post it would slow the one with the write lock.
        self._posting = anyio.Lock()

    async def answer(self, incoming: requests.Request) -> Response:
        try:
            request = Request(
                incoming.method,
                incoming.scope["path"],
                incoming.query_params,
                incoming.headers,
                await read_body(incoming),
                incoming.client.host if incoming.client else "",
                self._clock(),
            )
            reply = await self._in_turn(request)
        except HttpError as error:
            reply = self._api.with_headers(error.reply, incoming.headers.get("origin"))
        return JSONResponse(reply.body, reply.status, reply.headers)

    async def _in_turn(self, request: Request) -> Reply:
        if request.method != "POST":
            return await self._api.answer(request)
        if self._posting.statistics().tasks_waiting >= LONGEST_QUEUE:
            raise HttpError(503, _BUSY())
        async with self._posting:
            return await self._api.answer(request)


async def read_body(request: requests.Request) -> bytes:
    """Stop just past the limit, whether or not the sender declared a length."""
    body = bytearray()
    try:
        with anyio.fail_after(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_POST:
                    break
    except TimeoutError:
        raise HttpError(408, _TOO_SLOW(), {"Connection": "close"}) from None
    except requests.ClientDisconnect:
        raise HttpError(400, _CUT_SHORT()) from None
    return bytes(body)
