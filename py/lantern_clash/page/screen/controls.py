"""Buttons and inputs name their actions in the markup, and two listeners serve them all.

`data-act` is sent on a click, with `data-value` or the text of the field that `data-field` names.
`data-change` is sent with an input's value. A control is hidden while its action is not offered,
unless it has `data-stays`, which disables it in place.
"""

import math

import js

from lantern_clash.page import flow, keys
from lantern_clash.page.flow.effects import Effects
from lantern_clash.page.flow.state import State
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.stage import Stage


class Controls:
    def __init__(self, send: dom.Send, stage: Stage) -> None:
        self._send, self._stage = send, stage
        self._offered: set[str] | None = None
        self._last_click = 0.0, (0.0, 0.0)
        dom.listen(js.document, "click", self._clicked)
        dom.listen(js.document, "input", self._changed)

    def draw(self, state: State, effects: Effects) -> None:
        offered = flow.offered_controls(state)
        changed = set(flow.CONTROLS) if self._offered is None else offered ^ self._offered
        self._offered = offered
        if not changed:
            return
        selector = ", ".join(f"[data-act={name}]" for name in changed)
        with self._stage.focus.kept():
            for control in js.document.querySelectorAll(selector):
                is_offered = control.dataset.act in offered
                if control.hasAttribute("data-stays"):
                    control.hidden = False
                    control.setAttribute("aria-disabled", not is_offered)
                else:
                    control.hidden = not is_offered

    def _clicked(self, event: dom.Event) -> None:
        control = event.target.closest("[data-act]:not([aria-disabled=true])")
        # The second half of a double click lands on whatever the first half put there.
        if self._is_double(event) and not (control and control.hasAttribute("data-repeats")):
            return
        if not control:
            if event.target.closest("#table"):
                self._send("hurry")
        elif control.dataset.act != "tap":
            self._send(control.dataset.act, *_arguments(control))
        elif spot := self._stage.table.spot_of(control):
            self._send("tap", spot)

    def _is_double(self, event: dom.Event) -> bool:
        (then, there), now, here = self._last_click, event.timeStamp, (event.x, event.y)
        self._last_click = now, here
        return keys.is_double_click(event.detail, now - then, math.dist(here, there))

    def _changed(self, event: dom.Event) -> None:
        field = event.target
        if action := field.getAttribute("data-change"):
            self._send(action, field.checked if field.type == "checkbox" else field.value)


def _arguments(control: dom.Node) -> list[str]:
    if field := control.getAttribute("data-field"):
        return [dom.find(f"#{field}").value]
    return [control.dataset.value] if control.hasAttribute("data-value") else []
