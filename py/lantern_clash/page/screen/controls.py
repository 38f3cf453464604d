"""Buttons and inputs name their messages in the markup, and two listeners serve them all.

`data-act` is sent on a click, with any `data-value`. `data-change` is sent with the value of an
input that has it or is within it. A button is hidden while it is not offered, unless it has
`data-stays`, which disables it in place.
"""

import math
from functools import cache

from pyscript import document

from lantern_clash.page.flow.messages import BUTTONS, Press, Tap, from_markup
from lantern_clash.page.flow.offers import offered_buttons
from lantern_clash.page.flow.state import State
from lantern_clash.page.gestures import keys
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.stage import Stage


class Controls:
    def __init__(self, send: dom.Send, stage: Stage) -> None:
        self._send, self._stage = send, stage
        self._offered: set[str] | None = None
        self._last_click = 0.0, (0.0, 0.0)
        dom.listen(document, "click", self._clicked)
        dom.listen(document, "input", self._changed)

    def render(self, state: State) -> None:
        offered = offered_buttons(state)
        changed = set(BUTTONS) if self._offered is None else offered ^ self._offered
        self._offered = offered
        if not changed:
            return
        with self._stage.focus.kept():
            for name in changed:
                for control, stays in _controls(name):
                    if stays:
                        control.setAttribute("aria-disabled", name not in offered)
                    control.hidden = not (stays or name in offered)

    def _clicked(self, event: dom.Event) -> None:
        control = event.target.closest("[data-act]:not([aria-disabled=true])")
        # The second half of a double click lands on whatever the first half put there.
        if self._is_double(event) and not (control and control.hasAttribute("data-repeats")):
            return
        if not control:
            if event.target.closest("#table"):
                self._send(Press.HURRY)
        elif control.dataset.act != "tap":
            self._send(from_markup(control.dataset.act, control.getAttribute("data-value") or ""))
        elif spot := self._stage.board.spot_of(control):
            self._send(Tap(spot))

    def _is_double(self, event: dom.Event) -> bool:
        (then, there), now, here = self._last_click, event.timeStamp, (event.x, event.y)
        self._last_click = now, here
        return keys.is_double_click(event.detail, now - then, math.dist(here, there))

    def _changed(self, event: dom.Event) -> None:
        field = event.target
        if holder := field.closest("[data-change]"):
            is_unticked = field.type == "checkbox" and not field.checked
            self._send(from_markup(holder.dataset.change, "" if is_unticked else field.value))


@cache
def _controls(name: str) -> list[tuple[dom.Node, bool]]:
    """Those in the markup, each with whether it stays on show."""
    found = document.querySelectorAll(f"[data-act={name}]")
    return [(control, control.hasAttribute("data-stays")) for control in found]
