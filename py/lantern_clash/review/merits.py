"""What a lesson's better way may fairly be called.

The review seeks wins, but Sparks pay for a long duel, so a way that wins more often can pay less.
"""

from typing import Literal, NamedTuple

from lantern_clash.engine import Duel
from lantern_clash.engine.cards import WINNING_SPARKS
from lantern_clash.review.lessons import Lesson

Kind = Literal["quicker", "winning", "better", "safer", "found"]


class Merit(NamedTuple):
    kind: Kind
    instead: Duel  # The table after the better way.
    played: Duel  # The table as the record ends.


def merit(lesson: Lesson, began: Duel, played: Duel) -> Merit:
    """A way is "better" only if every win that can follow it pays what the Keeper got, or more."""
    instead = began
    for move in lesson.better.moves:
        instead, _ = instead.apply(move)
    if lesson.kind == "find":
        return Merit("found", instead, played)
    if instead.winner == "keeper":
        return Merit("quicker" if played.winner == "keeper" else "winning", instead, played)
    poorest_win = instead.sparks + WINNING_SPARKS + 1  # With the last Light.
    return Merit("better" if poorest_win >= played.sparks else "safer", instead, played)
