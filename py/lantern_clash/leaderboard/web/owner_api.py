"""`/api/scores/owner`: what the owner's page asks of the service."""

import hashlib
import hmac
import re
from collections.abc import Callable
from urllib.parse import unquote

from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.leaderboard import moderation
from lantern_clash.leaderboard.entries import Change, Posted
from lantern_clash.leaderboard.exports import Export, describe
from lantern_clash.leaderboard.posts import LARGEST_POST
from lantern_clash.leaderboard.stores import Scores, Store
from lantern_clash.leaderboard.web.config import SECRET_VARIABLE
from lantern_clash.leaderboard.web.messages import HttpError, Reply, Request, too_many
from lantern_clash.leaderboard.web.throttle import Throttle
from lantern_clash.names import tidy_name

SHORTEST_SECRET = 12
GUESSES_PER_MINUTE = 5
LIST_SIZE = 50
# Entries in one reply. On Netlify each is a call to the store, and each call lengthens a header.
EXPORT_SIZE = 150


class OwnerApi:
    def __init__(self, store: Store, secret: str) -> None:
        self._store = store
        self._secret = secret.strip()
        self._guesses = Throttle(GUESSES_PER_MINUTE)

    async def show(self, request: Request) -> Reply:
        self._authorise(request)
        name = tidy_name(request.query["name"]) if request.query.get("name") else None
        skip = _whole_number(request.query.get("skip", "0"), digits=9)

        def look(scores: Scores) -> Reply:
            entries = scores.newest_entries(LIST_SIZE + 1, name, skip)
            listed = [
                describe(entry) | {"blocked": scores.is_blocked(entry.name)}
                for entry in entries[:LIST_SIZE]
            ]
            more = len(entries) > LIST_SIZE
            return Reply(200, {"entries": listed, "more": more, "blocked": scores.blocked_names()})

        return await self._store.read(look)

    async def change(self, request: Request) -> Reply:
        self._authorise(request)
        try:
            order = read_json(request.body, LARGEST_POST)
        except Unreadable as error:
            raise HttpError(400, f"The request {error}") from None
        match order:
            case {"remove": str(digits)}:
                entry_id = _whole_number(digits)
                changed, count = await self._store.write(
                    lambda scores: moderation.remove(moderation.find(scores, entry_id)),
                    lambda _: 1,
                )
            case {"block": str(name)}:
                changed, count = await self._change_name(moderation.block, tidy_name(name))
            case {"unblock": str(name)}:
                changed, count = await self._change_name(moderation.unblock, tidy_name(name))
            case _:
                raise HttpError(400, "The request must name one of remove, block and unblock.")
        return Reply(200, {"changed": changed, "entries": count})

    async def export(self, request: Request) -> Reply:
        """One part of the export. The next is `?after=` this one's `next`."""
        self._authorise(request)
        after = _whole_number(request.query.get("after", "0"))
        entries, blocked, removed = await self._store.read(
            lambda scores: (
                scores.entries_after(after, EXPORT_SIZE),
                scores.blocked_names(),
                scores.removed_fingerprints(),
            )
        )
        records = await self._store.records(entries)
        posts = [Posted(entry, records[entry.id]) for entry in entries if entry.id in records]
        body = Export(posts, blocked, removed).to_dict()
        if len(entries) == EXPORT_SIZE:
            body["next"] = str(entries[-1].id)
        return Reply(200, body)

    async def _change_name(
        self, decide: Callable[[Scores, str], Change | None], name: str
    ) -> tuple[bool, int]:
        return await self._store.write(
            lambda scores: decide(scores, name), lambda scores: scores.count_entries(name)
        )

    def _authorise(self, request: Request) -> None:
        if len(self._secret) < SHORTEST_SECRET:
            raise HttpError(503, f"{SECRET_VARIABLE} needs at least {SHORTEST_SECRET} characters.")
        # Before the comparison, or the right guess would stand out among the refused ones.
        if self._guesses.is_used_up(request.address, request.now):
            raise too_many("Too many wrong secrets. Please try again in a minute.", request.now)
        # Percent-encoded, since a header cannot hold every character that a secret can.
        offered = unquote(request.headers.get("authorization", "").removeprefix("Bearer "))
        if not hmac.compare_digest(_digest(offered), _digest(self._secret)):
            if offered:
                self._guesses.count(request.address, request.now)
            raise HttpError(401, "That is not the secret.", {"WWW-Authenticate": "Bearer"})


def _digest(secret: str) -> bytes:
    """Digests have one length, so the comparison does not give away the secret's."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def _whole_number(text: str, digits: int = 30) -> int:
    if not re.fullmatch(f"[0-9]{{1,{digits}}}", text):
        raise HttpError(400, f"Expected a whole number of at most {digits} digits.")
    return int(text)
