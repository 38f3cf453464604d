"""The small motions that scenes are made of. They animate transform and opacity, nothing else."""

import math
from typing import NamedTuple

from lantern_clash.page.screen import dom

Frame = dict[str, object]

_SPARKS = 7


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

    def onto(self, other: "Box", share: float = 1) -> str:
        """The transform that carries this box a share of the way to another."""
        return f"translate({(other.x - self.x) * share}px, {(other.y - self.y) * share}px)"

    def into(self, other: "Box") -> str:
        """The same, and to the other's size."""
        return f"{self.onto(other)} scale({max(other.width / (self.width or 1), 0.15)})"


class Effects:
    """Times are in milliseconds at the calm pace; `tempo` scales them."""

    def __init__(self, tempo: float) -> None:
        self.tempo = tempo
        self._layer = dom.find("#effects")
        self._frame = Box.around(self._layer)

    def travel(self, node: dom.Node, start: Box, end: Box, delay: int = 0) -> None:
        frames: list[Frame] = [{"transform": end.into(start)}, {"transform": "none"}]
        self._run(node, frames, 380, delay)

    def arrive(self, node: dom.Node, start: Box, end: Box, delay: int = 0) -> None:
        away: Frame = {"transform": f"{end.into(start)} rotate(-14deg)", "opacity": 0}
        self._run(node, [away, {"opacity": 1, "offset": 0.2}, {"transform": "none"}], 520, delay)

    def lunge(self, node: dom.Node, start: Box, target: Box) -> None:
        frames: list[Frame] = [
            {"transform": "none"},
            {"transform": start.onto(target, -0.08), "offset": 0.2, "easing": "ease-in"},
            {"transform": start.onto(target, 0.72), "offset": 0.46, "easing": "ease-out"},
            {"transform": "none"},
        ]
        self._run(node, frames, 500, easing="linear")

    def shake(self, node: dom.Node) -> None:
        self._run(node, [{"rotate": f"{turn}deg"} for turn in (0, -6, 5, -2, 0)], 380)

    def swell(self, node: dom.Node, delay: int = 0) -> None:
        self._run(node, [{"scale": size} for size in (1, 1.25, 1)], 420, delay)

    def fade(self, node: dom.Node, box: Box, delay: int) -> None:
        """A felled creature, already off the table, lingers and then rises away."""
        frames: list[Frame] = [{"opacity": 1}, {"opacity": 0, "translate": "0 -14%", "scale": 0.8}]
        self._pass(node, box, frames, 480, delay)

    def throw(self, node: dom.Node, start: Box, target: Box) -> None:
        there = f"{start.onto(target)} scale(.5)"
        frames: list[Frame] = [{"opacity": 1}, {"opacity": 1}, {"transform": there, "opacity": 0}]
        self._pass(node, start, frames, 440)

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
        self._pass(dom.make("i", "flash"), box._replace(height=box.width), flash, 340)
        self._pass(node, box, frames, 1000, easing="linear")

    def sparks(self, box: Box, goal: Box | None) -> None:
        """They burst from a card and fly to the goal or, with none, drift away."""
        spark = box._replace(width=box.width / 3.5, height=box.width / 3.5)
        for number in range(_SPARKS):
            angle, reach = number * math.tau / _SPARKS, box.width * (0.4 + number % 3 / 8)
            out = spark._replace(
                x=box.x + math.cos(angle) * reach, y=box.y + math.sin(angle) * reach
            )
            end = goal or out._replace(y=out.y - box.height / 3)
            frames: list[Frame] = [
                {"opacity": 0, "transform": "scale(.2)"},
                {"opacity": 1, "transform": spark.onto(out), "offset": 0.35, "easing": "ease-in"},
                {"opacity": 1 if goal else 0, "transform": f"{spark.onto(end)} scale(.5)"},
            ]
            node = dom.make("i", "art-spark" if goal else "art-felled")
            self._pass(node, spark, frames, 760, 230 + 35 * number, easing="linear")

    def beam(self, start: Box, end: Box) -> dom.Node:
        """A still line from a card to its target. The caller removes it."""
        dx, dy = end.x - start.x, end.y - start.y
        node, length = dom.make("i", "beam"), math.hypot(dx, dy)
        self._place(node, Box(start.x + length / 2, start.y, length, 8))
        node.style.rotate = f"{math.atan2(dy, dx)}rad"
        return node

    def _place(self, node: dom.Node, box: Box) -> None:
        left = box.x - box.width / 2 - (self._frame.x - self._frame.width / 2)
        top = box.y - box.height / 2 - (self._frame.y - self._frame.height / 2)
        node.style.cssText = f"left:{left}px;top:{top}px;width:{box.width}px;height:{box.height}px"
        self._layer.append(node)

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
        self._place(node, box)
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
