"""The HTTP contract, on SQLite, on PostgreSQL and in the Netlify Function."""

import json
from datetime import date, datetime, timedelta
from typing import Any

import pytest

from lantern_clash import BadRecord, Duel, Move, Record, referee
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import play
from lantern_clash.leaderboard.posts import LARGEST_POST
from lantern_clash.moth import TEMPERS
from tests.leaderboard.support import (
    ARCADE,
    TODAY,
    assert_refused,
    body,
    daily_duel,
    duels,
    english_of,
    idle,
    idle_daily,
    same_result_twice,
    sparks,
)


def test_a_post_is_answered_with_its_sparks_its_rank_and_the_top(service):
    low, _, high = duels()
    assert service.get().json()["entries"] == []
    service.post("Alba", high)
    reply = service.post("Pell", low)
    top = [
        {"rank": 1, "name": "Alba", "sparks": sparks(high)},
        {"rank": 2, "name": "Pell", "sparks": sparks(low)},
    ]
    title = {"code": "board-week", "values": {"temper": "dusk"}}
    heading = {"board": "Dusk, this week", "title": title}
    assert reply.status_code == 201
    assert reply.json() == {"sparks": sparks(low), "rank": 2, "top": top} | heading
    board = service.get()
    assert board.json() == heading | {"page": 1, "more": False, "entries": top}
    assert board.headers["Cache-Control"] == reply.headers["Cache-Control"] == "no-store"


def test_each_title_has_a_code_that_says_the_same(service):
    replies = [service.get(period=period) for period in ("today", "week", "all")]
    replies.append(service.get(daily=TODAY))
    low, _, high = duels()
    for record in high, low:  # On the second day, the lower score gets only that day's row.
        service.post("Pell", record)
        service.now += timedelta(days=1)
    service.now += timedelta(days=7)
    replies += [service.post("Pell", record) for record in (high, low)]
    titles = {reply.json()["board"]: reply.json()["title"] for reply in replies}
    assert {board: title["code"] for board, title in titles.items()} == {
        "Dusk, today": "board-today",
        "Dusk, this week": "board-week",
        "Dusk, all time": "board-all",
        "Daily duel, 2027-02-03": "board-daily",
        "Dusk, week of 2027-02-01": "board-past-week",
        "Dusk, day of 2027-02-04": "board-past-day",
    }
    for board, title in titles.items():
        assert english_of(title) == board.replace("Dusk", "dusk")


def test_a_refusal_that_a_player_can_meet_has_a_reason_that_says_the_same(service):
    low, middle, high = duels()
    service.post("Pell", high)
    service.post("Pell", idle_daily(TODAY))
    service.post("Gone", middle)
    service.remove_newest()
    service.order(block="Troll")
    refusals = {
        ("name-long", "name"): service.post("W" * 33, low),
        ("name-unfriendly", "name"): service.post("xXfuckXx", low),
        ("name-blocked", "name"): service.post("Troll", low),
        ("name-taken", "name"): service.post("Pell", low),
        ("name-taken-daily", "name"): service.post("Pell", daily_duel(TODAY)),
        ("duel-taken", "duel"): service.post("Alba", high),
        ("duel-removed", "duel"): service.post("Alba", middle),
        ("duel-practice", "duel"): service.post("Alba", low._replace(practice=True)),
        ("duel-early", "duel"): service.post("Alba", low._replace(daily=date(2030, 1, 1))),
    }
    service.order(names="made-up")
    refusals["name-typed", "made-up-name"] = service.post("Alba", low)
    for (own_code, code), reply in refusals.items():
        reason = reply.json()["reason"]
        assert reason["code"] == own_code
        assert reply.json() == {"error": english_of(reason), "code": code, "reason": reason}


def test_a_programmers_refusal_keeps_its_detail_and_has_the_reason_of_its_kind(service):
    unfinished = idle(1)._replace(moves=())
    for reply, own_code, released in [
        (service.post("Pell", unfinished), "duel-unsound", ["The duel is unfinished.", "duel"]),
        (service.request("POST"), "post-unreadable", ["The post is empty.", None]),
        (service.get(daily="x"), "request-query", ["A day is written like 2027-01-31.", None]),
        (service.request("GET", "/api/scores/x"), "request-path", ["Not Found"]),
        (service.request("DELETE"), "request-method", ["Method Not Allowed"]),
    ]:
        fields = dict(zip(["error", "code"], released, strict=False))
        assert reply.json() == fields | {"reason": {"code": own_code, "values": {}}}
        assert english_of(reply.json()["reason"])


def test_posting_twice_makes_one_entry(service):
    first, second = (service.post("Pell", duels()[0]) for _ in range(2))
    assert (first.status_code, second.status_code) == (201, 200)
    assert first.json() == second.json()
    assert len(service.owner().json()["entries"]) == 1


def test_a_name_holds_one_row_with_its_best(service):
    low, middle, high = duels()
    service.post("Alba", middle)
    assert service.post("pell", low).json()["rank"] == 2
    assert service.post("Pell", high).json()["rank"] == 1
    assert service.rows() == [("Pell", sparks(high)), ("Alba", sparks(middle))]
    assert_refused(service.post("Pell", low), 409, f"already has a score of {sparks(high)}")


