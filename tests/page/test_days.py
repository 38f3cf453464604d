"""The daily duel, by the player's own calendar."""

from datetime import date, datetime, timedelta, timezone

import pytest

from lantern_clash import Record, daily
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.device import Device
from lantern_clash.page.flow.messages import (
    Discard,
    FilePicked,
    FollowLink,
    Jump,
    PlayMissed,
    Signal,
)
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.model import days
from lantern_clash.page.text.days import standing
from lantern_clash.page.views import ending
from lantern_clash.page.wire import links
from tests.page.player import Player

LOS_ANGELES, AUCKLAND = timezone(timedelta(hours=-8)), timezone(timedelta(hours=13))


def at(day, hour, minute=0, zone=LOS_ANGELES):
    return datetime(2027, 1, day, hour, minute, tzinfo=zone)


def note(keeper):
    return ending.note(keeper.state, keeper.state.ended)


def player_at(moment):
    device = Device()
    device.clock = moment
    return Player(device)


def streak(player):
    return days.streak(player.press(Signal.TICK).state.session, player.state.now.today)


def test_morning_and_evening_have_the_same_deal_and_the_countdown_follows_the_clock():
    keeper = player_at(at(27, 9)).press("play-daily").give_up()
    assert keeper.record.seed == daily.seed_for(date(2027, 1, 27))
    assert "next deal comes in 15 h 0 min" in standing(keeper.state.session, keeper.state.now)
    keeper.device.clock = at(27, 19, 30)
    assert "next deal comes in 4 h 30 min" in note(keeper.press(Signal.TICK))
    assert timers(keeper.state)[Signal.TICK].seconds <= 60
    again = keeper.press("play-daily").record
    assert (again.seed, again.daily) == (daily.seed_for(date(2027, 1, 27)), None)


def test_a_duel_finished_after_midnight_counts_for_its_day_and_points_to_todays():
    keeper = player_at(at(27, 23, 59)).press("play-daily")
    keeper.device.clock = at(28, 0, 1)
    assert note(keeper.give_up()) == "That was yesterday’s. Today’s is ready."
    assert keeper.press("daily-is-next").record.daily == date(2027, 1, 28)
    assert streak(keeper.give_up()) == 2


def test_yesterdays_duel_holds_the_streak_while_it_waits_and_is_not_called_todays():
    keeper = player_at(at(26, 9)).press("play-daily").give_up()
    keeper.device.clock = at(27, 23, 59)
    keeper.press("play-daily").make(END).device.clock = at(28, 0, 1)
    assert streak(keeper) == 1
    asked = keeper.press("hint").state.dialog.question.text
    assert "2027-01-27" in asked and "today" not in asked
    assert streak(keeper.press("close").give_up()) == 2


def test_a_streak_lasts_until_a_day_is_missed_and_survives_a_flight_west():
    keeper = player_at(at(24, 9))
    for day in 24, 26, 27:
        keeper.device.clock = at(day, 9, zone=AUCKLAND)
        keeper.press("play-daily").give_up()
    streaks = []
    for day in 26, 27, 28, 29:
        keeper.device.clock = at(day, 13)
        streaks.append(streak(keeper))
    assert streaks == [2, 2, 2, 0]


def test_restart_in_a_daily_duel_keeps_it_and_says_so():
    keeper = Player().press("play-daily").make(END)
    begun, id = keeper.record, keeper.state.held.id
    assert "dealt only once" in keeper.press("restart").view.notice
    keeper.press(Discard(id), "agree")
    assert days.progress(keeper.state.session, keeper.state.now.today) == "begun"
    assert keeper.press("play-daily").record == begun


def test_a_link_to_the_daily_duel_says_what_it_will_do():
    keeper = player_at(at(27, 9))
    link = FollowLink(links.to_deal(daily.winning_duel(date(2027, 1, 27))))

    def asked():
        return keeper.press(link).state.dialog.question.text

    assert "your first finish is the one that counts" in asked()
    begun = keeper.press("agree").make(END).record
    assert "go on where you left it" in asked() and keeper.press("agree").record == begun
    keeper.give_up()
    assert "which you have finished" in asked() and not keeper.press("agree").record.daily
    keeper.device.clock = at(28, 9)
    assert "2027-01-27, not today’s" in asked() and not keeper.press("agree").record.daily


