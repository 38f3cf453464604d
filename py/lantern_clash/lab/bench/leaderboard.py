"""How many posts the leaderboard checks in a second, and how it bears 100,000 rows.

Run with `python -m lantern_clash.lab.bench.leaderboard`. It needs PostgreSQL installed.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg
from sqlalchemy import Connection, select, text

from lantern_clash import Record
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.services import private_postgresql, running_service
from lantern_clash.leaderboard import ranking
from lantern_clash.leaderboard.boards import PAGE_SIZE, Board
from lantern_clash.leaderboard.entries import Entry, Posted, Standing
from lantern_clash.leaderboard.posts import Post
from lantern_clash.leaderboard.stores.sql import ranks
from lantern_clash.leaderboard.stores.sql.database import Database
from lantern_clash.leaderboard.stores.sql.location import sqlite_url
from lantern_clash.leaderboard.stores.sql.schema import entries
from lantern_clash.leaderboard.stores.sql.scores import SqlScores
from lantern_clash.moth import TEMPERS

POSTS = 300  # Of each temper.
CLIENTS = 16
WORKERS = 2
FEW_ROWS = 10_000
TIMINGS = 50
NOW = datetime(2027, 1, 31)
BOARD = Board.covering(NOW.date(), "dusk", "week")

# Every row is on one board under its own name, and shares its Sparks with a thirtieth of the rest.
_FILL_ENTRIES = """
    INSERT INTO entries
        (holder, name, sparks, temper, seed, posted, record, fingerprint, skeleton, held,
        result_fingerprint)
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :size)
    SELECT 'keeper ' || n, 'Keeper ' || n, 192 - 6 * (n % 30), 'dusk', n,
        '2027-01-31 00:00:00.000000', '', 'duel ' || n, 'keeper' || n, FALSE, 'result ' || n
    FROM numbers"""
_FILL_STANDINGS = """
    INSERT INTO standings SELECT :board, -sparks, posted, id, holder, name, held FROM entries"""


@contextmanager
def temporary_sqlite() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        yield sqlite_url(Path(folder))


DATABASES = {"SQLite": temporary_sqlite, "PostgreSQL": private_postgresql}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000, help="on the longer board")
    sizes = FEW_ROWS, parser.parse_args().rows

    print(f"| Database, {WORKERS} workers | Temper | Posts a second | Lost | Doubled |")
    print("|---|---|--:|--:|--:|")
    duels = {temper: [play(s, moth) for s in range(POSTS)] for temper, moth in TEMPERS.items()}
    for name, fresh in DATABASES.items():
        with fresh() as url:
            for temper, rate, lost, doubled in measure_posting(url, duels):
                print(f"| {name} | {temper} | {rate:.0f} | {lost} | {doubled} |", flush=True)

    print(f"\n| Database | Median of {TIMINGS} | {sizes[0]:,} rows | {sizes[1]:,} rows | Ratio |")
    print("|---|---|--:|--:|--:|")
    for name, fresh in DATABASES.items():
        with fresh() as small_url, fresh() as large_url:
            few, many = map(fill, (small_url, large_url), sizes)
            for task in few:
                small, large = median_times(few[task], many[task])
                times = f"{small * 1000:.2f} ms | {large * 1000:.2f} ms | {large / small:.1f}"
                print(f"| {name} | {task} | {times} |", flush=True)


def measure_posting(
    url: str, duels: dict[str, list[Record]]
) -> Iterator[tuple[str, float, int, int]]:
    """Each temper's rate over HTTP, and its posts lost and doubled after a tenth are sent again."""
    options = "--workers", str(WORKERS), "--posts-per-minute", "0"
    with running_service(url, *options) as service, ThreadPoolExecutor(CLIENTS) as clients:
        send = partial(send_post, service.url)
        list(clients.map(send, [Post("Warm-up", play(POSTS, TEMPERS["dusk"]))] * 100))
        for temper, records in duels.items():
            posts = [Post(f"Keeper {record.seed}", record) for record in records]
            start = time.perf_counter()
            list(clients.map(send, posts))
            rate = len(posts) / (time.perf_counter() - start)
            list(clients.map(send, posts[::10]))
            with Database(url).reading() as scores:
                names = select(entries.c.name).filter_by(temper=temper)
                kept = Counter(scores.connection.scalars(names))
            copies = [kept[post.name] for post in posts]
            yield temper, rate, copies.count(0), sum(each > 1 for each in copies)


def send_post(url: str, post: Post) -> None:
    body = json.dumps({"name": post.name, "record": post.record.to_dict()})
    address = urlsplit(url)
    with closing(HTTPConnection(address.netloc)) as connection:
        connection.request("POST", address.path, body.encode())
        reply = connection.getresponse()
        if reply.status not in (200, 201):
            raise RuntimeError(f"A post got {reply.status}: {reply.read().decode()}")


def fill(url: str, size: int) -> dict[str, Callable[[], object]]:
    """Store the rows, and give the tasks to time. They skip HTTP, which would hide a slowdown."""
    database = Database(url)
    with database.writing() as scores:
        connection = scores.connection
        connection.execute(text(_FILL_ENTRIES), {"size": size})
        connection.execute(text(_FILL_STANDINGS), {"board": BOARD.key})
        wanted = {"top": 1, "middle": size // 2 - size // 120, "bottom": size}
        rows = {where: checked_row(connection, rank) for where, rank in wanted.items()}
    if url.startswith("postgresql"):
        with psycopg.connect(url, autocommit=True) as server:
            server.execute("VACUUM ANALYZE")  # As it soon would by itself.

    def read(task: Callable[..., object], *arguments: object) -> None:
        with database.reading() as scores:
            task(scores, *arguments)

    def enter(numbers: Iterator[int]) -> None:
        name = f"newcomer {next(numbers)}"
        post = Posted(Entry(0, name, name, 102, "dusk", 0, None, NOW, fingerprint=name), "")
        with database.writing() as scores:
            ranking.admit(scores, post)
            scores.apply(post)
            ranking.receipt(scores, post, "any")

    tasks: dict[str, Callable[[], object]] = {}
    for where, rank in wanted.items():
        skip = (rank - 1) // PAGE_SIZE * PAGE_SIZE
        tasks[f"page at the {where}"] = partial(
            read, ranking.read_rows, BOARD, skip, PAGE_SIZE, "any"
        )
        tasks[f"rank at the {where}"] = partial(read, SqlScores.rank, rows[where])
    return tasks | {"store and rank a post": partial(enter, count())}


def checked_row(connection: Connection, rank: int) -> Standing:
    [row] = ranks.rows_after(connection, BOARD.key, rank - 1, 1)
    if ranks.rank(connection, row) != rank:
        raise RuntimeError(f"The page and the rank disagree at rank {rank}.")
    return row


def median_times(*tasks: Callable[[], object]) -> list[float]:
    """The tasks take turns, so that a busy moment slows them all alike."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(TIMINGS):
        for task, taken in zip(tasks, times, strict=True):
            start = time.perf_counter()
            task()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in times]


if __name__ == "__main__":
    main()