def test_a_score_that_gets_no_row_is_not_called_posted_and_can_take_another_name(service):
    low, _, high = duels()
    service.post("Pell", high)
    refusal = service.post("PELL", low)
    assert_refused(refusal, 409, "choose another name")
    assert refusal.json()["code"] == "name"
    assert service.post("Pell the Second", low).json()["rank"] == 2


def test_a_score_that_gets_a_row_only_today_is_told_of_that_board(service):
    low, _, high = duels()
    service.post("Pell", high)
    service.now += timedelta(days=1)
    reply = service.post("Pell", low).json()
    assert (reply["board"], reply["top"][0]["sparks"]) == ("Dusk, today", sparks(low))


def test_of_equal_scores_the_earlier_ranks_higher_and_keeps_its_place(service):
    assert [
        service.post(*post).json()["rank"] for post in [("Zed", idle(1)), ("Abe", idle(2))]
    ] == [1, 2]
    assert service.post("Zed", idle(3)).status_code == 409
    assert service.names() == ["Zed", "Abe"]


def reordered_duel():
    """A duel, and a sound record of it with two of the Keeper's moves swapped."""
    for record in map(play, range(100)):
        for at, (first, second) in enumerate(zip(record.moves, record.moves[1:], strict=False)):
            if {first.verb, second.verb} == {"play", "strike"}:
                moves = (*record.moves[:at], second, first, *record.moves[at + 2 :])
                try:
                    if referee.check(record._replace(moves=moves)) == record.replay():
                        return record, record._replace(moves=moves)
                except BadRecord:
                    pass
    raise AssertionError("No duel could be reordered.")


def test_a_copied_duel_gets_one_row_which_is_its_first_posters(service):
    original, reordered = reordered_duel()
    service.post("Alba", original)
    service.post("Hoot", daily_duel(TODAY))
    for copy in original, reordered, daily_duel(TODAY), daily_duel(TODAY)._replace(daily=None):
        assert_refused(service.post("Copycat", copy), 409, "under another name")
    assert (service.names(), service.names(daily=TODAY)) == (["Alba"], ["Hoot"])


def test_the_same_score_on_the_same_deal_by_other_play_is_no_copy(service):
    for name, record in zip(["Alba", "Pell"], same_result_twice(), strict=True):
        service.post(name, record)
    assert service.rows() == [("Alba", 0), ("Pell", 0)]


def test_a_long_board_comes_in_pages_and_a_low_row_with_its_neighbours(service):
    replies = [service.post(f"Keeper {number}", idle(number)).json() for number in range(1, 21)]
    assert (replies[-1]["rank"], len(replies[-1]["top"])) == (20, 10)
    assert "around" not in replies[9]
    around = service.post("Keeper 14", idle(14)).json()["around"]
    assert [(row["rank"], row["name"]) for row in around] == [
        (n, f"Keeper {n}") for n in range(12, 17)
    ]
    pages = [service.get(page=page).json() for page in (1, 2, 3, 999_999_999)]
    assert [page["more"] for page in pages] == [True, False, False, False]
    rows = [(row["rank"], row["name"]) for page in pages for row in page["entries"]]
    assert rows == [(number, f"Keeper {number}") for number in range(1, 21)]


def test_each_temper_has_its_own_boards(service):
    for temper, moth in TEMPERS.items():
        service.post(temper, idle(1, moth))
    for temper in TEMPERS:
        assert service.rows(temper=temper) == [(temper, 0)]
    assert service.get(temper="midnight", period="all").json()["board"] == "Midnight, all time"


def test_days_turn_at_midnight_and_weeks_on_monday(service):
    service.post("Pell", duels()[0])
    for service.now, periods in [
        (datetime(2027, 2, 3, 23, 59, 59), ["today", "week", "all"]),
        (datetime(2027, 2, 4), ["week", "all"]),
        (datetime(2027, 2, 7, 23, 59, 59), ["week", "all"]),
        (datetime(2027, 2, 8), ["all"]),
    ]:
        assert [each for each in ("today", "week", "all") if service.rows(period=each)] == periods


def test_an_old_duel_posted_again_stays_in_its_own_week(service):
    service.post("Pell", duels()[0])
    service.now += timedelta(days=7)
    reply = service.post("Pell", duels()[0])
    assert (reply.status_code, reply.json()["board"]) == (200, "Dusk, week of 2027-02-01")
    assert service.rows(period="today") == service.rows(period="week") == []


