"""Turns events into motion.

The table is drawn in its new state at once, and motion is laid over it afterwards. So nothing
waits for an animation, and none can swallow a click.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import js

from lantern_clash.engine import events as ev
from lantern_clash.engine.sides import RIVAL
from lantern_clash.page.choice import FIELDS, Spot
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.board import Piece, Table, card_node
from lantern_clash.page.screen.table.effects import Box, Effects

_IMPACT = 230  # When a lunge or a trick lands, in milliseconds at the calm pace.


class Motion:
    def __init__(self, table: Table, tempo: Callable[[], float]) -> None:
        self._table, self._tempo = table, tempo
        self._reduced = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._beam: dom.Node = None
        self._impact = dom.Errand()

    @property
    def tempo(self) -> float:
        return self._tempo()

    @property
    def still(self) -> bool:
        return not self.tempo or self._reduced.matches

    def clear(self) -> None:
        self.put_down()
        self._impact.stop()
        dom.find("#effects").replaceChildren()

    def hold_up(self, card: str, source: Spot | None, target: Spot | None) -> None:
        """Show what is about to be played or struck, and at what. This is not motion: it stays."""
        self.put_down()
        effects, pieces = Effects(self.tempo), self._table.pieces
        for spot in filter(None, (source, target)):
            pieces[spot].node.toggleAttribute("data-aimed", True)
        node = pieces[source].node if source else card_node(card, "div") if card else None
        if node and not source:
            node.classList.add("moths")
            dom.find("#spotlight").append(node)
        if node and target:
            self._beam = effects.beam(Box.around(node), Box.around(pieces[target].node))
        if node and not source and not self.still:
            effects.arrive(node, Box.around(dom.find("#moth-side .hand")), Box.around(node))

    def put_down(self) -> None:
        dom.find("#spotlight").replaceChildren()
        for node in dom.find("#board").querySelectorAll("[data-aimed]"):
            node.removeAttribute("data-aimed")
        if self._beam:
            self._beam.remove()
            self._beam = None

    @contextmanager
    def following(self, events: list[ev.Event], source: Spot | None = None) -> Iterator[None]:
        """Wrap the drawing of a move: see where things were, then move them to where they are."""
        dom.root.toggleAttribute("data-still", self.still)
        scene = None if self.still else _Scene(self._table, source)
        self.put_down()
        yield
        if scene:
            effects = Effects(self.tempo)
            scene.begin(events, effects)
            self._impact.start(scene.land(events, effects))


class _Scene:
    def __init__(self, table: Table, source: Spot | None) -> None:
        self._table = table
        self._was = dict(table.pieces)
        self._boxes = {piece: Box.around(piece.node) for piece in self._was.values()}
        held_up = dom.find("#spotlight").firstChild or dom.find("#moth-side .portrait")
        self._hand = self._boxes[self._was[source]] if source else Box.around(held_up)

    def begin(self, events: list[ev.Event], effects: Effects) -> None:
        self._rearrange(events, effects)
        for event in events:
            self._begin(event, events[-1], effects)

    async def land(self, events: list[ev.Event], effects: Effects) -> None:
        """Numbers and sparks are made only when they are due, so a click is answered sooner."""
        await asyncio.sleep(_IMPACT * effects.tempo / 1000)
        for event in events:
            match event:
                case ev.HeartChanged(seat, _, place, change):
                    self._change(Spot(FIELDS[seat], place), change, effects)
                case ev.LightChanged(seat, change):
                    self._change(Spot(seat), change, effects)
                case ev.Felled("moth", _, place):
                    score = dom.find("[data-stat=sparks]")
                    effects.sparks(self._at(Spot("moth-field", place))[1], Box.around(score))
                    effects.swell(score, 950)
                case ev.Felled(place=place):
                    effects.sparks(self._at(Spot("keeper-field", place))[1], None)

    def _rearrange(self, events: list[ev.Event], effects: Effects) -> None:
        pieces = self._table.pieces
        for piece in pieces.values():
            for animation in piece.node.getAnimations():
                animation.cancel()
        boxes = {spot: Box.around(piece.node) for spot, piece in pieces.items()}
        deck = Box.around(dom.find("#keeper-side .deck"))
        # A field closes up only after its felled creature has faded.
        fading = any(isinstance(event, ev.Felled) for event in events)
        dealt = 0
        for spot, piece in pieces.items():
            before, box = self._boxes.get(piece), boxes[spot]
            if before and abs(before.x - box.x) + abs(before.y - box.y) > 1:
                effects.travel(piece.node, before, box, 650 if fading else 0)
            elif not before and spot.zone == "hand":
                effects.arrive(piece.node, deck, box, 110 * dealt)
                dealt += 1
            elif not before and events:
                effects.travel(piece.node, self._hand, box)

    def _begin(self, event: ev.Event, last: ev.Event, effects: Effects) -> None:
        match event:
            case ev.TurnBegan(seat):
                effects.swell(dom.find(f"#{seat}-side .lanterns"))
            case ev.Drew("moth"):
                effects.swell(dom.find("#moth-side .piles"), 150)
            case ev.Played(seat, card, target) if last is not event:
                aimed_at = RIVAL[seat] if card == "thorn" else seat
                _, box = self._at(Spot(FIELDS[aimed_at], target) if target else Spot(aimed_at))
                effects.throw(card_node(card, "div"), self._hand, box)
            case ev.Struck(seat, _, place, target):
                piece, start = self._at(Spot(FIELDS[seat], place))
                rival = RIVAL[seat]
                _, box = self._at(Spot(FIELDS[rival], target) if target else Spot(rival))
                effects.lunge(piece.node, start, box)
            case ev.Felled(seat, _, place):
                piece, box = self._at(Spot(FIELDS[seat], place))
                effects.fade(_ghost(piece, moths=seat == "moth"), box, 2 * _IMPACT)

    def _change(self, spot: Spot, change: int, effects: Effects) -> None:
        piece, box = self._at(spot)
        effects.number(change, box)
        (effects.shake if change < 0 else effects.swell)(piece.node)

    def _at(self, spot: Spot) -> tuple[Piece, Box]:
        return self._was[spot], self._boxes[self._was[spot]]


def _ghost(piece: Piece, *, moths: bool) -> dom.Node:
    """A felled card's own element, so that its lunge goes on, but no longer a card in play."""
    node = piece.node
    for name in "card", "act", "usable", "chosen", "target", "stance":
        node.removeAttribute(f"data-{name}")
    node.querySelector(".forecast").remove()
    node.classList.toggle("moths", moths)
    return node
