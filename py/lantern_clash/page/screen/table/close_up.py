"""Shows a card large, and says what its face does not: on hover, a long press, or a key."""

import asyncio
import math

from pyscript import document, window

from lantern_clash.page.flow.state import State
from lantern_clash.page.gestures import dragging
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.animator import Box
from lantern_clash.page.screen.table.board import Piece, card_node
from lantern_clash.page.screen.table.stage import Stage
from lantern_clash.page.text.cards import story
from lantern_clash.page.views.appearance import Appearance, appearances

_HOVER_SECONDS = 0.7
_LONG_PRESS_SECONDS = 0.45


class CloseUp:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._covered = stage, False
        self._waiting = dom.Task()
        self._shown: dom.Node = None  # The card on the table.
        self._touch: tuple[float, float] | None = None
        self._was_long_press = False
        dom.listen(window, "pointerover", self._hovered)
        dom.listen(window, "pointerdown", self._pressed)
        dom.listen(window, "pointermove", self._moved)
        dom.listen(window, "click", self._swallow_click)
        dom.listen(window, "contextmenu", self._keep_menu_shut)
        for kind in "pointerout", "pointerup", "pointercancel", "keydown":
            dom.listen(window, kind, lambda _: self._hide())

    def render(self, state: State) -> None:
        self._covered = bool(state.dialogs)
        if self._shown:
            self._show(self._shown)

    def show_focused(self) -> None:
        """Until the next key."""
        if appearance := self._show(document.activeElement):
            dom.announce("#reading", f"{appearance.label} {story(appearance.card)}")

    def _hovered(self, event: dom.Event) -> None:
        if event.pointerType != "touch" and not event.buttons and (node := _card_at(event)):
            self._waiting.start(self._show_after(_HOVER_SECONDS, node))

    def _pressed(self, event: dom.Event) -> None:
        self._hide()
        self._was_long_press = False
        if event.pointerType != "mouse" and (node := _card_at(event)):
            self._touch = event.x, event.y
            self._waiting.start(self._show_after(_LONG_PRESS_SECONDS, node))

    def _moved(self, event: dom.Event) -> None:
        if self._touch and math.dist(self._touch, (event.x, event.y)) >= dragging.START_PIXELS:
            self._hide()

    async def _show_after(self, seconds: float, node: dom.Node) -> None:
        await asyncio.sleep(seconds)
        self._was_long_press = self._touch is not None
        self._show(node)

    def _show(self, node: dom.Node) -> Appearance | None:
        view, spot, panel = self._stage.view, self._stage.board.spot_of(node), dom.find("#close-up")
        if self._covered or not view or not spot or not spot.place:
            self._hide()
            return None
        appearance = appearances(view.play, view.chosen)[spot]
        card = appearance.card
        large = Piece(card_node(card, f"large {self._stage.board.frame(spot.zone)}"), card)
        large.draw(Appearance("", card, appearance.heart))
        panel.replaceChildren(large.node, dom.make("p", "", appearance.note))
        # It keeps to the far side of the screen, clear of the card and of the finger on it.
        box = Box.around(node)
        panel.dataset.across = "left" if box.x > window.innerWidth * 0.4 else "right"
        panel.dataset.down = "top" if box.y > window.innerHeight / 2 else "bottom"
        panel.hidden, self._shown = False, node
        return appearance

    def _hide(self) -> None:
        self._waiting.stop()
        self._touch = None
        if self._shown:
            dom.find("#close-up").hidden, self._shown = True, None
            dom.find("#close-up").replaceChildren()  # The next to look may be the other player.

    def _swallow_click(self, event: dom.Event) -> None:
        """Looking at a card never plays it."""
        if self._was_long_press and event.detail:
            event.stopPropagation()

    def _keep_menu_shut(self, event: dom.Event) -> None:
        if self._touch:
            event.preventDefault()


def _card_at(event: dom.Event) -> dom.Node:
    return event.target.closest("[data-card]")
