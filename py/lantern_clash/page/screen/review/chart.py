"""The review's chart of the Keeper's chance, as SVG paths in a 100 by 100 box."""

from collections.abc import Mapping, Sequence


def chart(chances: Sequence[tuple[int, int]], moves: int, marks: Mapping[int, str]) -> str:
    """`chances` pairs a step with a percentage. `marks` gives some of those steps a class."""
    points = {step: f"{100 * step / max(moves, 1):.1f} {100 - chance}" for step, chance in chances}
    line = "M" + "L".join(points.values())
    dots = "".join(
        f'<path class="{name}" d="M{points[step]}h.01"/>'
        for step, mark in marks.items()
        for name in ("rim", mark)
    )
    return (
        f'<path class="under" d="{line}V100H0z"/><path class="even" d="M0 50H100"/>'
        f'<path class="chance" d="{line}"/>{dots}'
    )
