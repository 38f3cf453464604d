import asyncio
import json
from collections.abc import AsyncIterator
from datetime import date, timedelta
from typing import Any

import httpx
import pytest

from lantern_clash import Duel, Move, Record, daily
from lantern_clash.engine.moves import END
from lantern_clash.leaderboard.posts import LARGEST_POST
from lantern_clash.leaderboard.stores.sql.database import Database
from lantern_clash.leaderboard.web import asgi
from lantern_clash.moth import TEMPERS
from tests.leaderboard.support import WEDNESDAY, Arcade, body, daily_duel, duels, idle, sparks

TODAY = WEDNESDAY.date()
ELSEWHERE = {"Origin": "https://arcade.example", "Sec-Fetch-Site": "cross-site"}


def assert_refused(reply: httpx.Response, status: int, reason: str) -> None:
    assert reply.status_code == status
    assert reason in reply.json()["error"]


def test_an_invented_score_is_refused_with_the_reason(gate: Arcade) -> None:
    record = duels()[2]
    forgeries = {
        "Move 1 (strike 1) is illegal": record._replace(moves=(Move.parse("strike 1"), END)),
        "is not the Moth's": against_a_sleeping_moth(record),
        "unfinished": record._replace(moves=record.moves[:-1]),
        "dusk/999, is unknown": record._replace(moth="dusk/999"),
        "practice": record._replace(practice=True),
    }
    for reason, forgery in forgeries.items():
        assert_refused(gate.post("Pell", forgery), 422, reason)
    assert gate.rows() == []


def against_a_sleeping_moth(record: Record) -> Record:
    duel, moves = Duel.deal(record.seed), []
    while not duel.winner:
        moves.append(END)
        duel, _ = duel.apply(END)
    return record._replace(moves=tuple(moves))


def test_a_claimed_score_is_ignored(gate: Arcade) -> None:
    record = duels()[0]
    reply = gate.request("POST", json=body("Pell", record) | {"sparks": 192})
    assert reply.json()["sparks"] == sparks(record)


def test_a_daily_duel_must_be_the_one_that_was_dealt(gate: Arcade) -> None:
    record = daily_duel(TODAY)
    another_moth = next(moth for moth in TEMPERS.values() if moth != daily.MOTH)
    forgeries = {
        "not the deal of 2027-02-02": record._replace(daily=TODAY - timedelta(days=1)),
        "has not begun": record._replace(daily=TODAY + timedelta(days=2)),
        "no daily boards before": record._replace(daily=date(1999, 1, 1)),
        f"played against {daily.MOTH}": record._replace(moth=another_moth),
    }
    for reason, forgery in forgeries.items():
        assert_refused(gate.post("Pell", forgery), 422, reason)


@pytest.mark.parametrize(
    ("content", "status", "reason"),
    [
        (b"", 400, "is empty"),
        (b"name=Pell", 400, "not valid JSON"),
        (b'{"name": "\xff"}', 400, "not text"),
        (b"[" * 5000, 400, "nested"),
        (b'{"name": 7, "record": {}}', 400, "a name, as text"),
        (b'{"name": "\\ud800", "record": {}}', 422, "U+D800"),
        (b'{"name": "Pell", "record": {"format": 2}}', 422, "format is unknown"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_body_is_refused(
    gate: Arcade, content: bytes, status: int, reason: str
) -> None:
    assert_refused(gate.request("POST", content=content), status, reason)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_body_reads_the_same_however_it_was_saved(gate: Arcade, encoding: str) -> None:
    first = gate.post("李雷", duels()[0])
    text = json.dumps(body("李雷", duels()[0]), ensure_ascii=False, indent=2)
    saved = text.replace("\n", "\r\n").replace("play ", "PLAY  ").encode(encoding)
    again = gate.request("POST", content=saved)
    assert (again.status_code, again.json()) == (200, first.json())


def test_a_body_may_reach_the_size_limit_but_not_pass_it(gate: Arcade) -> None:
    content = json.dumps(body("Pell", duels()[0])).encode().ljust(LARGEST_POST)
    assert gate.request("POST", content=content).status_code == 201
    assert_refused(gate.request("POST", content=content + b" "), 413, "65,536 bytes")


def test_a_chunked_body_is_not_read_beyond_the_limit(gate: Arcade) -> None:
    async def chunks() -> AsyncIterator[bytes]:
        yield b" " * LARGEST_POST
        yield b" "
        pytest.fail("The service read on.")

    assert_refused(gate.request("POST", content=chunks()), 413, "65,536 bytes")


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"temper": "noon"}, "drowsy, dusk, midnight"),
        ({"period": "month"}, "week, today, all"),
        ({"page": "0"}, "whole number"),
        ({"page": "9" * 30}, "whole number"),
        ({"daily": "2027-02-30"}, "written like"),
        ({"daily": "2027-02-03", "period": "all"}, "no temper or period"),
    ],
)
def test_a_query_for_no_board_is_refused(gate: Arcade, query: dict[str, Any], reason: str) -> None:
    assert_refused(gate.get(**query), 400, reason)


