"""`/api/scores/owner`: what the owner's page asks of the service."""

import hashlib
import hmac
from collections import Counter
from urllib.parse import unquote

from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.leaderboard import approval, moderation
from lantern_clash.leaderboard.entries import Change, Posted
from lantern_clash.leaderboard.exports import Export, describe, read_export
from lantern_clash.leaderboard.posts import LARGEST_POST
from lantern_clash.leaderboard.stores import Scores, Store
from lantern_clash.leaderboard.web.config import SECRET_VARIABLE, ServiceConfig
from lantern_clash.leaderboard.web.messages import (
    HttpError,
    Reply,
    Request,
    Routes,
    too_many,
    whole_number,
)
from lantern_clash.leaderboard.web.orders import read_order
from lantern_clash.leaderboard.web.throttle import Throttle
from lantern_clash.names import is_made_up, stored_name

SHORTEST_SECRET = 12
GUESSES_PER_MINUTE = 5
LIST_SIZE = 50
# In one request. On Netlify each is a call to the store, and each call lengthens a header.
EXPORT_SIZE = 150
RESTORE_SIZE = 100


class OwnerApi:
    def __init__(self, store: Store, config: ServiceConfig) -> None:
        self._store, self._default_names = store, config.names
        self._secret = config.owner_secret.strip()
        self._guesses = Throttle(GUESSES_PER_MINUTE)
        self.routes: Routes = {
            "": {"GET": self._show, "POST": self._change},
            "/status": {"GET": self._status},
            "/lookalikes": {"GET": self._lookalikes},
            "/export": {"GET": self._export},
            "/restore": {"POST": self._restore},
        }

    async def _show(self, request: Request) -> Reply:
        self._authorise(request)
        like, find = (request.query.get(each, "") for each in ("name", "find"))
        like, find = like and stored_name(like), find and stored_name(find)
        skip = whole_number(request.query.get("skip", "0"), digits=9)

        def look(scores: Scores) -> Reply:
            also = approval.hidden_behind(scores, find, self._default_names) if find else ()
            entries = scores.newest_entries(LIST_SIZE + 1, skip, like, find, also)
            blocked = moderation.blocked_among(scores, {entry.name_key for entry in entries})
            shown = approval.shown_names(scores, entries, self._default_names)
            listed = [
                describe(entry)
                | {"blocked": entry.name_key in blocked, "typed": not is_made_up(entry.name)}
                | ({} if name == entry.name else {"shown_as": name})
                for entry, name in zip(entries, shown, strict=True)
            ]
            body = {"entries": listed[:LIST_SIZE], "more": len(listed) > LIST_SIZE}
            return Reply(200, body | {"blocked": moderation.blocked_names(scores)})

        await self._store.repair()  # What the owner is shown as done must be so for the public.
        return await self._store.read(look)

    async def _status(self, request: Request) -> Reply:
        self._authorise(request)

        def look(scores: Scores) -> Reply:
            waiting = approval.waiting(scores, self._default_names)
            body = {
                "names": approval.chosen_setting(scores) or self._default_names,
                "waiting": [
                    {"name": each.name, "shown_as": approval.made_up_for(each)}
                    for each in waiting[:LIST_SIZE]
                ],
                "waiting_count": len(waiting),
                "entries": scores.count_entries(),
                "capacity": self._store.capacity,
            }
            return Reply(200, body)

        return await self._store.read(look)

    async def _lookalikes(self, request: Request) -> Reply:
        self._authorise(request)
        name = stored_name(request.query.get("name", ""))
        entries = await self._store.read(lambda scores: moderation.bystanders(scores, name))
        names = {entry.name_key: entry.name for entry in entries}
        counts = Counter(names[entry.name_key] for entry in entries)
        return Reply(200, {"lookalikes": [{"name": k, "entries": n} for k, n in counts.items()]})

    async def _change(self, request: Request) -> Reply:
        self._authorise(request)
        try:
            order = read_json(request.body, LARGEST_POST)
        except Unreadable as error:
            raise HttpError(400, f"The request {error}") from None
        changes_for, count_in = read_order(order, request.now)
        changed = False

        def decide(scores: Scores) -> list[Change]:
            nonlocal changed
            changes = changes_for(scores)
            changed = moderation.alters(scores, changes)
            return changes

        _, count = await self._store.write(decide, count_in)
        return Reply(200, {"changed": changed, "entries": count})

    async def _export(self, request: Request) -> Reply:
        """One part of the export. The next is `?after=` this one's `next`."""
        self._authorise(request)
        after = whole_number(request.query.get("after", "0"))
        entries, earlier, export = await self._store.read(
            lambda scores: (
                scores.entries_after(after, EXPORT_SIZE),
                scores.count_entries(after),
                Export.without_posts(scores),
            )
        )
        records = await self._store.records(entries)
        posts = [Posted(entry, records[entry.id]) for entry in entries if entry.id in records]
        body = export._replace(posts=posts).to_dict(earlier)
        if len(entries) == EXPORT_SIZE:
            body |= {"next": str(entries[-1].id), "rulings": []}  # The last part has them.
        return Reply(200, body)

    async def _restore(self, request: Request) -> Reply:
        """Merges in one part of an export, which is safe to repeat."""
        self._authorise(request)
        first = whole_number(request.query.get("first", "1"), digits=9)
        new = given = read_export(request.body, request.now, first)
        if len(given.posts) + len(given.rulings) > RESTORE_SIZE:
            raise HttpError(400, f"A part can have at most {RESTORE_SIZE} entries and rulings.")

        def decide(scores: Scores) -> list[Change]:
            nonlocal new
            new = given.new_to(scores)
            return new.changes()

        await self._store.write(decide, lambda _: None)
        return Reply(200, {"added": len(new.posts)})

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
