"""What keys and double clicks mean."""

import pytest

from lantern_clash.engine.moves import END
from lantern_clash.page.flow.messages import (
    Go,
    Help,
    Open,
    Prefer,
    Press,
    Signal,
    Turn,
)
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.gestures.keys import FocusRow, Key, is_double_click, meaning
from tests.page.player import GREAT_WIN, LOSS, Player


@pytest.fixture(scope="module")
def at_table():
    return Player().press("begin").wait().state


@pytest.mark.parametrize(
    ("layout", "key", "meant"),
    [
        ("Greek", Key("ε", "KeyE"), Turn.END),
        ("Greek", Key("η", "KeyH"), FocusRow("hand")),
        ("Russian", Key("П", "KeyG", shift=True), Help.HINT),
        ("Russian", Key("?", "Digit7", shift=True), Open.RULES),
        ("Russian", Key("я", "KeyZ", command=True), Turn.UNDO),
        ("Arabic", Key("؟", "Slash", shift=True), Open.RULES),
        ("AZERTY", Key("m", "Semicolon"), FocusRow("far")),
        ("AZERTY", Key(",", "KeyM"), None),
        ("AZERTY", Key("?", "KeyM", shift=True), Open.RULES),
        ("AZERTY", Key("é", "Digit2"), None),
        ("AZERTY", Key("z", "KeyW", command=True), Turn.UNDO),
        ("AZERTY", Key("w", "KeyZ", command=True), None),
        ("Dvorak", Key("e", "KeyD"), Turn.END),
    ],
)
def test_shortcuts_work_on_any_layout(at_table, layout, key, meant):
    assert meaning(at_table, key) == meant


def test_enter_ends_the_turn_unless_it_is_held_doubled_or_meant_for_a_control(at_table):
    assert meaning(at_table, Key("Enter")) == Press.ENTER
    assert meaning(at_table, Key("Enter", repeat=True)) == "ignore"
    assert meaning(at_table, Key(" ", repeat=True)) == "ignore"
    assert meaning(at_table, Key("Enter", doubled=True)) == "ignore"
    assert meaning(at_table, Key("Enter", on_control=True)) is None


def guard_timer(keeper):
    return timers(keeper.state).get(Signal.LOWER_GUARD)


WAYS_TO_A_TURN = {
    "a new duel": lambda keeper: keeper.press("restart"),
    "the Moth's turn": lambda keeper: keeper.make(END),
    "a dialog": lambda keeper: keeper.press("menu", "close"),
    "a reload": lambda keeper: keeper.reload(),
    "another tab": lambda keeper: Player(keeper.device).make(END) and keeper.press(Signal.TICK),
}


@pytest.mark.parametrize("come", WAYS_TO_A_TURN.values(), ids=WAYS_TO_A_TURN)
def test_presses_meant_for_what_came_before_end_no_turn_however_many_they_are(come):
    keeper = come(Player().press("begin").wait())
    before = keeper.record
    for _ in range(3):
        wait = guard_timer(keeper)
        keeper.tab.send(meaning(keeper.state, Key("Enter")))
        keeper.tab.send(Turn.END)
        assert keeper.record == before and guard_timer(keeper).occasion != wait.occasion
    timer = guard_timer(keeper)
    assert "your turn now" in keeper.view.notice
    assert timer.seconds > 0.6 and "end-turn" in keeper.press(Signal.LOWER_GUARD).offered


def test_a_player_who_hurried_the_moth_is_given_longer_to_stop():
    keeper = Player().press("begin", "end-turn", Press.HURRY)
    while not guard_timer(keeper):
        keeper.press(Signal.MOTH_STEP)
    assert guard_timer(keeper).seconds > 1.2


def test_end_turn_works_at_once_after_a_move_and_enter_after_a_click_that_hurried_no_moth():
    keeper, enter = Player().play(GREAT_WIN, until=0), Key("Enter", after_click=True)
    assert meaning(keeper.state, enter) == Press.ENTER
    assert meaning(keeper.make(END).state, enter) == Press.HURRY
    assert meaning(keeper.state, Key("e", "KeyE")) == Press.HURRY
    assert "end-turn" in keeper.make(keeper.view.duel.legal_moves()[0]).offered


def test_letters_can_be_turned_off_and_do_nothing_behind_a_dialog():
    keeper = Player().press("begin", "menu")
    assert meaning(keeper.state, Key("e", "KeyE")) is None
    assert meaning(keeper.state, Key("Escape")) == Go.BACK
    assert (
        meaning(keeper.press(Prefer({"shortcuts": False}), "close").state, Key("e", "KeyE")) is None
    )


@pytest.mark.parametrize("name", ["Enter", " ", "Escape", "e", "x"])
def test_a_key_hurries_the_moth(name):
    state = Player().play(LOSS, until=0).press("end-turn").state
    assert meaning(state, Key(name)) == Press.HURRY


def test_only_a_quick_second_click_in_the_same_place_is_part_of_the_first():
    assert is_double_click(clicks=2, milliseconds=150, pixels=2)
    assert not is_double_click(clicks=2, milliseconds=420, pixels=2)
    assert not is_double_click(clicks=2, milliseconds=150, pixels=40)
