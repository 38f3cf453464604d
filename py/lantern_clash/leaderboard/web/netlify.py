"""The API inside the Netlify Function, on Netlify Blobs. `netlify/scores.mjs` calls this."""

import json
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, time
from typing import Any

from lantern_clash import daily
from lantern_clash.leaderboard import posts
from lantern_clash.leaderboard.stores import StoreTrouble
from lantern_clash.leaderboard.stores.blobs.store import BlobStore
from lantern_clash.leaderboard.web.api import Api
from lantern_clash.leaderboard.web.config import ServiceConfig
from lantern_clash.leaderboard.web.messages import Request


class _Blobs:
    """The `Blobs` protocol, over the script's object of the same methods."""

    def __init__(self, script: Any) -> None:
        self._script = script

    async def get(self, key: str) -> str | None:
        return await self._call("get", key) or None  # JavaScript's null is falsy, but is not None.

    async def set(self, key: str, text: str) -> None:
        await self._call("set", key, text)

    async def delete(self, key: str) -> None:
        await self._call("delete", key)

    async def keys(self, prefix: str) -> list[str]:
        return list(await self._call("list", prefix))

    async def _call(self, method: str, *arguments: str) -> Any:
        try:
            return await getattr(self._script, method)(*arguments)
        except Exception as error:  # Whatever JavaScript threw.
            raise StoreTrouble(
                f"Netlify Blobs could not {method} {arguments[0]}: {error}"
            ) from None


def warm_up() -> None:
    """Load the word lists and the Moth. The build does this before it saves Python's memory."""
    first_day = date(2026, 1, 1)
    post = posts.Post("Оля", daily.winning_duel(first_day))
    posts.check(post, datetime.combine(first_day, time()))


def start(
    blobs: Any, config: str, milliseconds: Callable[[], float]
) -> Callable[[str, Any], Awaitable[str]]:
    """Returns the function that answers requests. JSON crosses between the languages as text."""

    def clock() -> datetime:
        return datetime.fromtimestamp(milliseconds() / 1000, UTC).replace(tzinfo=None)

    settings = ServiceConfig(**json.loads(config))
    api = Api(BlobStore(_Blobs(blobs), clock, settings.names), settings)

    async def answer(head: str, body: Any) -> str:
        reply = await api.answer(Request(**json.loads(head), body=body.to_bytes(), now=clock()))
        return json.dumps(reply._asdict())

    return answer
