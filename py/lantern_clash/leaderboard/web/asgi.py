"""`/api/scores`: the leaderboard over HTTP. docs/leaderboard.md states the contract."""

import logging
from collections.abc import Callable, Collection
from datetime import UTC, datetime

from anyio import CapacityLimiter, to_thread
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from lantern_clash.engine import BadRecord
from lantern_clash.leaderboard import scores
from lantern_clash.leaderboard.boards import BadQuery, read_query
from lantern_clash.leaderboard.posts import (
    LARGEST_POST,
    BadPost,
    Post,
    earned_sparks,
    latest_day,
    read_post,
)
from lantern_clash.leaderboard.stores.sql.database import Database, DatabaseTrouble
from lantern_clash.leaderboard.web.throttle import POSTS_PER_MINUTE, Throttle
from lantern_clash.names import BadName

LONGEST_QUEUE = 200

_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_STATUSES: dict[type[Exception], int] = {
    BadPost: 400,
    BadQuery: 400,
    scores.BlockedName: 403,
    BadName: 422,
    BadRecord: 422,
}


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def create_app(
    database_url: str,
    origins: Collection[str] = (),
    posts_per_minute: int = POSTS_PER_MINUTE,
    clock: Callable[[], datetime] = utc_now,
) -> Starlette:
    """Open the database, or raise `DatabaseTrouble`. A rate of 0 means no limit."""
    service = _Service(Database(database_url), origins, Throttle(posts_per_minute), clock)
    return Starlette(
        routes=[Route("/api/scores", service.answer, methods=["GET", "POST"])],
        middleware=[Middleware(CORSMiddleware, origins, allow_methods=["GET", "POST"])],
        exception_handlers=dict.fromkeys([*_STATUSES, HTTPException, DatabaseTrouble], _refuse),
    )


class _Service:
    def __init__(
        self,
        database: Database,
        origins: Collection[str],
        throttle: Throttle,
        clock: Callable[[], datetime],
    ) -> None:
        self._database = database
        self._origins = origins
        self._throttle = throttle
        self._clock = clock
        # A replay holds the GIL, so a second thread would only slow the one with the write lock.
        self._posting = CapacityLimiter(1)
        self._in_hand = 0

    async def answer(self, request: Request) -> Response:
        now = self._clock()
        if request.method != "POST":
            return await to_thread.run_sync(self._show, request, now)
        self._admit(request, now)
        post = read_post(await _read_body(request))
        if self._in_hand > LONGEST_QUEUE:
            raise HTTPException(503, "The leaderboard is busy. Please try again soon.")
        self._in_hand += 1
        try:
            return await to_thread.run_sync(self._enter, post, now, limiter=self._posting)
        finally:
            self._in_hand -= 1

    def _admit(self, request: Request, now: datetime) -> None:
        # CORS hides the reply from other sites, but would still let their pages post unseen.
        from_elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if from_elsewhere and {"*", request.headers.get("origin")}.isdisjoint(self._origins):
            raise HTTPException(403, "This leaderboard does not take scores from this site.")
        if not self._throttle.allows(request.client.host if request.client else "", now):
            wait = {"Retry-After": str(60 - now.second)}
            raise HTTPException(429, "That is a lot of posts. Please try again in a minute.", wait)

    def _enter(self, post: Post, now: datetime) -> Response:
        sparks = earned_sparks(post.record, latest_day(now))
        with self._database.writing() as connection:
            is_new, board, rank, top = scores.enter(connection, post, sparks, now)
        title = board.title(now.date())
        reply = {"sparks": sparks, "rank": rank, "board": title, "top": top.entries}
        return JSONResponse(reply, 201 if is_new else 200, _HEADERS)

    def _show(self, request: Request, now: datetime) -> Response:
        board, number = read_query(request.query_params, now.date())
        with self._database.reading() as connection:
            entries, more = scores.read_page(connection, board, number)
        reply = {"board": board.title(now.date()), "page": number, "more": more, "entries": entries}
        return JSONResponse(reply, 200, _HEADERS)


async def _read_body(request: Request) -> bytes:
    """Stop at the limit, whether or not the sender declared a length."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_POST:
                raise HTTPException(413, f"A post can be at most {LARGEST_POST:,} bytes.")
    except ClientDisconnect:
        raise BadPost("The post was cut short.") from None
    return bytes(body)


async def _refuse(request: Request, error: Exception) -> Response:
    headers = _HEADERS
    if isinstance(error, HTTPException):
        status, reason, headers = (
            error.status_code,
            error.detail,
            {**headers, **(error.headers or {})},
        )
    elif isinstance(error, DatabaseTrouble):
        logging.getLogger(__name__).error("%s", error)
        status, reason = 503, "The leaderboard cannot reach its scores. Please try again later."
    else:
        status, reason = _STATUSES[type(error)], str(error)
    return JSONResponse({"error": reason}, status, headers)
