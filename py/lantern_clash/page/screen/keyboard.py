"""Listens to the keyboard. `gestures/keys.py` says what each key means."""

from collections.abc import Callable

from pyscript import document

from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.messages import Press
from lantern_clash.page.flow.state import State
from lantern_clash.page.gestures import keys
from lantern_clash.page.gestures.keys import FocusRow, Key, MoveFocus
from lantern_clash.page.model.choice import FIELDS, Spot
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.close_up import CloseUp
from lantern_clash.page.screen.table.stage import Stage
from lantern_clash.page.text import playing

_FAR = 100_000
# Pixels across and down.
_SCROLLS = {
    "ArrowUp": (0, -40),
    "ArrowDown": (0, 40),
    "ArrowLeft": (-200, 0),
    "ArrowRight": (200, 0),
    "PageUp": (0, -240),
    "PageDown": (0, 240),
    " ": (0, 240),
    "Home": (0, -_FAR),
    "End": (0, _FAR),
}
_COMPOSING = 229  # Safari ends the composition first, and leaves only this key code as a sign.
_NOT_FOR_FIELDS = "Escape", "PageUp", "PageDown"


class Keyboard:
    def __init__(
        self, send: dom.Send, state: Callable[[], State], stage: Stage, close_up: CloseUp
    ) -> None:
        self._send, self._state, self._stage, self._close_up = send, state, stage, close_up
        self._last_enter = -float("inf")
        self._after_click = False
        dom.listen(document, "keydown", self._pressed)
        dom.listen(document, "pointerdown", self._clicked)

    def _clicked(self, event: dom.Event) -> None:
        self._after_click = True

    def _pressed(self, event: dom.Event) -> None:
        name = getattr(event, "key", "")  # Autofill sends events with no key.
        if not name or event.isComposing or event.keyCode == _COMPOSING or event.altKey:
            return
        if name == "Tab" or name.startswith("Arrow"):
            self._stage.focus.take_over()
        key = Key(
            name,
            event.code,
            command=event.ctrlKey or event.metaKey,
            shift=event.shiftKey,
            repeat=event.repeat,
            on_control=self._stage.focus.on_control,
            doubled=event.timeStamp - self._last_enter < keys.DOUBLE_PRESS_MS,
            after_click=self._after_click,
        )
        self._after_click = False
        target = event.target
        if _belongs_to_field(key, target):
            if name == "Enter" and not key.repeat and (id := target.getAttribute("data-enter")):
                dom.find(f"#{id}").click()
            return
        meaning = keys.meaning(self._state(), key)
        if name == "Enter" and meaning is not Press.ENTER:
            self._last_enter = event.timeStamp
        if meaning:
            event.preventDefault()
            self._carry_out(meaning)
        elif name in _SCROLLS and not key.command and not _presses(key, target):
            # Left to the browser, a scroll with nowhere to go would move the host's page.
            event.preventDefault()
            across, down = _SCROLLS[name]
            if pane := target.closest(".scrolls-across") if across else self._pane(target):
                pane.scrollBy(across, down)

    def _carry_out(self, meaning: keys.Meaning) -> None:
        focus = self._stage.focus
        match meaning:
            case MoveFocus("along", steps):
                focus.along(steps)
            case MoveFocus(_, steps):
                focus.across(steps)
            case FocusRow(row):
                self._go_to(row)
            case "read-table":
                self._stage.read_out()
            case "close-up":
                self._close_up.show_focused()
            case "ignore" | None:
                pass
            case message:
                self._send(message)

    def _go_to(self, row: str) -> None:
        focus, board = self._stage.focus, self._stage.board
        seat = board.far if row == "far" else board.near
        focus.take_over()
        if focus.go_to(Spot("hand" if row == "hand" else FIELDS[seat])):
            return
        if row == "far":
            focus.go_to(Spot(seat))
        else:
            dom.announce(
                "#reading", playing.EMPTY_HAND() if row == "hand" else playing.EMPTY_FIELD()
            )

    def _pane(self, target: dom.Node) -> dom.Node:
        state = self._state()
        if state.dialog:
            return dom.find(f"#{state.dialog.name} > .scrolls")
        name = navigation.screen_name(state)
        return target.closest(".scrolls") or dom.find(f"#{name}.scrolls, #{name} > .scrolls")


def _belongs_to_field(key: Key, target: dom.Node) -> bool:
    if key.name in _NOT_FOR_FIELDS:
        return False
    if target.matches("[type=radio], [type=range]"):
        return key.name.startswith("Arrow") or key.name in ("Home", "End")
    return bool(target.matches("[type=text], textarea, select"))


def _presses(key: Key, target: dom.Node) -> bool:
    return key.name == " " and bool(target.matches("button, input, summary"))
