"""Draws a duel. A card keeps its element while it stays put, so focus and motion can follow it.

Every call into the DOM is dear, so each part remembers what it shows and writes only what changed.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from lantern_clash.engine import Duel
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, CREATURES, FULL_LIGHT, LANTERN_LIMIT
from lantern_clash.engine.sides import RIVAL, Seat, Side
from lantern_clash.page.model.choice import FIELDS, Spot, Zone
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import narration
from lantern_clash.page.text import table as text
from lantern_clash.page.text.cards import STANCES
from lantern_clash.page.views.appearance import Appearance
from lantern_clash.page.views.card_markup import (
    FRAMES,
    card_html,
    forecast_html,
    heart_picture,
    piece_html,
)
from lantern_clash.page.views.mood import mood

End = Literal["near", "far"]
"""Of the table. The markup goes by these, and either seat may be at either."""

_LIT_BY: dict[End, tuple[str, ...]] = {"near": ("#grove", "#gloom"), "far": (".aura",)}


def card_node(card: str, classes: str = "") -> dom.Node:
    """A new element for a card. `card_html` explains the classes."""
    return dom.from_html(card_html(card, classes))


def lay_face_up(page: Page, selector: str, pile: tuple[str, ...], frame: str, words: str) -> None:
    if page.changed(selector, (pile, frame, words)):
        spoken = [dom.make("span", "unseen", words)] if pile else []
        dom.fixture(selector).replaceChildren(*(card_node(it, frame) for it in pile), *spoken)


class Piece:
    """A card or a portrait on the table. Its `node` keeps still, and only its `body` moves."""

    def __init__(self, node: dom.Node, card: str = "") -> None:
        self.node, self.card = node, card
        self._part = cache(node.querySelector)
        self._shown = Appearance("", card, CARDS[card].heart if card else 0)

    @classmethod
    def of(cls, card: str, classes: str) -> "Piece":
        return cls(dom.from_html(piece_html(card, classes)), card)

    @property
    def body(self) -> dom.Node:
        return self._part(".body, .light")

    def leave_to_fade(self) -> None:
        """It is no longer a card in play. To move its element would be to lay it out afresh."""
        self.draw(self._shown._replace(usable=False, chosen=False, forecast=None))
        self.node.removeAttribute("data-card")
        self.node.disabled = self.node.ariaHidden = True

    def draw(self, new: Appearance) -> None:
        node, part, old, self._shown = self.node, self._part, self._shown, new
        if new == old:
            return
        if new.label != old.label:
            part(".unseen").textContent = new.label
        if new.usable != old.usable:
            node.toggleAttribute("data-usable", new.usable)
        if new.chosen != old.chosen:
            node.toggleAttribute("data-chosen", new.chosen)
        if new.is_target != old.is_target:
            node.toggleAttribute("data-target", new.is_target)
        if new.stance != old.stance:
            node.setAttribute("data-stance", new.stance or "")
            part(".stance").textContent = STANCES[new.stance]() if new.stance else ""
        if new.forecast != old.forecast:
            html = forecast_html(self.card, new.forecast) if new.forecast else ""
            part(".forecast").innerHTML = html
        if new.heart != old.heart:
            part(".heart").textContent = new.heart
            part(".heart").className = f"heart {heart_picture(self.card, new.heart)}"


class Board:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._portraits = {end: Piece(dom.find(f"#{end}-side .portrait")) for end in _LIT_BY}
        self.clear()
        page.style("#pips", "--all", CREATURES)

    def clear(self, near: Seat = "keeper") -> None:
        """Take every card off, and seat the sides."""
        self.near, self.far = near, RIVAL[near]
        self.pieces: dict[Spot, Piece] = {}
        self._duel: Duel | None = None
        self._rows: dict[Zone, str] = {}  # Each zone of cards, and its selector.
        page = self._page
        page.set("#table", "data-near", near)
        for seat in self.far, near:
            end = self.end_of(seat)
            self.pieces[Spot(seat)] = self._portraits[end]
            self._rows[FIELDS[seat]] = f"#{end}-field"
            page.write(f"#{end}-name", text.NAMES[seat]())
            page.set(f"#{end}-field", "data-zone", FIELDS[seat])
            page.set(f"#{end}-side .portrait", "data-zone", seat)
            page.set(f"#{end}-side .light", "data-stat", f"{seat}-light")
        self._rows["hand"] = "#hand"
        for selector in self._rows.values():
            dom.fixture(selector).replaceChildren()

    def end_of(self, seat: Seat) -> End:
        return "near" if seat == self.near else "far"

    def frame(self, zone: Zone) -> str:
        """The class of a zone's cards."""
        return FRAMES[self.far if zone == FIELDS[self.far] else self.near]

    def place_of(self, spot: Spot) -> dom.Node:
        """The mark on the table where a creature stands."""
        end = "near" if spot.zone == FIELDS[self.near] else "far"
        return dom.fixture(f"#{end}-places > :nth-child({spot.place})")

    def spot_of(self, node: dom.Node) -> Spot | None:
        return next((spot for spot, piece in self.pieces.items() if piece.node == node), None)

    def row(self, zone: Zone) -> list[Spot]:
        """A zone's spots from left to right."""
        return [spot for spot in self.pieces if spot.zone == zone]

    def take_off(self, spots: Iterable[Spot], *, to_fade: bool = False) -> None:
        """Say which cards have left, as `draw` alone cannot tell one twin from the other."""
        for spot in spots:
            piece = self.pieces.pop(spot)
            if to_fade:
                piece.leave_to_fade()
            else:
                piece.node.remove()

    def draw(
        self, duel: Duel, appearances: dict[Spot, Appearance], far_hand: tuple[str, ...] = ()
    ) -> None:
        """`far_hand` is given if it lies face up."""
        for zone in self._rows:
            cards = [each.card for spot, each in appearances.items() if spot.zone == zone]
            self._lay_out(zone, cards)
        for spot, appearance in appearances.items():
            self.pieces[spot].draw(appearance)
        page = self._page
        page.set("#board", "data-choosing", any(each.chosen for each in appearances.values()))
        if duel != self._duel:
            self._duel = duel
            far = duel.side(self.far)
            _draw_side(page, "far", far)
            _draw_side(page, "near", duel.side(self.near))
            if page.changed("#fan", face_down := len(far.hand) - len(far_hand)):
                _fan_out(face_down)
            words = narration.holds(self.far, None, far_hand)
            lay_face_up(page, "#far-hand", far_hand, FRAMES[self.far], words)
            page.write("[data-stat=round]", duel.round)
            page.write("[data-stat=sparks]", duel.sparks_of(self.near))
            page.style("#pips", "--lit", far.felled)
            page.set("#pips", "aria-label", text.felled(self.far, far.felled))

    def show_mood(self, events: Iterable[ev.Event] = ()) -> None:
        """The far side's reaction to the last move's events or, given none, its lasting mood."""
        if self._duel:
            self._page.set("#far-side", "data-mood", mood(self._duel, events, self.far))

    def _lay_out(self, zone: Zone, cards: list[str]) -> None:
        old = [self.pieces.pop(spot) for spot in self.row(zone)]
        spare, pieces, row = old.copy(), [], dom.fixture(self._rows[zone])
        classes = self.frame(zone) + " standing" * (zone != "hand")
        for place, card in enumerate(cards, 1):
            if piece := next((each for each in spare if each.card == card), None):
                spare.remove(piece)
            piece = self.pieces[Spot(zone, place)] = piece or Piece.of(card, classes)
            pieces.append(piece)
        # Moving an element drops its focus, so those already in order are left alone.
        if pieces[: len(old)] != old:
            row.replaceChildren(*(piece.node for piece in pieces))
        elif added := pieces[len(old) :]:
            row.append(*(piece.node for piece in added))
        if not self._page.changed(zone, pieces):
            return
        if zone == "hand":
            _lean([piece.body for piece in pieces])
        else:
            for place, piece in enumerate(pieces, 1):
                piece.node.style.setProperty("--place", place)


