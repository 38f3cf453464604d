"""The Dusk Moth. It sees a view, never a duel.

Read in this order: fights, plans, features, network, judgement, tempers.
"""

from lantern_clash.engine import Move, View
from lantern_clash.engine.moves import END
from lantern_clash.moth.plans import Position, move_for
from lantern_clash.moth.tempers import Temper

RELEASED = {
    "drowsy/1": Temper(generation=1, whim=9000, foresight=False),
    "dusk/1": Temper(generation=1, whim=2400),
    "midnight/1": Temper(generation=1, whim=0),
}
"""Records are checked against these move by move, so a released version never changes."""

VERSIONS = tuple(RELEASED)
TEMPERS = {version.partition("/")[0]: version for version in VERSIONS}
"""Each temper, and the version of it that new duels are played against: the last listed."""

DEFAULT_TEMPER = "dusk"


def choose_move(view: View, temper: str = DEFAULT_TEMPER, seed: int = 0) -> Move:
    """The move of a temper ("dusk") or of one version of it ("dusk/1"), for either seat."""
    version = TEMPERS.get(temper, temper)
    if version not in RELEASED:
        raise ValueError(f"There is no temper called {temper!r}. Try {', '.join(TEMPERS)}.")
    if not isinstance(view, View):
        raise TypeError(f"The Moth takes duel.view(), not a {type(view).__name__}.")
    if not view.can_move:
        raise ValueError(f"The {view.seat} has no move: the duel is over, or it is not its turn.")
    steps = RELEASED[version].best_plan(Position.seen_in(view), seed).steps
    return move_for(steps[0], view.own, view.enemy) if steps else END
