"""What keys and double clicks mean."""

import pytest

from lantern_clash.page.keys import Act, FocusZone, Key, is_double_click, meaning
from tests.page.player import LOSS, Player


@pytest.fixture(scope="module")
def at_table():
    return Player().press("begin").state


@pytest.mark.parametrize(
    ("layout", "key", "meant"),
    [
        ("Greek", Key("ε", "KeyE"), Act("end-turn")),
        ("Greek", Key("η", "KeyH"), FocusZone("hand")),
        ("Russian", Key("П", "KeyG", shift=True), Act("hint")),
        ("Russian", Key("?", "Digit7", shift=True), Act("rules")),
        ("Russian", Key("я", "KeyZ", command=True), Act("undo")),
        ("Arabic", Key("؟", "Slash", shift=True), Act("rules")),
        ("AZERTY", Key("m", "Semicolon"), FocusZone("moth-field")),
        ("AZERTY", Key(",", "KeyM"), None),
        ("AZERTY", Key("?", "KeyM", shift=True), Act("rules")),
        ("AZERTY", Key("é", "Digit2"), None),
        ("AZERTY", Key("z", "KeyW", command=True), Act("undo")),
        ("AZERTY", Key("w", "KeyZ", command=True), None),
        ("Dvorak", Key("e", "KeyD"), Act("end-turn")),
    ],
)
def test_shortcuts_work_on_any_layout(at_table, layout, key, meant):
    assert meaning(at_table, key) == meant


def test_enter_ends_the_turn_unless_it_is_held_doubled_or_meant_for_a_control(at_table):
    assert meaning(at_table, Key("Enter")) == Act("enter")
    assert meaning(at_table, Key("Enter", repeat=True)) == "ignore"
    assert meaning(at_table, Key("Enter", doubled=True)) == "ignore"
    assert meaning(at_table, Key("Enter", on_control=True)) is None


def test_letters_can_be_turned_off_and_do_nothing_behind_a_dialog():
    keeper = Player().press("begin", "menu")
    assert meaning(keeper.state, Key("e", "KeyE")) is None
    assert meaning(keeper.state, Key("Escape")) == Act("close")
    assert meaning(keeper.press(("set-shortcuts", False), "close").state, Key("e", "KeyE")) is None


@pytest.mark.parametrize("name", ["Enter", " ", "Escape", "e", "x"])
def test_a_key_hurries_the_moth(name):
    state = Player().play(LOSS, until=0).press("end-turn").state
    assert meaning(state, Key(name)) == Act("hurry")


def test_only_a_quick_second_click_in_the_same_place_is_part_of_the_first():
    assert is_double_click(clicks=2, milliseconds=150, pixels=2)
    assert not is_double_click(clicks=2, milliseconds=420, pixels=2)
    assert not is_double_click(clicks=2, milliseconds=150, pixels=40)
