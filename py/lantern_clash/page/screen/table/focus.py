"""Keeps the keyboard's place on the table, and knows whether the player put it there."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyscript import document, window

from lantern_clash.page.model.choice import FIELDS, Spot, Zone
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.board import Board

_RING = 10  # Pixels around a control that its focus ring needs.


class Focus:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._given: dom.Node = None  # It has focus, but not by the player's keys.
        # Begin now may have been pressed while the game was loading.
        self._by_keys = bool(document.activeElement.matches(":focus-visible"))
        dom.listen("#table", "mousedown", self._note_click)
        dom.listen(window, "pointerdown", lambda _: self._note_input(by_keys=False))
        dom.listen(window, "keydown", lambda _: self._note_input(by_keys=True))
        dom.listen("#table", "focusin", lambda _: self._scroll_into_view())

    @property
    def spot(self) -> Spot | None:
        return self._board.spot_of(document.activeElement)

    @property
    def on_control(self) -> bool:
        """Whether the player has moved focus to a control by keyboard."""
        node = document.activeElement
        return bool(node.matches("button, input, textarea")) and node != self._given

    def take_over(self) -> None:
        self._given = None

    def rest(self) -> None:
        """Where Enter ends the turn: for a player at the keyboard, on End Turn and in its ring."""
        dom.focus(dom.fixture("#table"))
        if self._by_keys:
            self._given = dom.fixture("#end-turn")
            dom.focus(self._given)  # Unless it is hidden.

    def offer_a_card(self) -> None:
        """For a player at the keyboard, where to end the turn at once would be a mistake."""
        if self._by_keys and (node := dom.find("#board [data-usable]")):
            dom.focus(node)

    def go_to(self, spot: Spot) -> bool:
        """Focus the nearest card in a spot's row, if it has any. With no place, the leftmost."""
        row = self._board.row(spot.zone)
        if row:
            nearest = min(row, key=lambda each: abs(each.place - spot.place))
            dom.focus(self._board.pieces[nearest if spot.place else row[0]].node)
        return bool(row)

    def along(self, step: int) -> None:
        if here := self.spot:
            self._go_to_column(here.zone, self._column(here) + step)
        else:
            self.across(-1)

    def across(self, step: int) -> None:
        """To the next row that has a card. End Turn lies below the hand."""
        here, far, near = self.spot, self._board.far, self._board.near
        rows: tuple[Zone, ...] = far, FIELDS[far], FIELDS[near], "hand"
        row = rows.index(here.zone) if here else len(rows)
        column = self._column(here) if here else 0
        beyond = rows[row + 1 :] if step > 0 else rows[:row][::-1]
        moved = any(self._go_to_column(zone, column) for zone in beyond)
        if not moved and step > 0:
            dom.focus(dom.fixture("#end-turn"))

    @contextmanager
    def kept(self) -> Iterator[None]:
        """If drawing takes away what has focus, give it to a neighbour."""
        node, on_control = document.activeElement, self.on_control
        spot = self.spot if on_control else None
        neighbours: list[tuple[Zone, int]] = [("hand", 0), (FIELDS[self._board.near], 0)]
        if spot:
            neighbours.insert(0, (spot.zone, self._column(spot)))
        yield
        if node.isConnected and not node.matches("[hidden], :disabled"):
            if document.activeElement == document.body != node:
                dom.focus(node)
            self._scroll_into_view()
        elif not (on_control and any(self._go_to_column(*each) for each in neighbours)):
            self.rest()

    def _column(self, spot: Spot) -> int:
        return self._board.row(spot.zone).index(spot)

    def _go_to_column(self, zone: Zone, column: int) -> bool:
        row = self._board.row(zone)
        return bool(row) and self.go_to(row[max(0, min(column, len(row) - 1))])

    def _scroll_into_view(self) -> None:
        """At a high zoom the page scrolls. `scrollIntoView` would move a host's page as well."""
        if not self._by_keys:
            return
        node = document.activeElement
        rect = node.getBoundingClientRect()
        across = _overhang(rect.left, rect.right, dom.root.clientWidth)
        down = _overhang(rect.top, rect.bottom, dom.root.clientHeight)
        if rect.width and not node.matches("body, #table"):
            window.scrollBy(across, down)

    def _note_click(self, event: dom.Event) -> None:
        self._given = event.target.closest("button") or None

    def _note_input(self, *, by_keys: bool) -> None:
        self._by_keys = by_keys


def _overhang(start: float, end: float, room: float) -> float:
    """How far to scroll along one axis to show a control with its ring."""
    return min(start - _RING, max(0, end + _RING - room))