def felled_in(events: Iterable[ev.Event]) -> list[Spot]:
    return [Spot.of(each.seat, each.place) for each in events if isinstance(each, ev.Felled)]


def _draw_side(page: Page, end: End, side: Side) -> None:
    if not page.changed(end, side):
        return
    page.write(f"#{end}-side .light", side.light)
    page.set(f"#{end}-side .guard", "hidden", not side.field)
    page.write(f"#{end}-side .deck-count", len(side.deck))
    page.write(f"#{end}-side .hand-count", len(side.hand))
    for lit in _LIT_BY[end]:
        page.style(lit, "--light", side.light / FULL_LIGHT)
    page.style(f"#{end}-side .deck", "--cards", len(side.deck))
    lanterns = f"#{end}-side .lanterns"
    page.set(lanterns, "aria-label", text.lanterns_lit(side))
    page.write(f"{lanterns} b", f"{side.lanterns}/{side.max_lanterns}")
    for number in range(1, LANTERN_LIMIT + 1):
        page.set(f"{lanterns} :nth-child({number})", "class", _lantern(side, number))


def _fan_out(count: int) -> None:
    fan = dom.fixture("#fan")
    for _ in range(count, held := fan.childElementCount):
        fan.lastChild.remove()
    fan.append(*(dom.make("i", "art-back") for _ in range(held, count)))
    _lean(list(fan.children))


def _lean(cards: list[dom.Node]) -> None:
    """CSS could count them, but would then style every sibling again whenever one is added."""
    for left, card in enumerate(cards):
        card.style.setProperty("--lean", left - (len(cards) - 1 - left))


def _lantern(side: Side, number: int) -> str:
    if number <= side.lanterns:
        return "art-lantern"
    return "art-lantern-out" if number <= side.max_lanterns else "art-lantern-out to-come"
