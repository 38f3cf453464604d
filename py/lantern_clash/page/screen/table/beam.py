"""The dotted arrow from a card to its target. It lies on the table, under all cards and text."""

import math

from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.animator import Box


class Beam:
    def __init__(self) -> None:
        self._ends: tuple[dom.Node, dom.Node] | None = None
        dom.when_cards_move(self._draw)

    def join(self, source: dom.Node, target: dom.Node) -> None:
        self._ends = source, target
        self._draw()

    def hide(self) -> None:
        if self._ends:
            self._ends = None
            dom.find("#beam").hidden = True

    def _draw(self) -> None:
        if not self._ends:
            return
        start, end = map(Box.around, self._ends)
        table, beam = dom.find("#table").getBoundingClientRect(), dom.find("#beam")
        angle = math.atan2(end.y - start.y, end.x - start.x)
        length = math.hypot(end.x - start.x, end.y - start.y) - _centre_to_edge(end, angle)
        beam.style.cssText = (
            f"left:{start.x - table.x}px;top:{start.y - table.y}px;"
            f"width:{length}px;rotate:{angle}rad"
        )
        beam.hidden = False


def _centre_to_edge(box: Box, angle: float) -> float:
    across, down = abs(math.cos(angle)), abs(math.sin(angle))
    if across * box.height > down * box.width:
        return box.width / 2 / across
    return box.height / 2 / (down or 1)
