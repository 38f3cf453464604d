"""The best play at a stop, for either side.

A puzzle hides nothing, so it is searched whole. A whole duel is played from views, as any other is.
"""

from collections.abc import Sequence
from functools import lru_cache

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.moves import END
from lantern_clash.moth import choose_move
from lantern_clash.path.stops import Stop

GUIDE = "midnight/1"
"""It finds the Keeper's moves in a whole duel, and the Moth's where any would do in a puzzle."""


class Solver:
    def __init__(self, stop: Stop) -> None:
        self._stop = stop
        self.known: dict[Duel, bool] = {}  # Every position that has been searched.

    def move(self, duel: Duel) -> Move | None:
        """For the side whose turn it is. None if the Keeper can no longer pass."""
        stop = self._stop
        if stop.temper:
            return choose_move(
                duel.view(), stop.temper if duel.turn == "moth" else GUIDE, stop.seed
            )
        return self._defence(duel) if duel.turn == "moth" else self._shortest_way(duel)

    def can_pass(self, duel: Duel) -> bool:
        """Whether the Keeper can meet a puzzle's goal from here, against every defence."""
        if (passed := self._stop.passed(duel)) is not None:
            return passed
        if duel not in self.known:
            wanted = duel.turn == "keeper"
            can_have_it = any(self._leads_to(duel, move, wanted) for move in duel.legal_moves())
            self.known[duel] = can_have_it == wanted
        return self.known[duel]

    def slip(self, moves: Sequence[Move]) -> tuple[Duel, Move] | None:
        """The move that put a puzzle's goal out of reach, and the position that it was made in."""
        duel = self._stop.start
        for move in () if self._stop.temper else moves:
            if self._leads_to(duel, move, False):
                return duel, move
            duel, _ = duel.apply(move)
        return None

    def _leads_to(self, duel: Duel, move: Move, passing: bool) -> bool:
        return self.can_pass(duel.apply(move)[0]) == passing

    def _defence(self, duel: Duel) -> Move:
        """The guide's move looks the most natural, so it is made unless it lets the Keeper off."""
        natural = choose_move(duel.view(), GUIDE)
        moves = natural, *duel.legal_moves()
        return next((move for move in moves if self._leads_to(duel, move, False)), natural)

    def _shortest_way(self, duel: Duel) -> Move | None:
        """The first move of the shortest turn that will do, so that an answer has no idle move."""
        ways: list[tuple[Duel, Move | None]] = [(duel, None)]
        seen = {duel}
        for here, first in ways:  # Which grows, so the search is breadth first.
            for move in here.legal_moves():
                after, _ = here.apply(move)
                if move == END or self._stop.passed(after) is not None:
                    if self.can_pass(after):
                        return first or move
                elif after not in seen:
                    seen.add(after)
                    ways.append((after, first or move))
        return None


@lru_cache(maxsize=1)
def solver(stop: Stop) -> Solver:
    """Kept, so that only the first question about a stop takes any time."""
    return Solver(stop)
