"""Saves of every format, on a device that is not always kind."""

import json
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from lantern_clash import Record
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.device import Device, duel_save
from lantern_clash.page.flow.intro.dealing import set_aside
from lantern_clash.page.flow.messages import (
    Prefer,
    Signal,
    TypeName,
)
from lantern_clash.page.model.book import Score
from lantern_clash.page.model.preferences import Preferences
from lantern_clash.page.saves.formats import FORMATS
from lantern_clash.page.saves.storage import PREFIX
from tests.page.player import GREAT_WIN, SMALL_WIN, Player, at_once
from tests.samples import SAMPLES

BEGUN = cut(play(7), 9)
OLD_SAVE = duel_save(BEGUN)
BEST = '{"format":1,"best":{"dusk":150}}'


def device_with(sample):
    device = Device()
    device.kept = json.loads((SAMPLES / sample).read_bytes())
    return device


def saved_duel(device):
    [key] = [key for key in device.kept if key.startswith(f"{PREFIX}unfinished:")]
    return key


@pytest.mark.parametrize("visits", [1, 2])
def test_the_saves_of_format_1_open_whole(visits):
    device = device_with("saves-1.json")
    *_, keeper = (Player(device, query="") for _ in range(visits))
    assert (keeper.record.seed, len(keeper.record.moves), keeper.record.practice) == (7, 9, True)
    assert [each.record.seed for each in set_aside(keeper.state)] == [8]
    book = keeper.book
    assert (book.bests, book.wins, book.losses, book.streak) == ({"dusk": 192}, 1, 1, 1)
    assert [result.sparks for result in book.results] == [192, 0]
    assert book.days[date(2026, 12, 24)].sparks == 0
    assert keeper.state.preferences == Preferences("midnight", "brisk", True, False, "Оля", "end")
    assert keeper.state.banner == ()


def test_ten_duels_set_aside_and_an_unconfirmed_post_of_format_1_open_whole():
    device = device_with("saves-1-post-due.json")
    old = json.loads(device.kept[f"{PREFIX}duel"])
    keeper = Player(device).press("last-result", "post-ended")
    assert keeper.record == Record.from_dict(old["record"])
    assert "may have arrived" in keeper.state.dialog.status and len(keeper.book.outcomes) == 3
    assert [each.record.to_dict() for each in set_aside(keeper.state)] == old["aside"][::-1]


def test_an_upgrade_with_full_storage_loses_nothing_and_is_done_later():
    device = device_with("saves-1-post-due.json")
    before, device.full = dict(device.kept), True
    assert len(set_aside(Player(device).state)) == 10 and device.kept == before
    device.full = False
    assert len(set_aside(Player(device).state)) == 10 == len(set_aside(Player(device).state))


@pytest.mark.parametrize(("hours", "utc_day", "streak"), [(13, 26, 2), (-8, 26, 2), (13, 27, 0)])
def test_a_streak_of_utc_days_is_kept_in_any_time_zone(hours, utc_day, streak):
    device = device_with("saves-1-post-due.json")  # It holds the 24th and the 25th.
    moment = datetime(2027, 1, utc_day, 20, tzinfo=UTC)
    device.clock = moment.astimezone(timezone(timedelta(hours=hours)))
    keeper = Player(device).press("play-daily").give_up().reload()
    assert keeper.book.daily_streak(keeper.state.now.today) == streak + 1


def test_the_saves_of_format_2_open_whole():
    device = device_with("saves-2.json")
    keeper = Player(device, query="")
    assert (keeper.record.seed, keeper.state.held.to_beat) == (9, Score(72))
    assert keeper.record.practice
    assert [(each.record.seed, each.restarted) for each in set_aside(keeper.state)] == [(8, True)]
    assert [result.post for result in keeper.book.results] == ["tried", "posted"]
    assert keeper.book.days.keys() == {date(2027, 1, 27)} and keeper.book.hinted == {9}
    assert (keeper.state.preferences.name, keeper.state.banner) == ("Оля", ())
    assert json.loads(device.kept[f"{PREFIX}book"])["format"] == FORMATS["book"]
    assert Player(device).book == keeper.book


