"""The review's chart of the Keeper's chance, as SVG paths in a 100 by 100 box."""

from collections.abc import Collection, Sequence


def chart(chances: Sequence[tuple[int, int]], moves: int, marked: Collection[int]) -> str:
    """`chances` pairs a number of moves made with a percentage; `marked` holds such numbers."""
    points = {step: f"{100 * step / max(moves, 1):.1f} {100 - chance}" for step, chance in chances}
    line = "M" + "L".join(points.values())
    dots = "".join(f"M{points[step]}h.01" for step in marked)
    return (
        f'<path class="under" d="{line}V100H0z"/><path class="even" d="M0 50H100"/>'
        f'<path class="chance" d="{line}"/>' + f'<path class="point" d="{dots}"/>' * 2
    )
