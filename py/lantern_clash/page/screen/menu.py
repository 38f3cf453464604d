"""The controls for the player's preferences."""

from lantern_clash.page.saves.settings import Settings
from lantern_clash.page.screen import actions, dom


class Menu:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        actions.on("mute", lambda: self._change(muted=not settings.now.muted))
        actions.on_change("temper", lambda radio: self._change(temper=radio.value))
        actions.on_change("pace", lambda radio: self._change(pace=radio.value))
        actions.on_change("shortcuts", lambda box: self._change(shortcuts=box.checked))
        # The intro can be used while Python loads.
        if picked := dom.find("#tempers").querySelector(":checked:not([checked])"):
            settings.change(temper=picked.value)
        self.draw()

    def draw(self) -> None:
        now = self._settings.now
        dom.find(f"[name=temper][value={now.temper}]").checked = True
        dom.find(f"[name=pace][value={now.pace}]").checked = True
        dom.find("[name=shortcuts]").checked = now.shortcuts
        dom.find("#mute").setAttribute("aria-pressed", now.muted)

    def _change(self, **changes: object) -> None:
        self._settings.change(**changes)
        self.draw()
