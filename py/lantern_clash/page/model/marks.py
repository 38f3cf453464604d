"""A duel's story as one mark a round. The marks tell what happened, and never by which card."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal

from lantern_clash.engine import Duel, Record
from lantern_clash.engine.sides import Seat
from lantern_clash.page.model.play import positions

Mark = Literal["light taken", "light lost", "felled", "quiet"]


def marks(record: Record) -> Iterator[Mark]:
    for _, steps in groupby(pairwise(positions(record)), key=lambda step: step[0].round):
        yield _mark(list(steps))


def _mark(steps: list[tuple[Duel, Duel]]) -> Mark:
    """The side that dimmed more Light has the round, but the last blow of all outweighs that."""
    (first, _), (_, last) = steps[0], steps[-1]
    if last.ending == "light":
        return "light taken" if last.winner == "keeper" else "light lost"
    if lead := _dimmed(steps, "moth") - _dimmed(steps, "keeper"):
        return "light taken" if lead > 0 else "light lost"
    return "felled" if last.moth.felled > first.moth.felled else "quiet"


def _dimmed(steps: list[tuple[Duel, Duel]], seat: Seat) -> int:
    """Light that is gained is left out: only one card gives it, and a mark would show when."""
    return sum(max(before.side(seat).light - after.side(seat).light, 0) for before, after in steps)
