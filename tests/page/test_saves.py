"""The duel in hand and the settings, on a device that is not always kind."""

import json

import pytest

from lantern_clash import Record
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.device import Device
from lantern_clash.lab.rigs.visitor import duel_save
from lantern_clash.page.desk import Desk
from lantern_clash.page.saves.book import Book
from lantern_clash.page.saves.settings import Preferences, Settings, read_options
from lantern_clash.page.saves.storage import PREFIX
from tests.samples import SAMPLES

BEGUN = cut(play(7), 9)
SAVE = duel_save(BEGUN)
BEST = '{"format":1,"best":{"dusk":150}}'


def test_the_saves_of_format_1_open_whole():
    device = Device()
    device.kept = json.loads((SAMPLES / "saves-1.json").read_bytes())
    desk, book = Desk(device.tab()), Book(device.tab())
    assert (desk.record.seed, len(desk.record.moves), desk.record.practice) == (7, 9, True)
    assert [record.seed for record in desk.aside] == [8]
    assert book.bests() == {"dusk": 192}
    assert (book.pages().wins, book.pages().losses, len(book.pages().duels)) == (1, 1, 2)
    assert Settings(device.tab()).now == Preferences("midnight", "brisk", True, False, "Оля", "end")
    assert not device.warnings


def test_a_duel_is_saved_after_every_move():
    device = Device()
    desk = Desk(device.tab())
    desk.replace(cut(BEGUN, 0))
    for move in BEGUN.moves:
        desk.apply(move)
        assert Desk(device.tab()).duel == desk.duel


def test_a_duel_in_progress_is_set_aside_and_taken_up_again():
    device = Device(duel=SAVE)
    Desk(device.tab()).switch_to(Record(8, "dusk/1", (END,)))
    desk = Desk(device.tab())
    desk.switch_to(desk.aside[-1])
    assert (desk.record, [record.seed for record in desk.aside]) == (BEGUN, [8])


@pytest.mark.parametrize(
    "save",
    [SAVE[:50], "", "[]", SAVE.replace("7", '"7"'), SAVE.replace('"end"', '"strike 3 3"')],
    ids=["cut short", "empty", "a list", "wrong type", "illegal move"],
)
def test_a_damaged_duel_is_kept_aside_and_spares_the_best_score(save):
    device = Device(duel=save, best=BEST)
    assert not Desk(device.tab()).dealt
    assert Book(device.tab()).best() == 150
    assert device.kept[f"{PREFIX}duel:damaged"] == save
    assert device.warnings == ["The save of your duel was damaged, and has been set aside."]


@pytest.mark.parametrize(
    "save",
    [
        '{"format":2}',
        SAVE.replace("dusk/1", "dusk/99"),
        SAVE.replace('d":{"format":1', 'd":{"format":2'),
    ],
)
def test_a_newer_save_is_never_overwritten(save):
    device = Device(duel=save)
    desk = Desk(device.tab())
    desk.replace(BEGUN)
    assert device.kept[f"{PREFIX}duel"] == save
    assert len(device.warnings) == 1 and "newer version" in device.warnings[0]


@pytest.mark.parametrize("trouble", ["full", "denied"])
def test_with_no_storage_all_is_kept_for_the_visit_and_that_is_said_once(trouble):
    device = Device()
    setattr(device, trouble, True)
    storage = device.tab()
    Desk(storage).replace(BEGUN)
    Settings(storage).change(pace="brisk")
    assert (Desk(storage).record, Settings(storage).now.pace) == (BEGUN, "brisk")
    assert len(device.warnings) == 1 and "cannot save" in device.warnings[0]


def test_one_bad_setting_does_not_cost_the_others():
    device = Device(settings='{"format":1,"pace":"wild","muted":true,"name":5}')
    assert Settings(device.tab()).now == Preferences(muted=True)


def test_an_option_in_the_address_is_not_remembered():
    device = Device()
    settings = Settings(device.tab())
    settings.borrow(**read_options("?seed=7&pace=INSTANT&utm=x").preferences)
    settings.change(muted=True)
    assert (settings.now.pace, Settings(device.tab()).now.pace) == ("instant", "calm")


def test_a_bad_option_is_named():
    options = read_options("?seed=-1&temper=noon&pace=brisk")
    assert (options.seed, options.preferences) == (None, {"pace": "brisk"})
    assert "seed must be" in options.complaints[0] and "drowsy, dusk" in options.complaints[1]
