"""What a key, or the second click of a pair, means. `site/howto.py` lists the keys."""

from typing import Literal, NamedTuple

from lantern_clash import phrases
from lantern_clash.page.flow.messages import (
    Go,
    Help,
    Message,
    Open,
    Press,
    Replay,
    Toggle,
    Turn,
)
from lantern_clash.page.flow.state import AtMap, State
from lantern_clash.page.model.variant import Variant

# A second press this soon, in the same place, is part of the same gesture.
DOUBLE_PRESS_MS = 350
_SAME_PLACE_PIXELS = 12

_FAR = 100
_LETTER_MESSAGES: dict[str, Message] = {
    "?": Open.RULES,
    "؟": Open.RULES,
    "s": Toggle.MUTE,
    "e": Turn.END,
    "g": Help.HINT,
    "d": Open.DECKS,
}
_LETTER_ROWS: dict[str, Literal["hand", "near", "far"]] = {"h": "hand", "f": "near", "m": "far"}
_STEPS_ALONG = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -_FAR, "End": _FAR}
_STEPS_ACROSS = {"ArrowUp": -1, "ArrowDown": 1}


class Key(NamedTuple):
    name: str  # What it types, or its name: `KeyboardEvent.key`.
    code: str = ""  # Where it is on the keyboard.
    command: bool = False  # With Ctrl or Cmd.
    shift: bool = False
    repeat: bool = False  # It is being held down.
    on_control: bool = False  # The player has moved focus to a control by keyboard.
    doubled: bool = False  # It closely follows an Enter that did something other than end the turn.
    after_click: bool = False  # The press before it was the mouse's, or a finger's.


class MoveFocus(Variant):
    direction: Literal["along", "across"]
    steps: int


class FocusRow(Variant):
    row: Literal["hand", "near", "far"]  # The hand, or a side's field.


Meaning = Message | MoveFocus | FocusRow | Literal["read-table", "close-up", "ignore"] | None
"""None leaves the key to the browser."""


def meaning(state: State, key: Key) -> Meaning:
    if key.command:
        is_undo = letter_of(key) == "z" and not key.shift and state.play and not state.dialogs
        return Turn.UNDO if is_undo else None
    is_playing = (state.at_table or state.at_stop) and not state.dialogs
    presses = ("Enter", " ") if is_playing else ("Enter",)
    if key.repeat and key.name in presses:
        return "ignore"
    if key.name == "Escape" and not state.dialogs and state.table.chosen:
        return Turn.CANCEL
    if key.name == "Escape" and (state.dialogs or state.review or isinstance(state.screen, AtMap)):
        return Go.BACK
    if state.dialogs:
        return None
    if len(key.name) == 1 and key.name != " ":
        shortcut = _shortcut(state, key)
        is_idle = shortcut in (None, Turn.END, Help.HINT)
        if state.guard and shortcut == Turn.END:  # It hurries the Moth too.
            return Press.HURRY if state.guard.after_moth else Press.ENTER
        return Press.HURRY if is_idle and state.bots_turn else shortcut
    is_stepping = state.review and not state.play
    if is_stepping and key.name in ("ArrowLeft", "ArrowRight"):
        onward = "ArrowLeft" if phrases.current().rtl else "ArrowRight"
        return Replay.STEP_ON if key.name == onward else Replay.STEP_BACK
    if key.name in _STEPS_ACROSS and _shows_cards(state):
        return MoveFocus("across", _STEPS_ACROSS[key.name])
    return _at_table(state, key) if state.play else None


def letter_of(key: Key) -> str:
    """The Latin letter that it types or, in another alphabet, the one in its place on QWERTY."""
    if not key.name.isascii() and key.code.startswith("Key"):
        return key.code.removeprefix("Key").lower()
    return key.name.lower()


def is_double_click(clicks: int, milliseconds: float, pixels: float) -> bool:
    """Browsers count slower pairs, and taps further apart, which a quick player means as two."""
    return clicks > 1 and milliseconds < DOUBLE_PRESS_MS and pixels < _SAME_PLACE_PIXELS


def _shows_cards(state: State) -> bool:
    return bool(state.play or state.review or (state.at_stop and not state.at_stop.passed))


def _shortcut(state: State, key: Key) -> Meaning:
    letter = letter_of(key)
    if key.repeat or not state.preferences.shortcuts:
        return None
    if letter == "t" and state.has_table:
        return "read-table"
    if letter == "c" and _shows_cards(state):
        return "close-up"
    if letter in _LETTER_ROWS and _shows_cards(state):
        return FocusRow(_LETTER_ROWS[letter])
    return _LETTER_MESSAGES.get(letter)


def _at_table(state: State, key: Key) -> Meaning:
    if key.name in _STEPS_ALONG:
        return MoveFocus("along", _STEPS_ALONG[key.name])
    # A button that was reached by keyboard keeps its own keys.
    if state.bots_turn and key.name in ("Enter", " ", "Escape") and not key.on_control:
        return Press.HURRY
    if key.name == "Enter" and not key.on_control:
        # By the rules, Enter works straight after a click. But not one that hurried the Moth.
        if state.guard and (state.guard.after_moth or not key.after_click):
            return Press.HURRY
        return "ignore" if key.doubled else Press.ENTER
    return Turn.CANCEL if key.name == "Escape" else None
