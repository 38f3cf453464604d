"""Draws a duel. A card keeps its element while it stays put, so focus and motion can follow it."""

from collections.abc import Iterable

from lantern_clash.engine import Duel
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, FULL_LIGHT, LANTERN_LIMIT
from lantern_clash.engine.sides import Seat, Side
from lantern_clash.page.appearance import Appearance
from lantern_clash.page.choice import FIELDS, Spot, Zone
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.card_markup import face
from lantern_clash.page.text import verdict
from lantern_clash.page.text.table import lanterns_lit


def card_node(card: str, tag: str = "button") -> dom.Node:
    node = dom.make(tag, "card trick" if CARDS[card].is_trick else "card")
    node.innerHTML = face(CARDS[card])
    return node


class Piece:
    """A card or a portrait on the table."""

    def __init__(self, node: dom.Node, card: str = "") -> None:
        self.node, self.card = node, card
        self._look = Appearance("")
        # Not `aria-label`, which would have to repeat the card's scattered numerals word for word.
        self._label = node.appendChild(dom.make("span", "unseen"))

    @classmethod
    def of(cls, card: str) -> "Piece":
        node = card_node(card)
        node.dataset.card, node.dataset.act = card, "tap"
        if CARDS[card].is_trick:
            node.title = f"{CARDS[card].name}: {CARDS[card].effect}"
        return cls(node, card)

    def draw(self, look: Appearance) -> None:
        if look == self._look:
            return
        node, last, self._look = self.node, self._look, look
        self._label.textContent = look.label
        node.toggleAttribute("data-usable", look.usable)
        node.toggleAttribute("data-chosen", look.chosen)
        node.dataset.stance = look.stance or ""
        if look.forecast != last.forecast:
            node.toggleAttribute("data-target", bool(look.forecast))
            lines = (dom.make("span", "", line) for line in look.forecast)
            node.querySelector(".forecast").replaceChildren(*lines)
        if look.heart != last.heart:
            heart = node.querySelector(".heart")
            heart.textContent = look.heart
            hurt = look.heart < CARDS[self.card].heart
            heart.className = "heart art-heart-hurt" if hurt else "heart art-heart"


class Table:
    def __init__(self) -> None:
        self.pieces = {
            Spot("moth"): Piece(dom.find("#moth-side .portrait")),
            Spot("keeper"): Piece(dom.find("#keeper-side .portrait")),
        }
        self._sides: dict[Seat, Side] = {}

    def spot_of(self, node: dom.Node) -> Spot | None:
        return next((spot for spot, piece in self.pieces.items() if piece.node == node), None)

    def take_off(self, spots: Iterable[Spot]) -> None:
        """Say which cards have left, as `draw` alone cannot tell one twin from the other."""
        for spot in spots:
            self.pieces.pop(spot).node.remove()

    def clear(self) -> None:
        self.take_off([spot for spot in self.pieces if spot.place])

    def draw(self, duel: Duel, looks: dict[Spot, Appearance]) -> None:
        for zone in "moth-field", "keeper-field", "hand":
            self._lay_out(zone, [look.card for spot, look in looks.items() if spot.zone == zone])
        for spot, look in looks.items():
            self.pieces[spot].draw(look)
        for seat in "moth", "keeper":
            if self._sides.get(seat) != (side := duel.side(seat)):
                self._sides[seat] = side
                _draw_side(seat, side)
        dom.write("[data-stat=round]", duel.round)
        dom.write("[data-stat=sparks]", duel.sparks)
        dom.write("#settling", verdict.warning(duel))

    def _lay_out(self, zone: Zone, cards: list[str]) -> None:
        old = [self.pieces.pop(spot) for spot in sorted(self.pieces) if spot.zone == zone]
        spare = list(old)
        row: list[Piece] = []
        for card in cards:
            row.append(
                next((piece for piece in spare if piece.card == card), None) or Piece.of(card)
            )
            spare = [piece for piece in spare if piece is not row[-1]]
        self.pieces |= {Spot(zone, place): piece for place, piece in enumerate(row, 1)}
        # Moving an element drops its focus, so those already in order are left alone.
        parent = dom.find(f"[data-zone={zone}]")
        if row[: len(old)] == old:
            parent.append(*(piece.node for piece in row[len(old) :]))
        else:
            parent.replaceChildren(*(piece.node for piece in row))


def felled_in(events: Iterable[ev.Event]) -> list[Spot]:
    return [Spot(FIELDS[each.seat], each.place) for each in events if isinstance(each, ev.Felled)]


def _draw_side(seat: Seat, side: Side) -> None:
    dom.write(f"[data-stat={seat}-light]", side.light)
    dom.write(f"#{seat}-side .deck-count", len(side.deck))
    dom.write(f"#{seat}-side .hand-count", len(side.hand))
    for part in "side", "glow":
        dom.find(f"#{seat}-{part}").style.setProperty("--light", side.light / FULL_LIGHT)
    lanterns = dom.find(f"#{seat}-side .lanterns")
    lanterns.setAttribute("aria-label", lanterns_lit(side))
    lanterns.innerHTML = (
        '<i class="art-lantern"></i>' * side.lanterns
        + '<i class="art-lantern-out"></i>' * (side.max_lanterns - side.lanterns)
        + '<i class="art-lantern-out to-come"></i>' * (LANTERN_LIMIT - side.max_lanterns)
        + f"<b>{side.lanterns}/{side.max_lanterns}</b>"
    )
