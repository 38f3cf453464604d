"""The arrow of the move that a replay is about to make, from one card's edge to the other's."""

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.page.model.choice import Spot, source_of, target_of
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.animator import Box
from lantern_clash.page.screen.table.board import Board, place_of

_CLEARANCE = 3  # Pixels between the arrow and a card.
_MARKUP = """<svg id="way-arrow" aria-hidden="true">
<path class="edge"/><path class="head"/><path class="shaft"/></svg>"""


class Arrow:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._pointed: tuple[Duel, Move] | None = None
        # The scenery lies beneath the cards and buttons, so an arrow that must pass one goes under.
        dom.find("#scenery").insertAdjacentHTML("beforeend", _MARKUP)
        dom.when_cards_move(self._draw)

    def show(self, pointed: tuple[Duel, Move] | None) -> None:
        if pointed != self._pointed:
            self._pointed = pointed
            for path in dom.fixture("#way-arrow").children:
                path.removeAttribute("d")
            self._draw()

    def _draw(self) -> None:
        if not self._pointed or not (ends := self._ends(*self._pointed)):
            return
        drawing = dom.fixture("#way-arrow")
        frame, (start, end) = drawing.getBoundingClientRect(), ends
        down = 1 if end.y > start.y else -1
        x0, y0 = start.x - frame.x, start.y - frame.y + down * (start.height / 2 + _CLEARANCE)
        x1, y1 = end.x - frame.x, end.y - frame.y - down * (end.height / 2 + _CLEARANCE)
        size = min(max(abs(y1 - y0) / 2, 10), 20)
        neck = y1 - down * size
        middle = (y0 + neck) / 2
        shaft = f"M{x0} {y0}C{x0} {middle} {x1} {middle} {x1} {neck}"
        head = f"M{x1 - 0.8 * size} {neck}L{x1} {y1}L{x1 + 0.8 * size} {neck}z"
        for path, outline in zip(drawing.children, (shaft, head, shaft), strict=True):
            path.setAttribute("d", outline)

    def _ends(self, duel: Duel, move: Move) -> tuple[Box, Box] | None:
        """A trick with no target has none. A new creature's goes to the middle of its place."""
        source = source_of(duel, move)
        assert source
        if target := target_of(duel.turn, move):
            return self._box(source), self._box(target)
        if CARDS[move.card].is_trick:
            return None
        place = place_of(Spot.of(duel.turn, len(duel.side(duel.turn).field) + 1))
        return self._box(source), Box.around(place)._replace(height=0)

    def _box(self, spot: Spot) -> Box:
        """A side is met in line with its Light, at the edge of that or of its nameplate."""
        piece = self._board.pieces[spot]
        if spot.place:
            return Box.around(piece.node)
        edge = Box.around(piece.node.closest(".nameplate") or piece.body)
        return edge._replace(x=Box.around(piece.body).x)
