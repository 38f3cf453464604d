"""Progress on the Path outlasts reloads, other tabs, files and other releases."""

import json
from datetime import timedelta

import pytest

from lantern_clash.lab.rigs.device import Device
from lantern_clash.page.flow.messages import FilePicked, OpenStop, Review, Signal
from lantern_clash.page.model import walking
from lantern_clash.page.saves import formats
from tests.page.player import SMALL_WIN, Player, at_once
from tests.page.stops import FIRST_GLADE, STOPS
from tests.samples import SAMPLES, as_editors_save_it

KEY = "lantern-clash:path"
LONG = STOPS[-1]


def light(keeper, *stops):
    for stop in stops:
        keeper.press(OpenStop(stop.id)).follow_the_answer()
    return keeper


def half_way(keeper):
    return keeper.press(OpenStop(LONG.id)).follow_the_answer(5)


def take_in(keeper, file):
    return keeper.press("privacy", FilePicked(file)).state.dialog.status


def test_a_stop_half_played_is_there_after_a_reload_and_on_another_visit():
    keeper = half_way(Player())
    left = keeper.view.duel
    assert keeper.reload().view.duel == left != LONG.start
    later = Player(keeper.device)
    assert walking.up_next(later.book.path) == LONG and walking.is_begun(later.book.path, LONG)
    assert later.press(OpenStop(LONG.id)).view.duel == left


def test_a_reload_keeps_a_pass_on_show_and_opening_the_stop_again_begins_it_afresh():
    keeper = light(Player(), STOPS[0]).reload()
    assert keeper.state.at_stop.passed
    assert Player(keeper.device).press(OpenStop(STOPS[0].id)).reload().view.duel == STOPS[0].start
    assert keeper.press(Signal.TICK).state.at_stop.passed


def test_two_tabs_at_one_stop_follow_each_other():
    device = Device()
    one, other = (Player(device).press(OpenStop(LONG.id)) for _ in range(2))
    one.follow_the_answer(5)
    assert other.press(Signal.TICK).view.duel == one.view.duel
    other.follow_the_answer()
    assert one.press(Signal.TICK).state.at_stop.passed


def test_lanterns_that_two_tabs_light_at_once_are_all_kept_and_gild_their_host():
    device = Device()
    one, other = Player(device), Player(device)
    stops = FIRST_GLADE.stops
    at_once(device, lambda: light(one, *stops[:2]), lambda: light(other, *stops[2:]))
    one.press(Signal.TICK)
    path = Player(device).press("map").book.path
    assert (path.lit, path.gilded) == ({stop.id for stop in stops}, {FIRST_GLADE.host})


def test_an_export_carries_the_path_and_a_stop_half_played():
    giver = half_way(light(Player(), *FIRST_GLADE.stops[:2]))
    taker = light(Player(), *FIRST_GLADE.stops[2:]).press(OpenStop(STOPS[-1].id))
    file = formats.export(giver.book).encode()
    assert take_in(taker, file) == "Took 3 stops of the Lantern Path."
    assert taker.view.duel == giver.view.duel and taker.book.path.gilded == {FIRST_GLADE.host}
    assert take_in(taker, file) == "The file holds nothing that your book lacks."
    assert taker.reload().press(OpenStop(LONG.id)).view.duel == giver.view.duel


def test_a_later_attempt_with_no_move_takes_nothing_from_a_real_one():
    taker, giver = half_way(Player()), Player()
    giver.device.clock += timedelta(days=1)
    left = taker.view.duel
    take_in(taker, formats.export(half_way(giver).press("try-again").book).encode())
    assert taker.view.duel == left


def test_an_attempt_from_the_far_future_neither_spoils_the_save_nor_stays_the_latest():
    data = json.loads(formats.export(half_way(Player()).book))
    data["path"]["attempts"][LONG.id]["played"] = 253_402_300_799_999
    keeper = Player()
    take_in(keeper, json.dumps(data).encode())
    assert walking.up_next(light(keeper, STOPS[0]).reload().book.path) == STOPS[1]


def test_a_stop_under_a_review_keeps_up_with_another_tab():
    one = Player().play(SMALL_WIN).press(OpenStop(LONG.id))
    one.press(Review(one.book.results[0].id))
    other = half_way(Player(one.device))
    assert one.press("close").view.duel == other.view.duel


def test_a_host_that_a_merge_has_earned_is_not_announced_at_another_glades_stop():
    device = Device()
    one, other = Player(device), Player(device)
    stops = FIRST_GLADE.stops
    at_once(device, lambda: light(one, *stops[:2]), lambda: light(other, *stops[2:]))
    assert not light(one, LONG).state.at_stop.gilded and one.book.path.gilded


@pytest.mark.parametrize(
    "damage",
    [{"lit": "all"}, {"swift": [1]}, {"attempts": []}, {"attempts": {"a": {"played": 1}}}],
)
def test_a_file_with_a_damaged_path_is_refused_whole(damage):
    data = json.loads(formats.export(light(Player().play(SMALL_WIN), STOPS[0]).book))
    data["path"] |= damage
    keeper = Player()
    assert "Lantern Path needs" in take_in(keeper, json.dumps(data).encode())
    assert keeper.book.is_empty


def test_a_damaged_save_of_the_path_spares_the_book():
    device = light(Player().play(SMALL_WIN), STOPS[0]).device
    device.kept[KEY] = device.kept[KEY][:-9]
    keeper = Player(device)
    assert keeper.book.wins == 1 and "Lantern Path was damaged" in keeper.state.banner[0]


def test_erasing_the_book_erases_the_path_in_every_tab():
    keeper = light(Player(), *FIRST_GLADE.stops)
    other = Player(keeper.device)
    keeper.press("privacy", "erase", "agree")
    assert not keeper.state.at_stop.passed
    assert other.press(Signal.TICK).book.is_empty and Player(keeper.device).book.is_empty


def test_another_releases_stops_are_kept_and_a_glade_that_has_grown_stays_gilded():
    mended = {"played": 2, "moves": ["strike 3 3"] * 3}
    attempts = {"a-later-stop": {"played": 3, "moves": ["end"]}, STOPS[0].id: mended}
    path = {"lit": ["a-later-stop"], "swift": [], "bright": [], "gilded": [FIRST_GLADE.host]}
    save = json.dumps({"format": 1, "path": path | {"attempts": attempts}})
    keeper = Player(Device(path=save)).press("map", OpenStop(STOPS[0].id))
    assert keeper.view.duel == STOPS[0].start
    kept = json.loads(keeper.follow_the_answer().device.kept[KEY])["path"]
    assert set(kept["lit"]) == kept["attempts"].keys() == {"a-later-stop", STOPS[0].id}
    assert walking.is_finished(keeper.book.path, FIRST_GLADE)


def test_the_samples_open_whole_however_they_were_saved():
    saved = (SAMPLES / "path-1.json").read_text("utf-8")
    progress = Player(Device(path=saved)).book.path
    assert (
        json.loads(formats.export(Player(Device(path=saved)).book))["path"]
        == json.loads(saved)["path"]
    )
    assert progress.gilded and progress.bright
    assert walking.is_begun(progress, walking.up_next(progress))
    for file in as_editors_save_it((SAMPLES / "book-4-path.json").read_text("utf-8")):
        keeper = Player()
        take_in(keeper, file)
        assert keeper.book.path == progress