def test_the_saves_of_format_3_open_whole():
    keeper = Player(device_with("saves-3.json"), query="")
    held, [result] = keeper.state.held, keeper.book.results
    assert (held.record.seed, held.challenge, held.play.right_twins) == (28, True, (0,))
    assert (result.post, result.sent_as, keeper.book.best) == ("tried", "Оля", result.sparks)
    assert keeper.book.erased and keeper.state.banner == ()


def test_the_saves_of_format_4_open_whole():
    keeper = Player(device_with("saves-4.json"), query="")
    friends = Score(152, won=True, rounds=10)
    assert (keeper.record.seed, keeper.state.held.to_beat, keeper.state.banner) == (8, friends, ())
    assert [result.to_beat for result in keeper.book.results] == [None, None, None, friends, None]
    assert keeper.book.bests == {"dusk": 152, "drowsy": 142}
    assert keeper.book.swiftest == {"dusk": 5, "drowsy": 8}


def test_the_swiftest_win_survives_damage_to_either_save():
    for name in "book", "best":
        device = device_with("saves-4.json")
        device.kept[PREFIX + name] = "{"
        assert Player(device).book.swiftest == {"dusk": 5, "drowsy": 8}


def test_a_duel_is_saved_after_every_move():
    keeper = Player().play(BEGUN, until=0)
    while len(keeper.record.moves) < len(BEGUN.moves):
        keeper.make(BEGUN.moves[len(keeper.record.moves)])
        assert Player(keeper.device).record == keeper.record


