"""Draws a lesson's two ways over the table, from card to card."""

import math

from lantern_clash.page.model.choice import Spot
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.animator import Box
from lantern_clash.page.screen.table.board import Board
from lantern_clash.page.views.review import Arrow

# The two ways keep to either side of a card's middle, so that both show when they share a card.
_LANES = {"better": -0.13, "worse": 0.13}
_BEND = 0.1


class Arrows:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._shown: tuple[Arrow, ...] = ()
        # Not in the review's markup: that lies in the rail, which is drawn beneath the cards.
        dom.find("#table").insertAdjacentHTML("beforeend", '<svg id="ways" aria-hidden="true"/>')
        dom.when_cards_move(self._trace)

    def draw(self, arrows: tuple[Arrow, ...]) -> None:
        if arrows or self._shown:
            self._shown = arrows
            self._trace()

    def _trace(self) -> None:
        drawing = dom.find("#ways")
        if not self._shown:
            drawing.replaceChildren()
            return
        size = min(max(dom.find("[data-zone=keeper-field]").clientHeight / 10, 8), 18)
        drawing.style.setProperty("--size", f"{size}px")
        drawing.innerHTML = "".join(self._markup(arrow, size) for arrow in self._shown)

    def _markup(self, arrow: Arrow, size: float) -> str:
        source, lane = self._box(arrow.source), _LANES[arrow.rank]
        start = source.x + lane * source.width, source.y - 0.3 * source.height
        if not arrow.target:
            shapes = _pause_sign(start, size)
        elif arrow.target == Spot("keeper-field"):
            shapes = _arrow(start, (start[0], source.y - source.height / 2 - 2.2 * size), size, 0)
        else:
            target = self._box(arrow.target)
            end = target.x + lane * target.width, target.y + 0.25 * target.height
            shapes = _arrow(start, end, size, math.copysign(_BEND, lane))
        classes = f"{arrow.rank} told" if arrow.told else arrow.rank
        return f'<g class="{classes}">{shapes}</g>'

    def _box(self, spot: Spot) -> Box:
        """A card's place at rest or, for a side, its Light."""
        piece = self._board.pieces[spot]
        frame = dom.find("#ways").getBoundingClientRect()
        box = (piece.node if spot.place else piece.body).getBoundingClientRect()
        x, y = box.x - frame.x + box.width / 2, box.y - frame.y + box.height / 2
        return Box(x, y, box.width, box.height)


def _arrow(start: tuple[float, float], end: tuple[float, float], size: float, bend: float) -> str:
    (x0, y0), (x1, y1) = start, end
    cx, cy = (x0 + x1) / 2 - bend * (y1 - y0), (y0 + y1) / 2 + bend * (x1 - x0)
    angle = math.atan2(y1 - cy, x1 - cx)
    # The shaft stops inside the head, or its round end would blunt the point.
    nx, ny = x1 - 1.3 * size * math.cos(angle), y1 - 1.3 * size * math.sin(angle)
    shaft = f"M{x0:.0f} {y0:.0f}Q{cx:.0f} {cy:.0f} {nx:.0f} {ny:.0f}"
    head = f"M0 0L{-1.8 * size:.0f} {size:.0f}V{-size:.0f}z"
    place = f"translate({x1:.0f} {y1:.0f}) rotate({math.degrees(angle):.0f})"
    return (
        f'<path class="edge" d="{shaft}"/><path class="head" d="{head}" transform="{place}"/>'
        f'<path class="shaft" d="{shaft}"/>'
    )


def _pause_sign(centre: tuple[float, float], size: float) -> str:
    (x, y), bar = centre, 0.4 * size
    bars = "".join(f"M{x + side * bar:.1f} {y - bar:.1f}v{2 * bar:.1f}" for side in (-1, 1))
    disc = f'<circle class="head" cx="{x:.1f}" cy="{y:.1f}" r="{1.2 * size:.1f}"/>'
    return f'{disc}<path class="bars" d="{bars}"/>'