def test_a_hint_warns_that_it_spends_the_days_one_try():
    keeper = Player().press("play-daily", "hint")
    assert "spends today’s one try" in keeper.state.dialog.question.text
    keeper.press("agree").give_up()
    assert days.progress(keeper.state.session, keeper.state.now.today) == "done"


@pytest.mark.parametrize("day", [27, 28])
@pytest.mark.parametrize("dated", [True, False])
def test_an_unplayed_daily_duel_is_neither_shown_nor_spent_without_a_question(day, dated):
    record = daily.winning_duel(date(2027, 1, day))
    record = record if dated else record._replace(daily=None)
    keeper = player_at(at(27, 9))
    for opening in FilePicked(record.to_json().encode()), FollowLink(links.to_watch(record)):
        keeper.press("privacy", opening)
        assert (
            keeper.screen == "intro" and "shows you its cards" in keeper.state.dialog.question.text
        )
        assert keeper.book.is_empty
    assert keeper.reload().press("agree").reload().screen == "review"
    asked = keeper.press(Jump(0), "practise-from-here", "agree", "hint").state.dialog.question.text
    assert ("today’s one try" if day == 27 else "2027-01-28") in asked and not keeper.book.hinted


def test_a_challenge_on_todays_deal_against_another_moth_stays_so_and_warns():
    record = play(daily.seed_for(date(2027, 1, 27)), "midnight/1")
    keeper = player_at(at(27, 9)).press(FollowLink(links.to_challenge(record)))
    assert "shows you the cards" in keeper.state.dialog.question.text
    assert keeper.press("agree").record == record._replace(moves=())


def test_a_finished_daily_duel_is_watched_without_a_question():
    keeper = player_at(at(27, 9)).press("play-daily").give_up()
    assert keeper.press(FollowLink(links.to_watch(keeper.record))).screen == "review"


def test_the_calendar_is_whole_weeks_that_end_with_this_one():
    weeks = days.calendar(date(2027, 1, 27))
    assert (weeks[0][0], weeks[-1][-1]) == (date(2026, 12, 28), date(2027, 1, 31))


def test_a_missed_day_is_an_ordinary_duel_that_mends_no_streak():
    keeper, missed = player_at(at(25, 9)).press("play-daily").give_up(), date(2027, 1, 26)
    keeper.device.clock = at(27, 9)
    keeper.press("daily", PlayMissed(missed))
    assert keeper.record == Record(daily.seed_for(missed), daily.MOTH) and not keeper.state.dialogs
    assert "ordinary duel" in keeper.view.notice
    book = keeper.play_on(daily.winning_duel(missed)).book
    assert (book.wins, book.best) == (1, keeper.state.ended.sparks)
    assert missed not in book.days and streak(keeper) == 0 and "post-ended" in keeper.offered


def test_a_missed_day_that_was_begun_goes_on_where_it_was_left():
    keeper = player_at(at(26, 9)).press("play-daily").make(END)
    as_daily, keeper.device.clock = keeper.record, at(27, 9)
    as_ordinary = keeper.press(PlayMissed(date(2027, 1, 20))).make(END).record
    assert keeper.press(PlayMissed(date(2027, 1, 26))).record == as_daily
    assert keeper.press(PlayMissed(date(2027, 1, 20))).record == as_ordinary


@pytest.mark.parametrize(
    "day",
    [date(2027, 1, 26), date(2027, 1, 27), date(2027, 1, 28), date(2026, 12, 27)],
    ids=["finished", "today", "to come", "before the calendar"],
)
def test_no_other_day_is_dealt_as_a_missed_one(day):
    keeper = player_at(at(26, 9)).press("play-daily").give_up().press("home")
    keeper.device.clock = at(27, 9)
    assert keeper.press(PlayMissed(day)).screen == "intro"
