"""Refusals that need only one store to show."""

import asyncio
import json
from collections.abc import AsyncIterator
from datetime import timedelta

import httpx
import pytest

from lantern_clash import daily
from lantern_clash.leaderboard.posts import LARGEST_POST
from lantern_clash.leaderboard.stores.sql.database import Database
from lantern_clash.leaderboard.web import asgi
from lantern_clash.moth import TEMPERS
from tests.leaderboard.support import (
    WEDNESDAY,
    SqlService,
    assert_refused,
    body,
    daily_duel,
    duels,
    idle,
    run_async,
    sparks,
)

TODAY = WEDNESDAY.date()
ELSEWHERE = {"Origin": "https://arcade.example", "Sec-Fetch-Site": "cross-site"}


def test_a_claimed_score_is_ignored(sqlite_service) -> None:
    record = duels()[0]
    reply = sqlite_service.request("POST", json=body("Pell", record) | {"sparks": 192})
    assert reply.json()["sparks"] == sparks(record)


def test_a_daily_duel_must_be_the_one_that_was_dealt(sqlite_service) -> None:
    record = daily_duel(TODAY)
    another_moth = next(moth for moth in TEMPERS.values() if moth != daily.MOTH)
    forgeries = {
        "not the deal of 2027-02-02": record._replace(daily=TODAY - timedelta(days=1)),
        "has not begun": record._replace(daily=TODAY + timedelta(days=2)),
        f"played against {daily.MOTH}": record._replace(moth=another_moth),
    }
    for reason, forgery in forgeries.items():
        assert_refused(sqlite_service.post("Pell", forgery), 422, reason)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_body_reads_the_same_however_it_was_saved(sqlite_service, encoding: str) -> None:
    first = sqlite_service.post("李雷", duels()[0])
    text = json.dumps(body("李雷", duels()[0]), ensure_ascii=False, indent=2)
    saved = text.replace("\n", "\r\n").replace("play ", "PLAY  ").encode(encoding)
    again = sqlite_service.request("POST", content=saved)
    assert (again.status_code, again.json()) == (200, first.json())


def test_a_chunked_body_is_not_read_beyond_the_limit(sqlite_service) -> None:
    async def chunks() -> AsyncIterator[bytes]:
        yield b" " * LARGEST_POST
        yield b" "
        pytest.fail("The service read on.")

    assert_refused(sqlite_service.request("POST", content=chunks()), 413, "65,536 bytes")


def test_a_full_queue_turns_away_only_the_posts_that_do_not_fit(
    sqlite_service, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(asgi, "LONGEST_QUEUE", 2)

    async def rush() -> list[int]:
        client = httpx.AsyncClient(
            transport=httpx.ASGITransport(sqlite_service.app), base_url="http://test"
        )
        with Database(
            sqlite_service.url
        ).writing():  # Holds up the first post, so that the rest must queue.
            posts = [
                asyncio.create_task(client.post("/api/scores", json=body(f"K{n}", idle(n))))
                for n in range(4)
            ]
            [turned_away], _ = await asyncio.wait(posts, return_when=asyncio.FIRST_COMPLETED)
            assert_refused(turned_away.result(), 503, "busy")
        return sorted(reply.status_code for reply in await asyncio.gather(*posts))

    assert run_async(rush()) == [201, 201, 201, 503]


def test_a_daily_duel_is_taken_once_its_date_has_begun_anywhere(sqlite_service) -> None:
    record = daily_duel(TODAY + timedelta(days=1))
    sqlite_service.now = WEDNESDAY.replace(hour=9, minute=59)
    assert_refused(sqlite_service.post("Pell", record), 422, "has not begun")
    sqlite_service.now = WEDNESDAY.replace(hour=10, minute=0)
    assert sqlite_service.post("Pell", record).status_code == 201


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_each_home_has_its_own_rate(sqlite: str, first: str, second: str, shared: bool) -> None:
    sql_service = SqlService(sqlite, posts_per_minute=1)
    for address in first, second:
        sql_service.address = address
        reply = sql_service.request("POST")
    assert (reply.status_code == 429) == shared


@pytest.mark.parametrize("origin", ["https://arcade.example", "null"])
def test_a_listed_origin_may_post_and_read_refusals(sqlite: str, origin: str) -> None:
    sql_service = SqlService(sqlite, origins=[origin])
    headers = ELSEWHERE | {"Origin": origin}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    replies = [
        sql_service.request("OPTIONS", headers=headers | asking),
        sql_service.post("Pell", duels()[0], headers=headers),
        sql_service.post("", duels()[0], headers=headers),
    ]
    assert [reply.status_code for reply in replies] == [200, 201, 422]
    assert {reply.headers["Access-Control-Allow-Origin"] for reply in replies} == {origin}


@pytest.mark.parametrize("origin", ["https://stranger.example", "null"])
def test_an_unlisted_origin_can_neither_post_nor_read(sqlite: str, origin: str) -> None:
    sql_service = SqlService(sqlite, origins=["https://arcade.example"])
    headers = ELSEWHERE | {"Origin": origin}
    assert_refused(sql_service.post("Pell", duels()[0], headers=headers), 403, "from this site")
    assert "Access-Control-Allow-Origin" not in sql_service.request("GET", headers=headers).headers


def test_the_games_own_origin_needs_no_listing(sqlite_service) -> None:
    headers = ELSEWHERE | {"Sec-Fetch-Site": "same-origin"}
    assert sqlite_service.post("Pell", duels()[0], headers=headers).status_code == 201
