"""The chart's steepest fall, and whether the cards caused it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from lantern_clash.engine import Duel
from lantern_clash.moth.plans import Plan, Position
from lantern_clash.review import playouts, tutor
from lantern_clash.review.lessons import Turn
from lantern_clash.review.work import Work

BIG_FALL = 20
"""In points of chance. A summary names the round of such a fall."""

Luck = Literal["moths_draw", "own_draw", "cards"]
Cause = Literal[Luck, "no_slip", "unknown"]


class Fall(NamedTuple):
    """From the start of a turn to the start of the next, or to the result."""

    turn: Turn
    before: int
    after: int
    cause: Cause = "unknown"

    @property
    def points(self) -> int:
        return self.before - self.after


def steepest(chances: Sequence[tuple[Turn, int]], result: int) -> Fall:
    steps = pairwise([*(chance for _, chance in chances), result])
    falls = (Fall(turn, *step) for (turn, _), step in zip(chances, steps, strict=True))
    return max(falls, key=lambda fall: fall.points)


def luck_in(fall: Fall, duel: Duel) -> Work[Luck | None]:
    """Which cards, if dealt again, would undo half of the fall. `duel` is as the turn began."""
    real, turn = playouts.as_dealt(duel), fall.turn
    plan = tutor.plan_of(turn.view, turn.moves)
    # The Moth replies at its best on every deal, or a whim would be mistaken for luck.
    after = max(fall.after, playouts.next_chance(real, plan, turn.temper))
    trials: dict[Luck, Iterable[Position]] = {
        "moths_draw": (real._replace(enemy_deck=deck) for deck in _each_on_top(real.enemy_deck)),
        "own_draw": (real._replace(deck=deck) for deck in _each_on_top(real.deck)),
    }
    means = {}
    for luck, deals in trials.items():
        means[luck] = yield from _mean_chance(deals, plan, turn.temper)
    enough = after + (fall.points + 1) // 2
    if max(means.values()) >= enough:
        return max(means, key=lambda luck: means[luck])
    deals = islice(playouts.deals(real), playouts.DEALS)
    return "cards" if (yield from _mean_chance(deals, plan, turn.temper)) >= enough else None


def _each_on_top(deck: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return (deck[cut:] + deck[:cut] for cut in range(len(deck) or 1))


def _mean_chance(deals: Iterable[Position], plan: Plan, temper: str) -> Work[int]:
    chances = []
    for deal in deals:
        yield
        chances.append(playouts.next_chance(deal, plan, temper))
    return sum(chances) // len(chances)
