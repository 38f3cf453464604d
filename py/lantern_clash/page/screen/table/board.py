"""Draws a duel. A card keeps its element while it stays put, so focus and motion can follow it.

Every call into the DOM is dear, so each part remembers what it shows and writes only what changed.
"""

from collections.abc import Iterable

from lantern_clash.engine import Duel
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, FULL_LIGHT, LANTERN_LIMIT
from lantern_clash.engine.sides import Seat, Side
from lantern_clash.page.model.choice import Spot, Zone
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text.cards import STANCES
from lantern_clash.page.text.table import lanterns_lit
from lantern_clash.page.views.appearance import Appearance
from lantern_clash.page.views.card_markup import card_html
from lantern_clash.page.views.mood import mood

_CARD_CLASSES: dict[Zone, str] = {
    "moth-field": "standing moths",
    "keeper-field": "standing",
    "hand": "",
}


def card_node(card: str, tag: str = "div", classes: str = "") -> dom.Node:
    """A new element for a card. `card_html` explains the classes."""
    holder = dom.make("div")
    holder.innerHTML = card_html(card, tag, classes)
    return holder.removeChild(holder.firstChild)


class Piece:
    """A card or a portrait on the table. Its `node` keeps still, and only its `body` moves."""

    def __init__(self, node: dom.Node, card: str = "") -> None:
        self.node, self.card = node, card
        self.body = node.querySelector(".body, .light")
        self._shown = Appearance("", card, CARDS[card].heart if card else 0)
        # Not `aria-label`, which would have to repeat the card's scattered numerals word for word.
        self._label = node.appendChild(dom.make("span", "unseen"))

    @classmethod
    def of(cls, card: str, zone: Zone) -> "Piece":
        node = card_node(card, "button", _CARD_CLASSES[zone])
        node.setAttribute("data-card", card)
        node.setAttribute("data-act", "tap")
        return cls(node, card)

    def draw(self, new: Appearance) -> None:
        node, old, self._shown = self.node, self._shown, new
        if new.label != old.label:
            self._label.textContent = new.label
        if new.usable != old.usable:
            node.toggleAttribute("data-usable", new.usable)
        if new.chosen != old.chosen:
            node.toggleAttribute("data-chosen", new.chosen)
        if new.stance != old.stance:
            node.setAttribute("data-stance", new.stance or "")
            node.querySelector(".stance").textContent = STANCES[new.stance] if new.stance else ""
        if new.forecast != old.forecast:
            node.toggleAttribute("data-target", bool(new.forecast))
            lines = (dom.make("span", "", line) for line in new.forecast)
            node.querySelector(".forecast").replaceChildren(*lines)
        if new.heart != old.heart:
            heart = node.querySelector(".heart")
            heart.textContent = new.heart
            hurt = new.heart < CARDS[self.card].heart
            heart.className = "heart art-heart-hurt" if hurt else "heart art-heart"


class Board:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.pieces = {
            Spot("moth"): Piece(dom.find("#moth-side .portrait")),
            Spot("keeper"): Piece(dom.find("#keeper-side .portrait")),
        }
        self._duel: Duel | None = None

    def spot_of(self, node: dom.Node) -> Spot | None:
        return next((spot for spot, piece in self.pieces.items() if piece.node == node), None)

    def row(self, zone: Zone) -> list[Spot]:
        """A zone's spots from left to right."""
        return [spot for spot in self.pieces if spot.zone == zone]

    def take_off(self, spots: Iterable[Spot]) -> None:
        """Say which cards have left, as `draw` alone cannot tell one twin from the other."""
        for spot in spots:
            self.pieces.pop(spot).node.remove()

    def clear(self) -> None:
        self.take_off([spot for spot in self.pieces if spot.place])

    def draw(self, duel: Duel, appearances: dict[Spot, Appearance]) -> None:
        for zone in _CARD_CLASSES:
            cards = [each.card for spot, each in appearances.items() if spot.zone == zone]
            self._lay_out(zone, cards)
        for spot, appearance in appearances.items():
            self.pieces[spot].draw(appearance)
        page = self._page
        page.set("#board", "data-choosing", any(each.chosen for each in appearances.values()))
        if duel != self._duel:
            self._duel = duel
            for seat in "moth", "keeper":
                _draw_side(page, seat, duel.side(seat))
            page.write("[data-stat=round]", duel.round)
            page.write("[data-stat=sparks]", duel.sparks)
            self.show_mood()

    def show_mood(self, events: Iterable[ev.Event] = ()) -> None:
        """The Moth's reaction to the last move's events or, given none, its lasting mood."""
        if self._duel:
            self._page.set("#moth-side", "data-mood", mood(self._duel, events))

    def _lay_out(self, zone: Zone, cards: list[str]) -> None:
        old = [self.pieces.pop(spot) for spot in self.row(zone)]
        spare, pieces = old.copy(), []
        for place, card in enumerate(cards, 1):
            if piece := next((each for each in spare if each.card == card), None):
                spare.remove(piece)
            piece = self.pieces[Spot(zone, place)] = piece or Piece.of(card, zone)
            pieces.append(piece)
        # Moving an element drops its focus, so those already in order are left alone.
        if pieces[: len(old)] != old:
            dom.find(f"[data-zone={zone}]").replaceChildren(*(piece.node for piece in pieces))
        elif added := pieces[len(old) :]:
            dom.find(f"[data-zone={zone}]").append(*(piece.node for piece in added))


def felled_in(events: Iterable[ev.Event]) -> list[Spot]:
    return [Spot.of(each.seat, each.place) for each in events if isinstance(each, ev.Felled)]


def _draw_side(page: Page, seat: Seat, side: Side) -> None:
    page.write(f"[data-stat={seat}-light]", side.light)
    page.write(f"#{seat}-side .deck-count", len(side.deck))
    page.write(f"#{seat}-side .hand-count", len(side.hand))
    lit = "#scenery" if seat == "keeper" else "#moth-side .aura"
    page.style(lit, "--light", side.light / FULL_LIGHT)
    page.style(f"#{seat}-side .deck", "--cards", len(side.deck))
    if seat == "moth":
        page.fill("#fan", range(len(side.hand)), lambda _: dom.make("i", "art-back"))
    if page.changed((seat, "lanterns"), (side.lanterns, side.max_lanterns)):
        lanterns = dom.find(f"#{seat}-side .lanterns")
        lanterns.setAttribute("aria-label", lanterns_lit(side))
        icons = "".join(
            f'<i class="{_lantern(side, index)}"></i>' for index in range(LANTERN_LIMIT)
        )
        lanterns.innerHTML = f"{icons}<b>{side.lanterns}/{side.max_lanterns}</b>"


def _lantern(side: Side, index: int) -> str:
    if index < side.lanterns:
        return "art-lantern"
    return "art-lantern-out" if index < side.max_lanterns else "art-lantern-out to-come"
