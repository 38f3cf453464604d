"""How fast the Netlify Function answers, with few entries and with many.

Run with `python -m lantern_clash.lab.bench.function`. The store is Netlify's local Blobs server.
"""

import shutil
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from lantern_clash import Record, daily
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.netlify import Deploy, deployed
from lantern_clash.leaderboard.entries import Entry, Posted
from lantern_clash.leaderboard.stores.blobs import log
from lantern_clash.leaderboard.web.asgi import utc_now
from lantern_clash.moth import TEMPERS
from lantern_clash.site.build import build_functions
from lantern_clash.site.checkout import ROOT
from lantern_clash.site.config import SiteConfig

SIZES = (100, 10_000)
FILLED_OVER = timedelta(days=30)
WARM_POSTS = 20
COLD_POSTS = 3


class Stopwatch:
    """Times requests to one deploy context. Every post is a new duel against the slowest Moth."""

    def __init__(self, context: str) -> None:
        self._web = httpx.Client(
            headers={"X-Nf-Deploy-Context": context}, timeout=120, trust_env=False
        )
        self._seeds = count()
        self.store_calls = ""

    def new_duel(self) -> Record:
        return play(next(self._seeds), TEMPERS["midnight"])

    def post(self, instance: str, record: Record) -> float:
        body = {"name": f"Newcomer {record.seed % 1000}", "record": record.to_dict()}
        return self._seconds(self._web.post(f"{instance}/api/scores", json=body))

    def read(self, instance: str) -> float:
        query = {"temper": "midnight", "period": "all", "page": "5"}
        return self._seconds(self._web.get(f"{instance}/api/scores", params=query))

    def _seconds(self, reply: httpx.Response) -> float:
        self.store_calls = reply.raise_for_status().headers["Test-Store-Calls"]
        return reply.elapsed.total_seconds()


def main() -> None:
    with TemporaryDirectory() as folder:
        project = Path(folder)
        shutil.copy(ROOT / "netlify.toml", project)
        build_functions(project / "build/functions", SiteConfig.parse(leaderboard="netlify"))
        with deployed(project) as deploy:
            print("| Entries | Request | Median | Worst | Store calls |")
            print("|--:|---|--:|--:|--:|")
            for size in SIZES:
                timer = Stopwatch(str(size))
                fill(deploy.store(str(size)), size)
                for request, times in measure(deploy, timer):
                    median, worst = statistics.median(times) * 1000, max(times) * 1000
                    figures = f"{median:,.0f} ms | {worst:,.0f} ms | {timer.store_calls}"
                    print(f"| {size:,} | {request} | {figures} |", flush=True)


def measure(deploy: Deploy, timer: Stopwatch) -> Iterator[tuple[str, list[float]]]:
    with deploy.instance() as instance:
        yield "cold post, with the checkpoint lost", [timer.post(instance, timer.new_duel())]
        yield "warm post", [timer.post(instance, timer.new_duel()) for _ in range(WARM_POSTS)]
        today = utc_now().date()
        todays = play(daily.seed_for(today), daily.MOTH)._replace(daily=today)
        yield "warm post, an instance's first of a daily duel", [timer.post(instance, todays)]
        yield "warm read", [timer.read(instance) for _ in range(WARM_POSTS)]

    times = []
    for record in [timer.new_duel() for _ in range(COLD_POSTS)]:
        start = time.perf_counter()
        with deploy.instance() as instance:
            timer.post(instance, record)
            times.append(time.perf_counter() - start)
    yield "cold post, from starting Node", times

    start = time.perf_counter()
    with deploy.instance() as instance:
        timer.read(instance)
        yield "cold read, from starting Node", [time.perf_counter() - start]


def fill(store: httpx.Client, size: int) -> None:
    """Every entry has a name of its own and the same temper, which makes the longest boards."""
    record, now = play(0).to_json(), utc_now()

    def put(number: int) -> None:
        posted, name = now - FILLED_OVER * (number + 1) / size, f"keeper {number}"
        entry = Entry(
            0, name, name, number % 193, "midnight", number, None, posted, f"{number:032}"
        )
        key = log.key_for(log.new_id(posted, 0))
        store.put(key, json=log.encode(Posted(entry, record))).raise_for_status()

    with ThreadPoolExecutor(4) as writers:
        list(writers.map(put, range(size)))


if __name__ == "__main__":
    main()