def test_a_daily_board_takes_posts_for_two_more_days_and_then_they_are_ordinary(service):
    service.now = datetime(2027, 2, 5, 23, 59, 59)
    assert service.post("Pell", idle_daily(TODAY)).json()["board"] == "Daily duel, 2027-02-03"
    assert service.rows(daily=service.now.date()) == service.rows(period="all") == []
    service.now = datetime(2027, 2, 6)
    late = service.post("Alba", daily_duel(TODAY)).json()
    assert (late["board"], late["daily_closed"]) == ("Dusk, this week", True)
    assert service.post("Pell", idle_daily(TODAY)).status_code == 200
    assert (service.names(daily=TODAY), service.names()) == (["Pell"], ["Alba"])
    assert service.get(daily=date(1999, 1, 1)).json()["board"] == "Daily duel, 1999-01-01"


def test_on_a_daily_board_a_names_first_post_counts_and_the_next_is_told_so(service):
    service.post("Sam", idle_daily(TODAY))
    assert_refused(service.post("sam", daily_duel(TODAY)), 409, "only its first post counts")
    assert service.post("Other Sam", daily_duel(TODAY)).json()["rank"] == 1
    assert service.names(daily=TODAY) == ["Other Sam", "Sam"]


def test_names_in_any_script_come_back_as_typed(service):
    family = "👨\u200d👩\u200d👧\u200d👦"
    wales = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
    names = [
        "李雷",
        "Оля",
        "ليلى",
        "می\u200cخندم",
        family,
        wales,
        "\U0001fae9",
        "<b>x</b>",
        "=1+1",
        "'%s;--?#",
    ]
    for seed, name in enumerate(names):
        service.post(name, idle(seed))
    assert service.names() == names


def test_a_name_that_is_not_for_children_is_refused_kindly(service):
    for name, reason in [
        ("xXfuckXx", "friendlier name"),
        ("pell@mail.example", "e-mail"),
        ("pell.com", "link"),
        ("555 010 0199", "phone numbers"),
        ("a" + "\u0316" * 31, "accents"),
        ("\ufdfd" * 32, "too wide"),
    ]:
        assert_refused(service.post(name, idle(1)), 422, reason)
    assert service.post("Scunthorpe", idle(1)).status_code == 201


def test_too_many_posts_wait_for_the_next_minute(service):
    service.address = "192.0.2.1"
    assert {service.request("POST").status_code for _ in range(30)} == {400}
    refused = service.post("Pell", idle(1))
    assert_refused(refused, 429, "in a minute")
    assert service.get().status_code == 200
    service.now += timedelta(seconds=int(refused.headers["Retry-After"]))
    assert service.post("Pell", idle(1)).status_code == 201


def test_only_a_listed_site_may_post_and_read(service):
    def sent_from(origin):
        headers = {"Origin": origin, "Sec-Fetch-Site": "cross-site"}
        return service.post("Pell", idle(1), headers=headers), service.request(
            "GET", headers=headers
        )

    post, board = sent_from("https://stranger.example")
    assert_refused(post, 403, "from this site")
    assert "Access-Control-Allow-Origin" not in board.headers
    post, board = sent_from(ARCADE)
    assert post.status_code == 201
    assert {reply.headers["Access-Control-Allow-Origin"] for reply in (post, board)} == {ARCADE}


def test_an_invented_score_is_refused_with_the_reason(service) -> None:
    record = duels()[2]
    forgeries = {
        "Move 1 (strike 1) is illegal": record._replace(moves=(Move.parse("strike 1"), END)),
        "is not the Moth's": against_a_sleeping_moth(record),
        "unfinished": record._replace(moves=record.moves[:-1]),
        "dusk/999, is unknown": record._replace(moth="dusk/999"),
        "practice": record._replace(practice=True),
    }
    for reason, forgery in forgeries.items():
        assert_refused(service.post("Pell", forgery), 422, reason)
    assert service.rows() == []


def against_a_sleeping_moth(record: Record) -> Record:
    duel, moves = Duel.deal(record.seed), []
    while not duel.winner:
        moves.append(END)
        duel, _ = duel.apply(END)
    return record._replace(moves=tuple(moves))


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
def test_a_malformed_body_is_refused(service, content: bytes, status: int, reason: str) -> None:
    assert_refused(service.request("POST", content=content), status, reason)


def test_a_body_may_reach_the_size_limit_but_not_pass_it(service) -> None:
    content = json.dumps(body("Pell", duels()[0])).encode().ljust(LARGEST_POST)
    assert service.request("POST", content=content).status_code == 201
    assert_refused(service.request("POST", content=content + b" "), 413, "65,536 bytes")


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"temper": "noon"}, "drowsy, dusk, midnight"),
        ({"period": "month"}, "week, today, all"),
        ({"page": "0"}, "whole number"),
        ({"page": ""}, "whole number"),
        ({"daily": "0000-01-01"}, "written like"),
        ({"page": "9" * 30}, "whole number"),
        ({"daily": "2027-02-30"}, "written like"),
        ({"daily": "2027-02-03", "period": "all"}, "no temper or period"),
    ],
)
def test_a_query_for_no_board_is_refused(service, query: dict[str, Any], reason: str) -> None:
    assert_refused(service.get(**query), 400, reason)


def test_other_methods_are_refused_in_the_same_form(service) -> None:
    assert_refused(service.request("DELETE"), 405, "Not Allowed")
