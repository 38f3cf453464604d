"""The arrow of the move that a replay is about to make, from one card's edge to the other's."""

from itertools import pairwise

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.page.model.choice import Spot, source_of, target_of
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.animator import Box
from lantern_clash.page.screen.table.board import Board

_CLEARANCE = 3  # Pixels between the arrow and a card.
_MARKUP = """<svg id="way-arrow" aria-hidden="true">
<path class="edge"/><path class="head"/><path class="shaft"/></svg>"""

Point = tuple[float, float]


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
        if self._pointed and (route := self._route(*self._pointed)):
            drawing = dom.fixture("#way-arrow")
            frame = drawing.getBoundingClientRect()
            shaft, head = _outlines([(x - frame.x, y - frame.y) for x, y in route])
            for path, outline in zip(drawing.children, (shaft, head, shaft), strict=True):
                path.setAttribute("d", outline)

    def _route(self, duel: Duel, move: Move) -> list[Point]:
        """A new creature's ends in the middle of its place. A trick with no target has none."""
        source, target = source_of(duel, move), target_of(duel.turn, move)
        assert source
        start = self._box(source)
        if target:
            end = self._box(target)
        elif CARDS[move.card].is_trick:
            return []
        else:
            end = _place(len(duel.keeper.field) + 1)._replace(height=0)
        crosses = source.zone == "hand" and target and target.zone != "keeper-field"
        lane = _lane(start.x) if crosses and duel.keeper.field else []
        return [_edge(start, towards=end), *lane, _edge(end, towards=start)]

    def _box(self, spot: Spot) -> Box:
        """A side is met in line with its Light, at the edge of that or of its nameplate."""
        piece = self._board.pieces[spot]
        if spot.place:
            return Box.around(piece.node)
        edge = Box.around(piece.node.closest(".nameplate") or piece.body)
        return edge._replace(x=Box.around(piece.body).x)


def _place(number: int) -> Box:
    return Box.around(dom.fixture(f"#near-places > :nth-child({number})"))


def _lane(x: float) -> list[Point]:
    """Between two of the Keeper's places, or the arrow would seem to come from a creature."""
    middle = _place(2)
    between = (middle.x + _place(1 if x < middle.x else 3).x) / 2
    return [(between, middle.y + middle.height / 2), (between, middle.y - middle.height / 2)]


def _edge(box: Box, towards: Box) -> Point:
    reach = box.height / 2 + _CLEARANCE
    return box.x, box.y + (reach if towards.y > box.y else -reach)


def _outlines(route: list[Point]) -> tuple[str, str]:
    """Of the shaft, which passes each point upright, and of the head."""
    *before, (x, tip) = route
    rise = tip - before[-1][1]
    size = min(max(abs(rise) / 2, 10), 20)
    neck = tip - size if rise > 0 else tip + size
    shaft = "M{} {}".format(*route[0])
    for (x0, y0), (x1, y1) in pairwise([*before, (x, neck)]):
        shaft += f"C{x0} {(y0 + y1) / 2} {x1} {(y0 + y1) / 2} {x1} {y1}"
    return shaft, f"M{x - 0.8 * size} {neck}L{x} {tip}L{x + 0.8 * size} {neck}z"
