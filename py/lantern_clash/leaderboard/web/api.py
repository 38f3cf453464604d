"""`/api/scores`, for every store and every server. docs/api.md states the contract."""

import logging
from collections.abc import Collection

from lantern_clash.engine import BadRecord
from lantern_clash.leaderboard import approval, posts, ranking
from lantern_clash.leaderboard.boards import BadQuery, read_query
from lantern_clash.leaderboard.entries import Change
from lantern_clash.leaderboard.exports import BadExport
from lantern_clash.leaderboard.moderation import NotFound
from lantern_clash.leaderboard.stores import Scores, Store, StoreTrouble
from lantern_clash.leaderboard.web.config import ServiceConfig
from lantern_clash.leaderboard.web.messages import (
    NO_ROUTE,
    HttpError,
    Reply,
    Request,
    Routes,
    refusal,
    too_many,
)
from lantern_clash.leaderboard.web.owner_api import OwnerApi
from lantern_clash.leaderboard.web.throttle import Throttle
from lantern_clash.names import BadName, fold_name
from lantern_clash.phrases import Phrase

PATH = "/api/scores"

_NO_STORE = Phrase(
    "The leaderboard cannot reach its scores. Please try again later.", code="service-store"
)
_OTHER_SITE = Phrase("This leaderboard does not take scores from this site.", code="post-site")
_TOO_MANY = Phrase("That is a lot of posts. Please try again in a minute.", code="post-rate")
# These stand for errors whose own words are for a programmer.
_TOO_LARGE = Phrase("The post is too large for the leaderboard.", code="post-large")
_BAD_METHOD = Phrase("The leaderboard cannot do what it was asked.", code="request-method")
_KINDS: dict[type[Exception], Phrase] = {
    posts.BadPost: Phrase("The leaderboard could not read the post.", code="post-unreadable"),
    BadQuery: Phrase("There is no such board.", code="request-query"),
    BadRecord: Phrase("The leaderboard could not check this duel.", code="duel-unsound"),
}

UNREACHABLE = refusal(_NO_STORE())  # The Function's script answers with it too.

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "600",
}
# Each refusal's status, and the `code` that tells the game what to offer the player next.
_REFUSALS: dict[type[Exception], tuple[int, str | None]] = {
    posts.BadPost: (400, None),
    BadQuery: (400, None),
    BadExport: (400, None),
    ranking.BlockedName: (403, "name"),
    NotFound: (404, None),
    ranking.NameTaken: (409, "name"),
    ranking.DuelTaken: (409, "duel"),
    BadName: (422, "name"),
    approval.TypedName: (422, "made-up-name"),
    BadRecord: (422, "duel"),
}


def headers_for(origin: str | None, allowed: Collection[str]) -> dict[str, str]:
    """What every reply to a page of this origin carries."""
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Vary": "Origin"}
    if origin and _allows(origin, allowed):
        headers["Access-Control-Allow-Origin"] = "*" if "*" in allowed else origin
    return headers


def _allows(origin: str | None, allowed: Collection[str]) -> bool:
    return "*" in allowed or origin in allowed


class Api:
    def __init__(self, store: Store, config: ServiceConfig) -> None:
        self._store = store
        self._config = config
        self._throttle = Throttle(config.posts_per_minute)
        self._routes: Routes = {PATH: {"GET": self._show, "HEAD": self._show, "POST": self._post}}
        if config.owner_secret:
            owner = OwnerApi(store, config)
            self._routes |= {f"{PATH}/owner{below}": each for below, each in owner.routes.items()}

    async def answer(self, request: Request) -> Reply:
        try:
            reply = await self._route(request)
        except HttpError as error:
            reply = error.reply
        except StoreTrouble as trouble:
            logging.getLogger(__name__).error("%s", trouble)
            reply = Reply(503, UNREACHABLE)
        except tuple(_REFUSALS) as error:
            status, code = _REFUSALS[type(error)]
            reply = Reply(status, refusal(error.args[0], _KINDS.get(type(error))) | {"code": code})
        return self.with_headers(reply, request.headers.get("origin"))

    def with_headers(self, reply: Reply, origin: str | None) -> Reply:
        return reply._replace(
            headers={**headers_for(origin, self._config.origins), **reply.headers}
        )

    async def _route(self, request: Request) -> Reply:
        methods = self._routes.get(request.path.removesuffix("/"))
        if not methods:
            raise HttpError(404, "Not Found", kind=NO_ROUTE)
        if request.method == "OPTIONS":
            return Reply(200, {}, _PREFLIGHT)
        if request.method not in methods:
            raise HttpError(405, "Method Not Allowed", {"Allow": ", ".join(methods)}, _BAD_METHOD)
        if len(request.body) > posts.LARGEST_POST:
            raise HttpError(
                413, f"A post can be at most {posts.LARGEST_POST:,} bytes.", kind=_TOO_LARGE
            )
        return await methods[request.method](request)

    async def _show(self, request: Request) -> Reply:
        today = request.now.date()
        board, page = read_query(request.query, today)
        body = await self._store.read(
            lambda scores: ranking.read_page(scores, board, page, self._config.names, today)
        )
        return Reply(200, body)

    async def _post(self, request: Request) -> Reply:
        self._check_sender(request)
        post = posts.read_post(request.body)
        checked, default = posts.check(post, request.now), self._config.names
        chosen = None

        def admit(scores: Scores) -> list[Change]:
            nonlocal chosen
            chosen = approval.chosen_setting(scores)
            return ranking.admit(scores, approval.under_setting(checked, chosen or default))

        is_new, receipt = await self._store.write(
            admit, lambda scores: ranking.receipt(scores, checked, default)
        )
        body = {
            "sparks": checked.entry.sparks,
            "rank": receipt.rank,
            **receipt.board.heading(request.now.date()),
            "top": ranking.as_json(receipt.top),
        }
        if receipt.around:
            body["around"] = ranking.as_json(receipt.around)
        if post.record.daily and receipt.board.contest != "daily":
            body["daily_closed"] = True
        if fold_name(receipt.shown_as) != checked.entry.name_key:
            body["shown_as"] = receipt.shown_as
        if chosen:
            body["names"] = chosen
        return Reply(201 if is_new else 200, body)

    def _check_sender(self, request: Request) -> None:
        # CORS hides the reply from other sites, but would still let their pages post unseen.
        from_elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if from_elsewhere and not _allows(request.headers.get("origin"), self._config.origins):
            raise HttpError(403, _OTHER_SITE())
        if self._throttle.is_used_up(request.address, request.now):
            raise too_many(_TOO_MANY(), request.now)
        self._throttle.count(request.address, request.now)
