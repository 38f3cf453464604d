"""The small motions that a move is shown with. They animate position and opacity, nothing else."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.flourishes import Pose

Frame = dict[str, object]

STRIKE_TIME = 500
ARRIVAL_TIME = 440

_SPARKS = 6
_TOKENS = 5
_AT_REST: Frame = {"translate": "0 0", "rotate": "0deg", "scale": 1}


class Box(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, node: dom.Node) -> "Box":
        rect = node.getBoundingClientRect()
        width, height = rect.width, rect.height
        return cls(rect.x + width / 2, rect.y + height / 2, width, height)

    def towards(self, other: "Box") -> str:
        """The `translate` that carries this box to another."""
        return f"{other.x - self.x:.1f}px {other.y - self.y:.1f}px"

    def moved_into(self, other: "Box") -> Frame:
        """The frame in which this box has another's place and width."""
        return {"translate": self.towards(other), "scale": other.width / (self.width or 1)}

    def satellite(self, angle: float, reach: float) -> "Box":
        """A small square, `reach` widths away from the centre."""
        x = self.x + math.cos(angle) * reach * self.width
        y = self.y + math.sin(angle) * reach * self.width
        return Box(x, y, self.width / 4, self.width / 4)


class Animator:
    """Times are in milliseconds at the calm pace; `tempo` scales them."""

    def __init__(self) -> None:
        self.tempo = 0.0
        self._lingering: list[dom.Node] = []

    def slide(self, node: dom.Node, start: Box, end: Box) -> None:
        self._run(node, [end.moved_into(start), _AT_REST], 320)

    def fill_gap(self, node: dom.Node, start: Box, end: Box, delay: int) -> None:
        """Along a field, into the place of a creature that has faded."""
        self._lingering.append(self._run(node, [end.moved_into(start), _AT_REST], 320, delay))

    def deal(self, node: dom.Node, start: Box, end: Box, delay: int = 0) -> None:
        away: Frame = end.moved_into(start) | {"rotate": "-14deg", "opacity": 0}
        self._run(node, [away, {"opacity": 1, "offset": 0.2}, _AT_REST], 520, delay)

    def arrive(self, node: dom.Node, start: Box, end: Box, poses: Iterable[Pose]) -> None:
        first = end.moved_into(start) | {"easing": "ease-out"}
        frames = [first, *(_frame(pose, end, start) for pose in poses), _AT_REST]
        self._run(node, frames, ARRIVAL_TIME, easing="linear")

    def strike(self, node: dom.Node, start: Box, target: Box, poses: Iterable[Pose]) -> None:
        frames = [_AT_REST, *(_frame(pose, start, target) for pose in poses), _AT_REST]
        self._run(node, frames, STRIKE_TIME, easing="linear")

    def shake(self, node: dom.Node) -> None:
        self._run(node, [{"rotate": f"{turn}deg"} for turn in (0, -6, 5, -2, 0)], 380)

    def swell(self, node: dom.Node, delay: int = 0) -> None:
        self._run(node, [{"scale": size} for size in (1, 1.2, 1)], 420, delay)

    def fade(self, node: dom.Node, delay: int) -> None:
        """A felled creature lingers, and then rises away."""
        frames: list[Frame] = [{"opacity": 0, "transform": "translateY(-14%) scale(.8)"}]
        self._lingering.append(fading := self._run(node, frames, 420, delay))
        fading.onfinish = node.remove.bind(node)

    def settle(self) -> None:
        """End every `fade` and `fill_gap`, so that each creature is in its place."""
        while self._lingering:
            self._lingering.pop().finish()

    def throw(self, node: dom.Node, start: Box, target: Box) -> None:
        there: Frame = {"translate": start.towards(target), "scale": 0.5, "opacity": 0}
        self._pass(node, start, [{"opacity": 1}, {"opacity": 1}, there], 440)

    def number(self, change: int, box: Box) -> None:
        text = f"+{change}" if change >= 0 else f"−{-change}"
        node = dom.make("b", "number gain" if change >= 0 else "number", text)
        frames: list[Frame] = [
            {"opacity": 0, "transform": "scale(.4)"},
            {"opacity": 1, "transform": "scale(1.15)", "offset": 0.15},
            {"opacity": 1, "transform": "translateY(-16%)", "offset": 0.7},
            {"opacity": 0, "transform": "translateY(-34%)"},
        ]
        flash: list[Frame] = [{"opacity": 0, "scale": 0.3}, {"opacity": 0.9}, {"opacity": 0}]
        size = min(box.width, box.height)
        self._pass(dom.make("i", "flash"), box._replace(width=size, height=size), flash, 340)
        self._pass(node, box, frames, 1000, easing="linear")

    def scatter(self, picture: str, box: Box) -> None:
        """Small things fly out from a card, and drop."""
        start = box.satellite(0, 0)
        for number in range(_TOKENS):
            out = box.satellite((number + 0.75) * math.tau / _TOKENS, 0.7)
            fallen = out._replace(y=out.y + out.height)
            frames: list[Frame] = [
                {"opacity": 0, "scale": 0.3, "easing": "ease-out"},
                {"opacity": 1, "translate": start.towards(out), "scale": 1, "offset": 0.5},
                {"opacity": 0, "translate": start.towards(fallen), "rotate": f"{number - 2}rad"},
            ]
            self._pass(dom.make("i", f"art-{picture}"), start, frames, 640, easing="linear")

    def sparks(self, box: Box, goal: Box) -> None:
        """They burst from a card and fly to the score."""
        start = box.satellite(0, 0)
        for number in range(_SPARKS):
            out = box.satellite(number * math.tau / _SPARKS, 0.4 + number % 3 / 8)
            frames: list[Frame] = [
                {"opacity": 0, "scale": 0.2},
                {"opacity": 1, "translate": start.towards(out), "scale": 1.2, "offset": 0.35},
                {"translate": start.towards(goal), "scale": 0.6},
            ]
            self._pass(dom.make("i", "art-spark"), start, frames, 760, 230 + 35 * number, "ease-in")

    def _pass(
        self,
        node: dom.Node,
        box: Box,
        frames: list[Frame],
        time: int,
        delay: int = 0,
        easing: str = "ease-out",
    ) -> None:
        """Show a node over the table for one animation."""
        left, top = box.x - box.width / 2, box.y - box.height / 2
        node.style.cssText = f"left:{left}px;top:{top}px;width:{box.width}px;height:{box.height}px"
        dom.fixture("#effects").append(node)
        self._run(node, frames, time, delay, easing).onfinish = node.remove.bind(node)

    def _run(
        self,
        node: dom.Node,
        frames: list[Frame],
        time: int,
        delay: int = 0,
        easing: str = "ease-out",
    ) -> dom.Node:
        timing = {
            "duration": time * self.tempo,
            "delay": delay * self.tempo,
            "easing": easing,
            "fill": "backwards",
        }
        return node.animate(*dom.plain([frames, timing]))


def _frame(pose: Pose, home: Box, other: Box) -> Frame:
    x = (other.x - home.x) * pose.along + home.width * pose.aside
    y = (other.y - home.y) * pose.along - home.width * pose.up
    return {
        "offset": pose.time,
        "translate": f"{x:.1f}px {y:.1f}px",
        "rotate": f"{pose.turn}deg",
        "scale": pose.size,
        "easing": "ease-in-out",
    }
