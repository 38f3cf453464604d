"""Turns events into motion.

The table is drawn in its new state at once, and motion is laid over it afterwards. So nothing
waits for an animation, and none can swallow a click.
"""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import RIVAL
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.table.animator import STRIKE_TIME, Animator, Box
from lantern_clash.page.screen.table.beam import Beam
from lantern_clash.page.screen.table.board import Board, End, Piece, card_node
from lantern_clash.page.screen.table.flourishes import IMPACT, flourish_of
from lantern_clash.page.views.card_markup import FRAMES

# Milliseconds at the calm pace.
_UNTIL_IMPACT = round(STRIKE_TIME * IMPACT)
_UNTIL_FADED = 650  # A field closes up only after its felled creature has gone.
_REACTION_TIME = 1100


class Motion:
    def __init__(self, page: Page, board: Board) -> None:
        self._page, self._board, self.animator = page, board, Animator()
        self._beam = Beam()
        self._aimed: list[Piece] = []
        self._held_up: dom.Node = None
        self._scene: _Scene | None = None
        self._aftermath = dom.Task()

    @property
    def still(self) -> bool:
        return not self.animator.tempo or dom.reduced_motion.matches

    def clear(self) -> None:
        self._page.set(":root", "data-still", self.still)
        self.put_down()
        self._aftermath.stop()
        self.animator.settle()
        dom.fixture("#effects").replaceChildren()

    def hold_up(self, card: str, source: Spot | None, target: Spot | None) -> None:
        """Show what is about to be played or struck, and at what. This is not motion: it stays."""
        self.put_down()
        pieces = self._board.pieces
        for end, spot in ("from", source), ("at", target):
            if spot:
                self._aimed.append(pieces[spot])
                pieces[spot].node.setAttribute("data-aimed", end)
        if card and not source:
            node = self._held_up = card_node(card, FRAMES[self._board.far])
            dom.fixture("#spotlight").append(node)
            if not self.still:
                self.animator.deal(node.firstChild, _fan(), Box.around(node))
        if target:
            self._beam.join(pieces[source].node if source else self._held_up, pieces[target].node)

    def put_down(self) -> None:
        self._beam.hide()
        while self._aimed:
            self._aimed.pop().node.removeAttribute("data-aimed")
        if self._held_up:
            self._held_up.remove()
            self._held_up = None

    def before(self, events: list[ev.Event], source: Spot | None = None) -> None:
        """See where things are, ahead of drawing a move."""
        self.animator.settle()
        if not self.still:
            self._scene = _Scene(self._board, self.animator, events, source, self._held_up)

    def after(self, events: list[ev.Event]) -> None:
        """Move them from where they were to where they have been drawn."""
        scene, self._scene = self._scene, None
        self._page.set(":root", "data-still", not scene)
        if scene:
            scene.begin()
        if self.animator.tempo and events:
            self._aftermath.start(self._land(events, scene))
        else:
            self._board.show_mood()

    async def _land(self, events: list[ev.Event], scene: "_Scene | None") -> None:
        """What a blow leaves is made only when it is due, so that the click is answered sooner."""
        await asyncio.sleep(_UNTIL_IMPACT * self.animator.tempo / 1000)
        if scene:
            scene.land()
        self._board.show_mood(events)
        await asyncio.sleep(_REACTION_TIME * self.animator.tempo / 1000)
        self._board.show_mood()


