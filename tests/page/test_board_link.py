"""Where the links to the leaderboard's page lead."""

import json
from datetime import UTC, date, datetime

import pytest

from lantern_clash.lab.rigs.device import Device
from lantern_clash.leaderboard.boards import Board
from lantern_clash.page.flow.messages import (
    PostAnswered,
    Signal,
    TypeName,
)
from lantern_clash.page.saves import formats
from lantern_clash.page.saves.storage import PREFIX
from lantern_clash.page.views.board_link import board_link
from lantern_clash.page.wire.replies import read_reply
from tests.languages import speaking
from tests.page.player import GREAT_WIN, LOSS, SMALL_WIN, Player, at_once

TODAY = Device().clock.date()  # A Wednesday.
SMALL, GREAT = SMALL_WIN.replay().sparks, GREAT_WIN.replay().sparks


def post(keeper, name="Pell", period="week", day=TODAY, **reply):
    title = Board.covering(day, "dusk", period).title(keeper.device.clock.date())
    id = keeper.press("post-ended", TypeName(name), "post").state.dialog.result_id
    body = {"rank": 122, "top": [], "board": title} | reply
    return keeper.press(PostAnswered(id, read_reply(201, body)), "close")


def link(keeper):
    """Without its language."""
    query, _, row = board_link(keeper.state).partition("&lang=en")
    return query + row


def test_it_names_the_players_language():
    with speaking("es"):
        assert board_link(Player().state) == "?temper=dusk&lang=es"


def test_before_any_post_it_is_the_board_of_the_duel_or_the_temper_at_hand():
    keeper = Player(query="?temper=drowsy&pace=instant")
    assert link(keeper) == "?temper=drowsy"
    assert link(keeper.play(SMALL_WIN)) == "?temper=dusk"
    assert link(Player().press("daily", "play-daily").give_up()) == f"?daily={TODAY}"


@pytest.mark.parametrize(
    ("period", "day", "opens"),
    [
        ("week", TODAY, "week"),
        ("today", TODAY, "today"),
        ("all", TODAY, "all"),
        ("week", date(2027, 1, 1), "all"),
        ("today", date(2027, 1, 1), "all"),
    ],
)
def test_it_is_the_board_that_the_reply_named_at_the_ending_and_on_a_later_intro(
    period, day, opens
):
    keeper = post(Player().play(SMALL_WIN), period=period, day=day)
    expected = f"?temper=dusk&period={opens}#rank=122&sparks={SMALL}&name=Pell"
    assert link(keeper) == link(Player(keeper.device, "?temper=midnight")) == expected


@pytest.mark.parametrize(("period", "last_day"), [("today", 27), ("week", 31)])
def test_when_its_day_or_week_has_ended_the_row_is_on_the_board_of_all_time(period, last_day):
    keeper = post(Player().play(SMALL_WIN), period=period)
    keeper.device.clock = datetime(2027, 1, last_day, 23, 59, tzinfo=UTC)
    assert f"period={period}#" in link(keeper.press(Signal.TICK))
    keeper.device.clock += keeper.device.tick * 60_000
    assert "period=all#" in link(keeper.press(Signal.TICK))


@pytest.mark.parametrize(
    ("closed", "query"), [(False, f"?daily={TODAY}#"), (True, "?temper=dusk&period=week#")]
)
def test_a_daily_duel_is_on_its_days_board_unless_that_had_closed(closed, query):
    keeper = post(Player().press("daily", "play-daily").give_up(), daily_closed=closed)
    assert link(keeper).startswith(query)


def test_a_name_has_one_row_on_a_board_with_its_most_sparks():
    keeper = post(Player().play(SMALL_WIN))
    post(keeper.play(GREAT_WIN), rank=5)
    best = f"#rank=5&sparks={GREAT}&name=Pell"
    assert board_link(keeper.state, keeper.book.results[1]).endswith(f"week&lang=en{best}")
    post(keeper.play(LOSS), period="today", rank=9)
    assert "period=today#rank=9&" in link(keeper)
    keeper.device.clock = datetime(2027, 3, 1, tzinfo=UTC)
    assert link(keeper.press(Signal.TICK)).endswith(f"all{best}")


def test_two_players_of_one_device_each_have_their_row():
    keeper = post(post(Player().play(GREAT_WIN)).play(SMALL_WIN), "Tilda")
    assert link(keeper).endswith("name=Tilda")
    assert board_link(keeper.state, keeper.book.results[1]).endswith("name=Pell")


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ({"shown_as": "Mossy Otter 7"}, "Mossy+Otter+7"),
        ({"around": [{"rank": 122, "name": "PELL", "sparks": SMALL}]}, "PELL"),
        ({"shown_as": "\ud800&"}, "%3F%26"),
    ],
)
def test_it_holds_the_name_as_shown_and_as_sent(reply, shown):
    assert link(post(Player().play(SMALL_WIN), **reply)).endswith(f"&name={shown}&name=Pell")


def test_the_row_survives_another_tabs_write_and_is_neither_exported_nor_left_by_erasing():
    first = Player().play(SMALL_WIN)
    second = Player(first.device)
    at_once(first.device, lambda: post(first), lambda: second.play(GREAT_WIN))
    first.press(Signal.TICK)
    assert link(second.reload()).endswith("name=Pell")
    assert "Pell" not in formats.export(second.book)
    second.press("privacy", "erase", "agree")
    assert "Pell" not in str(first.press(Signal.TICK).device.kept)


@pytest.mark.parametrize("spoiled", [{"period": "year"}, {"rank": "first"}, {"name": None}])
def test_a_damaged_row_does_not_cost_the_book(spoiled):
    device = post(Player().play(SMALL_WIN)).device
    book = json.loads(device.kept[f"{PREFIX}book"])
    book["duels"][0]["row"] |= spoiled
    device.kept[f"{PREFIX}book"] = json.dumps(book)
    keeper = Player(device)
    assert (link(keeper), keeper.book.wins, keeper.state.banner) == ("?temper=dusk", 1, ())
