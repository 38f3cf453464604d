"""Follows a drag, by mouse or by touch. `gestures/dragging.py` says what it means."""

import math
from typing import NamedTuple

from pyscript import document, window

from lantern_clash.engine import Duel
from lantern_clash.page.flow.messages import Turn
from lantern_clash.page.flow.state import State
from lantern_clash.page.gestures import dragging
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.animator import Box
from lantern_clash.page.screen.table.stage import Stage

_FIELD_MARGIN = 0.25  # A card that is let go this share of a card's height outside still counts.


class _Press(NamedTuple):
    pointer: int
    node: dom.Node
    x: float
    y: float


class _Held(NamedTuple):
    kind: dragging.DragKind
    source: Spot
    duel: Duel


class Drag:
    def __init__(self, send: dom.Send, stage: Stage) -> None:
        self._send, self._stage = send, stage
        self._press: _Press | None = None
        self._held: _Held | None = None
        self._over: dom.Node = None
        self._was_drag = False
        dom.listen(window, "pointerdown", self._pressed)
        dom.listen(window, "pointermove", self._moved)
        dom.listen(window, "pointerup", self._released)
        dom.listen(window, "pointercancel", lambda _: self._abandon())
        dom.listen(window, "blur", self._blurred)
        dom.listen(window, "keydown", self._key_pressed)
        dom.listen(window, "click", self._swallow_click)

    def render(self, state: State) -> None:
        """A drag ends if the table changes under it."""
        if held := self._held:
            view = self._stage.view
            chosen = held.source if held.kind == "aim" else None
            if state.dialogs or not view or (view.duel, view.chosen) != (held.duel, chosen):
                self._stop()

    def _pressed(self, event: dom.Event) -> None:
        self._abandon()
        if not event.isPrimary or event.button:  # A second finger, or another button.
            return
        self._was_drag = False
        node = event.target.closest("[data-card]")
        self._press = _Press(event.pointerId, node, event.x, event.y) if node else None

    def _moved(self, event: dom.Event) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        # A second button makes no `pointerdown`, and a menu may swallow the first one's release.
        if event.buttons != 1:
            self._abandon()
            return
        across, down = event.x - press.x, event.y - press.y
        if not self._held and math.hypot(across, down) >= dragging.START_PIXELS:
            self._begin(press)
        if not self._held:
            return
        if self._held.kind == "carry":
            press.node.style.translate = f"{across}px {down}px"
            self._mark(dom.find("#near-places") if _is_over_field(event) else None)
        else:
            _draw_arrow(Box.around(press.node), event.x, event.y)
            self._mark(_under(event, "[data-target]"))

    def _begin(self, press: _Press) -> None:
        view, source = self._stage.view, self._stage.board.spot_of(press.node)
        self._was_drag = True
        if not view or not source:
            self._press = None
            return
        kind, clicks = dragging.begin(view, source)
        self._carry_out(clicks)
        if not kind:
            self._press = None
            return
        self._held = _Held(kind, source, view.duel)
        dom.root.dataset.drag = press.node.dataset.dragged = kind

    def _released(self, event: dom.Event) -> None:
        held, view = self._held, self._stage.view
        self._held = None
        if held and held.kind == "carry":
            # The card is put back only afterwards, so that it travels on from where it was let go.
            self._carry_out(dragging.drop_card(held.source, over_field=_is_over_field(event)))
        elif held and view:
            node = _under(event, "[data-act=tap]")
            over = self._stage.board.spot_of(node) if node else None
            self._carry_out(dragging.drop_arrow(view, held.source, over))
        self._stop()

    def _key_pressed(self, event: dom.Event) -> None:
        if self._held and event.key == "Escape":
            self._stop()

    def _blurred(self, event: dom.Event) -> None:
        if event.target == window.self:
            self._abandon()

    def _abandon(self) -> None:
        was_aiming = self._held and self._held.kind == "aim"
        self._stop()
        if was_aiming:
            self._send(Turn.CANCEL)

    def _stop(self) -> None:
        press, self._press, self._held = self._press, None, None
        if press and self._was_drag:
            press.node.removeAttribute("data-dragged")
            press.node.style.translate = ""
            dom.root.removeAttribute("data-drag")
            self._mark(None)

    def _mark(self, node: dom.Node) -> None:
        """Show where it would land."""
        if node != self._over:
            for each, is_over in (self._over, False), (node, True):
                if each:
                    each.toggleAttribute("data-over", is_over)
            self._over = node

    def _swallow_click(self, event: dom.Event) -> None:
        """A mouse that is let go also clicks. A click from the keyboard has no `detail`."""
        if self._was_drag and event.detail:
            event.stopPropagation()

    def _carry_out(self, clicks: dragging.Clicks) -> None:
        for message in clicks:
            self._send(message)


def _under(event: dom.Event, selector: str) -> dom.Node:
    """A touch's events all go to the element where it began, so this looks for itself."""
    node = document.elementFromPoint(event.x, event.y)
    return (node and node.closest(selector)) or None


def _is_over_field(event: dom.Event) -> bool:
    field = Box.around(dom.find("#near-field"))
    above, below = field.height * (0.5 + _FIELD_MARGIN), field.height / 2
    return bool(abs(event.x - field.x) < field.width / 2 and -above < event.y - field.y < below)


def _draw_arrow(start: Box, x: float, y: float) -> None:
    length, angle = math.hypot(x - start.x, y - start.y), math.atan2(y - start.y, x - start.x)
    style = f"left:{start.x}px;top:{start.y}px;width:{length}px;rotate:{angle}rad"
    dom.find("#arrow").style.cssText = style