class _Scene:
    """One move's motion. It is made before the move is drawn, to see where everything was.

    Measuring is dear, so it measures only a hand that will change. A field's places never move.
    """

    def __init__(
        self,
        board: Board,
        animator: Animator,
        events: list[ev.Event],
        source: Spot | None,
        held_up: dom.Node,
    ) -> None:
        self._board, self._animator, self._events = board, animator, events
        self._was = dict(board.pieces)
        is_played = source and source.zone == "hand"
        is_drawn = any(isinstance(it, ev.Drew) and it.seat == board.near for it in events)
        hand = board.row("hand") if is_played or is_drawn else []
        self._hand = {spot: Box.around(self._was[spot].node) for spot in hand}
        self._held_up = Box.around(held_up) if held_up else None
        self._source = source
        self._arrived: list[tuple[str, Box]] = []
        self._acts = list(self._acting())

    def begin(self) -> None:
        """All is added, then measured, then moved, so that the page is laid out only once."""
        for act in self._acts:
            act()
        for motion in list(self._rearranging()):
            motion()

    def land(self) -> None:
        animator = self._animator
        for card, box in self._arrived:
            animator.scatter(flourish_of(card).token, box)
        for event in self._events:
            match event:
                case ev.Struck(seat, card, _, target):
                    animator.scatter(
                        flourish_of(card).token, self._box(Spot.of(RIVAL[seat], target))
                    )
                case ev.HeartChanged(seat, _, place, change):
                    self._change(Spot.of(seat, place), change)
                case ev.LightChanged(seat, change):
                    self._change(Spot(seat), change)
                case ev.Felled(seat, _, place) if seat == self._board.far:
                    score = dom.fixture("[data-stat=sparks]")
                    animator.sparks(self._box(Spot.of(seat, place)), Box.around(score))
                    animator.swell(score, 950)

    def _rearranging(self) -> Iterator[Callable[[], None]]:
        animator = self._animator
        spots, dealt = {piece: spot for spot, piece in self._was.items()}, 0
        for spot, piece in self._board.pieces.items():
            old = spots.get(piece)
            if old and old in self._hand:
                yield partial(animator.slide, piece.body, self._hand[old], Box.around(piece.node))
            elif old and old != spot:
                boxes = self._box(old), self._box(spot)
                # Its element too, so that a tap finds it where it is seen.
                yield partial(animator.fill_gap, piece.node, *boxes, _UNTIL_FADED)
            elif not old and spot.zone == "hand":
                boxes = _deck("near"), Box.around(piece.node)
                yield partial(animator.deal, piece.body, *boxes, 110 * dealt)
                dealt += 1
            elif not old and self._events:
                box, poses = self._box(spot), flourish_of(piece.card).arrival
                yield partial(animator.arrive, piece.body, self._origin(), box, poses)
                self._arrived.append((piece.card, box))
        draws = (it.seat for it in self._events if isinstance(it, ev.Drew) and it.kept)
        if self._board.far in draws and (drawn := dom.fixture("#fan").lastChild):
            yield partial(animator.deal, drawn, _deck("far"), Box.around(drawn))

    def _acting(self) -> Iterator[Callable[[], None]]:
        animator = self._animator
        for event in self._events:
            match event:
                case ev.TurnBegan(seat):
                    lanterns = dom.fixture(f"#{self._board.end_of(seat)}-side .lanterns")
                    yield partial(animator.swell, lanterns)
                case ev.Played(seat, card, target) if trick := CARDS[card].trick:
                    aimed_at = Spot.of(RIVAL[seat] if trick.target == "enemy" else seat, target)
                    boxes = self._origin(), self._box(aimed_at)
                    yield partial(animator.throw, card_node(card), *boxes)
                case ev.Struck(seat, card, place, target):
                    striker, poses = Spot.of(seat, place), flourish_of(card).strike
                    boxes = self._box(striker), self._box(Spot.of(RIVAL[seat], target))
                    yield partial(animator.strike, self._was[striker].body, *boxes, poses)
                case ev.Felled(seat, _, place):
                    felled = self._was[Spot.of(seat, place)]
                    yield partial(animator.fade, felled.node, 2 * _UNTIL_IMPACT)

    def _change(self, spot: Spot, change: int) -> None:
        animator = self._animator
        animator.number(change, self._box(spot))
        if change < 0:
            animator.shake(self._was[spot].body)
        else:
            animator.swell(self._was[spot].body)

    def _origin(self) -> Box:
        """Of a card that is played."""
        return self._hand[self._source] if self._source else self._held_up or _fan()

    def _box(self, spot: Spot) -> Box:
        """Of a place on a field, or a portrait."""
        return Box.around(self._board.place_of(spot) if spot.place else self._was[spot].node)


def _deck(end: End) -> Box:
    return Box.around(dom.fixture(f"#{end}-side .deck"))


def _fan() -> Box:
    return Box.around(dom.fixture("#fan"))
