"""Keeps the keyboard's place on the table, and knows whether the player put it there."""

from collections.abc import Iterator
from contextlib import contextmanager

import js

from lantern_clash.page.choice import Spot, Zone
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.board import Table

_ROWS: tuple[Zone, ...] = ("moth", "moth-field", "keeper-field", "hand")


class Focus:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._clicked: dom.Node = None
        dom.listen(dom.find("#table"), "mousedown", self._note_click)

    @property
    def spot(self) -> Spot | None:
        return self._table.spot_of(js.document.activeElement)

    @property
    def on_control(self) -> bool:
        """Whether a control has focus, other than by a click on it."""
        node = js.document.activeElement
        return bool(node.matches("button, input, textarea")) and node != self._clicked

    def forget_click(self) -> None:
        self._clicked = None

    def rest(self) -> None:
        """On the table itself, where Enter ends the turn."""
        dom.focus(dom.find("#table"))

    def go_to(self, spot: Spot) -> bool:
        """Focus the nearest card in a spot's row, if it has any."""
        row = [each for each in self._table.pieces if each.zone == spot.zone]
        if row:
            nearest = min(row, key=lambda each: abs(each.place - spot.place))
            dom.focus(self._table.pieces[nearest].node)
        return bool(row)

    def along(self, step: int) -> None:
        if here := self.spot:
            self.go_to(here._replace(place=here.place + step))
        else:
            self.across(-1)

    def across(self, step: int) -> None:
        """To the next row that has a card. End Turn lies below the hand."""
        here = self.spot
        row = _ROWS.index(here.zone) if here else len(_ROWS)
        beyond = _ROWS[row + 1 :] if step > 0 else _ROWS[:row][::-1]
        moved = any(self.go_to(Spot(zone, here.place if here else 1)) for zone in beyond)
        if not moved and step > 0:
            dom.focus(dom.find("#end-turn"))

    @contextmanager
    def kept(self) -> Iterator[None]:
        """If drawing takes away what has focus, give it to a neighbour."""
        node, spot, by_keys = js.document.activeElement, self.spot, self.on_control
        yield
        if node.isConnected and not node.hidden:
            if js.document.activeElement == js.document.body != node:
                dom.focus(node)
        elif not (spot and by_keys and any(self.go_to(each) for each in _neighbours(spot))):
            self.rest()

    def _note_click(self, event: dom.Event) -> None:
        self._clicked = event.target.closest("button") or None


def _neighbours(spot: Spot) -> tuple[Spot, ...]:
    return spot, Spot("keeper-field"), Spot("hand")
