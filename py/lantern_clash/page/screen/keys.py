"""The keyboard. `howto` lists these keys for the player."""

import js

from lantern_clash.page.choice import Spot
from lantern_clash.page.saves.settings import Settings
from lantern_clash.page.screen import actions, dialogs, dom
from lantern_clash.page.screen.play import Play
from lantern_clash.page.screen.stage import Stage

_FAR = 100_000
_SCROLLS = {
    "ArrowUp": -40,
    "ArrowDown": 40,
    "ArrowLeft": 0,
    "ArrowRight": 0,
    "PageUp": -240,
    "PageDown": 240,
    " ": 240,
    "Home": -_FAR,
    "End": _FAR,
}
_COMPOSING = 229  # Safari ends the composition first, and leaves only this key code as a sign.


class Keys:
    def __init__(self, stage: Stage, play: Play, settings: Settings) -> None:
        self._stage, self._play, self._settings = stage, play, settings
        dom.listen(js.document, "keydown", self._pressed)

    def _pressed(self, event: dom.Event) -> None:
        key = getattr(event, "key", "")  # Autofill sends events with no key.
        if event.isComposing or event.keyCode == _COMPOSING:
            return
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if key == "Enter" and event.repeat:
            event.preventDefault()
        elif event.target.matches("input:not([type=checkbox]), textarea") and "Page" not in key:
            if key == "Enter" and event.target.id == "name":
                actions.do("post")
        elif not dialogs.current() and self._at_table(key, event.repeat):
            event.preventDefault()
        elif key in _SCROLLS and not (key == " " and event.target.matches("button, input")):
            # Left to the browser, a scroll with nowhere to go would move the host's page.
            event.preventDefault()
            if pane := _pane(event.target):
                pane.scrollBy(0, _SCROLLS[key])

    def _at_table(self, key: str, repeat: bool) -> bool:
        """Act on a key, and say whether it meant anything."""
        focus, screen = self._stage.focus, self._stage.screen
        if len(key) == 1 and key != " ":
            return self._settings.now.shortcuts and not repeat and self._shortcut(key.lower())
        if key == "Tab" or key.startswith("Arrow"):
            focus.forget_click()
        match screen, key:
            case "duel", "Enter" if not focus.on_control:
                self._play.enter()
            case "duel", "Escape":
                self._play.cancel()
            case "review", "Escape":
                actions.do("leave-review")
            case "review", "ArrowLeft" | "ArrowRight":
                actions.do("step-on" if key == "ArrowRight" else "step-back")
            case "duel", "ArrowLeft" | "ArrowRight":
                focus.along(1 if key == "ArrowRight" else -1)
            case "duel", "Home" | "End":
                focus.along(_FAR if key == "End" else -_FAR)
            case "duel" | "review", "ArrowUp" | "ArrowDown":
                focus.across(1 if key == "ArrowDown" else -1)
            case _:
                return False
        return True

    def _shortcut(self, key: str) -> bool:
        match self._stage.screen, key:
            case _, "?":
                dialogs.open("rules")
            case _, "s":
                actions.do("mute")
            case _, "t":
                self._stage.read_out()
            case "duel", "e":
                self._play.end_turn()
            case "duel", "g":
                self._play.hint()
            case "duel" | "review", "h":
                self._go_to(Spot("hand"), "Your hand is empty.")
            case "duel" | "review", "f":
                self._go_to(Spot("keeper-field"), "Your field is empty.")
            case "duel" | "review", "m":
                self._stage.focus.forget_click()
                any(map(self._stage.focus.go_to, (Spot("moth-field"), Spot("moth"))))
            case _:
                return False
        return True

    def _go_to(self, spot: Spot, if_empty: str) -> None:
        self._stage.focus.forget_click()
        if not self._stage.focus.go_to(spot):
            dom.announce("#reading", if_empty)


def _pane(target: dom.Node) -> dom.Node:
    if dialog := target.closest("dialog"):
        return dialog.querySelector(".scrolls")
    return dom.find("#ending" if dom.root.dataset.phase == "over" else "#intro")