SPOILERS = {
    "cut short": lambda save: save[:50],
    "empty": lambda save: "",
    "a list": lambda save: "[]",
    "wrong type": lambda save: save.replace('"seed"', '"seed":"","was"'),
    "illegal move": lambda save: save.replace('"end"', '"strike 3 3"'),
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
@pytest.mark.parametrize("old", [True, False], ids=["format 1", "format 2"])
def test_a_damaged_duel_is_kept_aside_and_spares_the_best_score(spoil, old):
    device = Device(duel=OLD_SAVE, best=BEST)
    key = f"{PREFIX}duel" if old else saved_duel(Player(device).device)
    spoiled = device.kept[key] = spoil(device.kept[key])
    keeper = Player(device)
    assert (keeper.screen, keeper.book.best, device.kept[f"{key}:damaged"]) == (
        "intro",
        150,
        spoiled,
    )
    assert ["was damaged" in words for words in keeper.state.banner] == [True]
    assert keeper.reload().state.banner == ()


@pytest.mark.parametrize("sample", ["saves-2.json", "saves-3.json", "saves-4.json"])
def test_a_book_with_an_illegal_move_is_kept_aside_like_any_damaged_save(sample):
    device, key = device_with(sample), f"{PREFIX}book"
    spoiled = device.kept[key] = SPOILERS["illegal move"](device.kept[key])
    keeper = Player(device)
    assert "book was damaged" in keeper.state.banner[0] and keeper.book.best
    assert device.kept[f"{key}:damaged"] == spoiled and not keeper.book.results


@pytest.mark.parametrize("name", ["duel", "book", "best", "settings", "unfinished:1"])
def test_a_newer_save_is_never_overwritten(name):
    keeper = Player(Device(**{name: '{"format":9}'})).play(GREAT_WIN)
    assert keeper.device.kept[PREFIX + name] == '{"format":9}' and keeper.book.wins == 1
    assert ["newer version" in words for words in keeper.state.banner] == [True]


@pytest.mark.parametrize("newer", [("dusk/1", "dusk/99"), ('d":{"format":1', 'd":{"format":2')])
def test_a_duel_that_only_a_newer_version_could_play_is_left_alone(newer):
    device = Player().play(BEGUN).device
    key = saved_duel(device)
    save = device.kept[key] = device.kept[key].replace(*newer)
    assert "newer version" in Player(device).play(GREAT_WIN).state.banner[0]
    assert device.kept[key] == save


@pytest.mark.parametrize("trouble", ["full", "denied"])
def test_with_no_storage_all_is_kept_for_the_visit_and_that_is_said_once(trouble):
    device = Device()
    setattr(device, trouble, True)
    keeper = Player(device).play(BEGUN).press(Prefer({"pace": "brisk"}))
    begun = keeper.record
    assert ["cannot save" in words for words in keeper.state.banner] == [True]
    keeper.press("dismiss").play(GREAT_WIN)
    assert (keeper.book.wins, keeper.state.banner, keeper.state.preferences.pace) == (
        1,
        (),
        "brisk",
    )
    assert keeper.press("resume-last").record == begun


def test_a_duel_that_ends_as_storage_fills_is_still_there_after_a_reload():
    keeper = Player().play(GREAT_WIN, until=30)
    saved, keeper.device.full = keeper.record, True
    assert keeper.play_on(GREAT_WIN).book.wins == 1
    assert (keeper.reload().record, keeper.book.wins) == (saved, 0)


def test_what_full_storage_refused_is_merged_with_another_tabs_saves_once_there_is_room():
    first = Player().press("mute")
    second, first.device.full = Player(first.device), True
    begun = first.play(SMALL_WIN).play(BEGUN).press(Prefer({"talk": False})).record
    first.device.full = False
    second.play(GREAT_WIN).press(Prefer({"shortcuts": False}))
    first.press(Signal.TICK)
    later = Player(first.device)
    assert (later.book.wins, later.book.streak, later.book.best) == (
        2,
        2,
        GREAT_WIN.replay().sparks,
    )
    assert later.press("resume-last").record == begun
    assert not later.state.preferences.talk and not later.state.preferences.shortcuts


def test_two_duels_that_end_in_the_same_millisecond_both_count():
    first = Player().play(GREAT_WIN, until=2)
    second, device = Player(first.device).play(SMALL_WIN, until=2), first.device
    device.tick = timedelta()
    at_once(device, lambda: first.play_on(GREAT_WIN), lambda: second.play_on(SMALL_WIN))
    first.press(Signal.TICK)
    book = second.reload().book
    assert (book.wins, len(book.results), book.best) == (2, 2, GREAT_WIN.replay().sparks)


def test_a_write_at_the_same_instant_does_not_undo_an_unconfirmed_post():
    first = Player().play(SMALL_WIN).press("post-ended")
    second = Player(first.device)
    at_once(
        first.device, lambda: first.press(TypeName("Pell"), "post"), lambda: second.play(GREAT_WIN)
    )
    first.press(Signal.TICK)
    assert second.reload().book.results[1].sent_as == "Pell"


def test_a_hint_that_could_not_be_saved_still_counts_after_a_move_in_another_tab():
    first = Player().play(GREAT_WIN, until=2)
    second, first.device.full = Player(first.device), True
    first.press("hint", "agree").device.full = False
    second.play_on(GREAT_WIN, until=10)
    assert first.press(Signal.TICK).play_on(GREAT_WIN).book.best == 0


def test_an_erased_book_stays_erased_though_the_clock_was_put_back():
    first = Player().play(GREAT_WIN)
    second = Player(first.device)
    first.device.clock -= timedelta(days=2)
    first.press("privacy", "erase", "agree")
    assert second.press(Signal.TICK).book.is_empty


def test_saves_that_the_player_has_cleared_do_not_come_back_from_an_open_tab():
    keeper = Player().play(BEGUN).play(GREAT_WIN)
    keeper.device.kept.clear()
    assert keeper.press(Signal.TICK).book.is_empty and keeper.device.kept == {}


def test_a_duel_that_is_both_in_the_book_and_unfinished_is_finished():
    keeper = Player().play(GREAT_WIN, until=30)
    key = saved_duel(keeper.device)
    left_behind = keeper.device.kept[key]
    keeper.play_on(GREAT_WIN).device.kept[key] = left_behind
    assert keeper.reload().state.session.unfinished == {} and key not in keeper.device.kept


def test_one_bad_setting_does_not_cost_the_others():
    device = Device(settings='{"format":1,"pace":"wild","muted":true,"name":5}')
    assert Player(device, query="").state.preferences == Preferences(muted=True)


def test_an_option_in_the_address_is_not_remembered():
    keeper = Player(query="?seed=7&pace=INSTANT&utm=x").press("mute", "begin").make(END)
    assert (keeper.state.preferences.pace, keeper.record.seed) == ("instant", 7)
    assert Player(keeper.device, query="").state.preferences[1:3] == ("calm", True)


def test_a_bad_option_is_named():
    state = Player(query="?seed=-1&temper=noon&pace=brisk").state
    assert (state.seed_option, state.overrides) == (None, {"pace": "brisk"})
    assert "seed must be" in state.banner[0] and "drowsy, dusk" in state.banner[1]
