"""What the map shows: how each glade and lantern is lit, and where the trail runs."""

from typing import Literal

from lantern_clash.page.model import walking
from lantern_clash.page.model.progress import Progress
from lantern_clash.path import reading
from lantern_clash.path.stops import Glade, Stop

# In hundredths of a glade: onward from its middle, and down from its top.
Point = tuple[int, int]
_SPREAD, _HIGH, _LOW = 32, 75, 84


def light(progress: Progress, stop: Stop) -> Literal["unlit", "begun", "lit"]:
    if stop.id in progress.lit:
        return "lit"
    return "begun" if walking.is_begun(progress, stop) else "unlit"


def glow(progress: Progress, glade: Glade, up_next: Stop | None) -> Literal["far", "near", "done"]:
    if walking.is_finished(progress, glade):
        return "done"
    is_reached = any(stop == up_next or stop.id in progress.lit for stop in glade.stops)
    return "near" if is_reached else "far"


def opens_at(progress: Progress, near: str) -> str:
    """The stop that is next, unless the player has just come back from another that is unlit."""
    if near and near not in progress.lit:
        return near
    up_next = walking.up_next(progress)
    return up_next.id if up_next else near or list(reading.stops())[-1]


def host_picture(glade: Glade) -> str:
    return f"art-{glade.host or 'path-end'}"


def places(glade: Glade) -> list[Point]:
    """High and low by turns, so that neighbours have room."""
    gaps = len(glade.stops) - 1
    return [
        (_SPREAD * (2 * n - gaps) // max(gaps, 1), _HIGH if n % 2 or not gaps else _LOW)
        for n in range(gaps + 1)
    ]


def trails_html(glade: Glade, following: Glade | None) -> list[list[str]]:
    """The ways on from each stop. The last has two, and CSS shows the one that fits its columns."""
    points = places(glade)
    trails = [[_trail("", here, _bend(here, points[n + 1]))] for n, here in enumerate(points[:-1])]
    if not (points and following and following.stops):
        return [*trails, []]
    last, (x, y) = points[-1], places(following)[0]
    down = f"C42 {last[1]} 47 80 47 96S45 120 47 140S46 {y + 100} {-x} {y + 100}"
    return [
        *trails,
        [_trail("across", last, _bend(last, (x + 100, y))), _trail("down", last, down)],
    ]


def _bend(start: Point, end: Point) -> str:
    middle = (start[0] + end[0]) // 2
    return f"C{middle} {start[1]} {middle} {end[1]} {end[0]} {end[1]}"


def _trail(classes: str, start: Point, curve: str) -> str:
    """It is drawn twice: as a road, and as the lights along it."""
    path = f'<path d="M{start[0]} {start[1]}{curve}"/>'
    return (
        f'<svg class="trail {classes}" viewBox="-50 0 100 100" preserveAspectRatio="none" '
        f'aria-hidden="true">{path}{path}</svg>'
    )
