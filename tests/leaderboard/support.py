"""A leaderboard whose clock a test can set, and duels to post to it."""

import asyncio
from datetime import date, datetime
from functools import cache
from typing import Any

import httpx

from lantern_clash import Record, daily
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import play
from lantern_clash.leaderboard.web.asgi import create_app
from lantern_clash.moth import TEMPERS

WEDNESDAY = datetime(2027, 2, 3, 12, 0, 15)


class Arcade:
    """Calls the app directly, with no lifespan events, as a server that dispatches to it does."""

    def __init__(self, url: str, **options: Any) -> None:
        self.url = url
        self.now = WEDNESDAY
        self.address = "192.0.2.1"
        self.app = create_app(url, clock=lambda: self.now, **{"posts_per_minute": 0} | options)

    def request(self, method: str, path: str = "/api/scores", **details: Any) -> httpx.Response:
        transport = httpx.ASGITransport(self.app, client=(self.address, 1))
        client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
        return asyncio.run(client.request(method, path, **details))

    def post(self, name: str, record: Record, **details: Any) -> httpx.Response:
        return self.request("POST", json=body(name, record), **details)

    def get(self, **query: Any) -> httpx.Response:
        return self.request("GET", params=query)

    def rows(self, **query: Any) -> list[tuple[str, int]]:
        return [(row["name"], row["sparks"]) for row in self.get(**query).json()["entries"]]


def body(name: object, record: Record) -> dict[str, Any]:
    return {"name": name, "record": record.to_dict()}


def sparks(record: Record) -> int:
    return record.replay().sparks


@cache
def duels() -> tuple[Record, Record, Record]:
    """Three duels against the default Moth, from the fewest Sparks to the most."""
    by_sparks: dict[int, Record] = {}
    for seed in range(100):
        record = play(seed, TEMPERS["dusk"])
        by_sparks[sparks(record)] = record
        if len(by_sparks) == 3:
            break
    low, middle, high = (by_sparks[each] for each in sorted(by_sparks))
    return low, middle, high


def idle(seed: int, moth: str = TEMPERS["dusk"]) -> Record:
    """A loss by a Keeper who only ends turns."""
    return play(seed, moth, keeper=lambda view: END)


@cache
def daily_duel(day: date) -> Record:
    return play(daily.seed_for(day), daily.MOTH)._replace(daily=day)