def test_other_methods_are_refused_in_the_same_form(gate: Arcade) -> None:
    assert_refused(gate.request("DELETE"), 405, "Not Allowed")


def test_a_full_queue_turns_away_only_the_posts_that_do_not_fit(
    gate: Arcade, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(asgi, "LONGEST_QUEUE", 2)

    async def rush() -> list[int]:
        client = httpx.AsyncClient(transport=httpx.ASGITransport(gate.app), base_url="http://test")
        with Database(gate.url).writing():  # Holds up the first post, so that the rest must queue.
            posts = [
                asyncio.create_task(client.post("/api/scores", json=body(f"K{n}", idle(n))))
                for n in range(4)
            ]
            [turned_away], _ = await asyncio.wait(posts, return_when=asyncio.FIRST_COMPLETED)
            assert_refused(turned_away.result(), 503, "busy")
        return sorted(reply.status_code for reply in await asyncio.gather(*posts))

    assert asyncio.run(rush()) == [201, 201, 201, 503]


def test_a_daily_duel_is_taken_once_its_date_has_begun_anywhere(gate: Arcade) -> None:
    record = daily_duel(TODAY + timedelta(days=1))
    gate.now = WEDNESDAY.replace(hour=9, minute=59)
    assert_refused(gate.post("Pell", record), 422, "has not begun")
    gate.now = WEDNESDAY.replace(hour=10, minute=0)
    assert gate.post("Pell", record).status_code == 201


def test_too_many_posts_wait_for_the_next_minute(sqlite: str) -> None:
    arcade = Arcade(sqlite, posts_per_minute=2)
    *allowed, refused = (arcade.post("Pell", duels()[0]) for _ in range(3))
    assert [reply.status_code for reply in allowed] == [201, 200]
    assert_refused(refused, 429, "in a minute")
    assert arcade.get().status_code == 200
    arcade.now += timedelta(seconds=int(refused.headers["Retry-After"]))
    assert arcade.post("Pell", duels()[0]).status_code == 200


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
    arcade = Arcade(sqlite, posts_per_minute=1)
    for address in first, second:
        arcade.address = address
        reply = arcade.request("POST")
    assert (reply.status_code == 429) == shared


@pytest.mark.parametrize("origin", ["https://arcade.example", "null"])
def test_a_listed_origin_may_post_and_read_refusals(sqlite: str, origin: str) -> None:
    arcade = Arcade(sqlite, origins=[origin])
    headers = ELSEWHERE | {"Origin": origin}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    replies = [
        arcade.request("OPTIONS", headers=headers | asking),
        arcade.post("Pell", duels()[0], headers=headers),
        arcade.post("", duels()[0], headers=headers),
    ]
    assert [reply.status_code for reply in replies] == [200, 201, 422]
    assert {reply.headers["Access-Control-Allow-Origin"] for reply in replies} == {origin}


@pytest.mark.parametrize("origin", ["https://stranger.example", "null"])
def test_an_unlisted_origin_can_neither_post_nor_read(sqlite: str, origin: str) -> None:
    arcade = Arcade(sqlite, origins=["https://arcade.example"])
    headers = ELSEWHERE | {"Origin": origin}
    assert_refused(arcade.post("Pell", duels()[0], headers=headers), 403, "from this site")
    assert "Access-Control-Allow-Origin" not in arcade.request("GET", headers=headers).headers


def test_the_games_own_origin_needs_no_listing(gate: Arcade) -> None:
    headers = ELSEWHERE | {"Sec-Fetch-Site": "same-origin"}
    assert gate.post("Pell", duels()[0], headers=headers).status_code == 201
