"""How much searching a puzzle asks of the page. It is counted, so every machine agrees."""

from collections.abc import Iterator

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.moves import END
from lantern_clash.lab.path.playing import attempt
from lantern_clash.moth.plans import Plan, Position
from lantern_clash.path.solving import Solver, true_position
from lantern_clash.path.stops import Stop

MOST_POSITIONS = 4_000
"""For one question to a cold solver. The page waits for the answer, on a phone too."""


class TooLarge(Exception):
    pass


class Counted(Solver):
    """Counts each position that a turn is searched from, and each that the turn could end in."""

    def __init__(self, stop: Stop, limit: int = MOST_POSITIONS) -> None:
        super().__init__(stop)
        self.visited, self._limit = 0, limit

    def plans(self, position: Position) -> list[Plan]:
        plans = super().plans(position)
        self.visited += 1 + len(plans)
        if self.visited > self._limit:
            raise TooLarge
        return plans


Question = Duel | tuple[Move, ...]
"""A position asks for a move, and moves ask for their slip."""


def size(stop: Stop) -> int:
    """The most positions that one question visits. Raises TooLarge as soon as one is over."""
    return max(ask(stop, question) for question in questions(stop))


def ask(stop: Stop, question: Question) -> int:
    cold = Counted(stop)
    _ = cold.move(question) if isinstance(question, Duel) else cold.slip(question)
    return cold.visited


def questions(stop: Stop) -> Iterator[Question]:
    """The first hint, the defence after any first turn, and the slip in that turn or the answer."""
    yield stop.start
    warm, asked = Solver(stop), set()
    for moves, duel in _first_turns(stop):
        if stop.passed(duel) is None:
            yield duel
        # The search for a slip stops when it finds one, so turns that begin alike cost the same.
        if not any(moves[:length] in asked for length in range(len(moves))):
            yield moves
            asked.add(moves[: _slip_number(stop, warm, moves)])
    yield attempt(stop, warm).moves


def _slip_number(stop: Stop, solver: Solver, moves: tuple[Move, ...]) -> int:
    duel = stop.start
    for number, move in enumerate(moves, 1):
        duel, _ = duel.apply(move)
        if not solver.can_pass(duel):
            return number
    return len(moves)


def _first_turns(stop: Stop) -> Iterator[tuple[tuple[Move, ...], Duel]]:
    """One way to each position in which the Keeper's first turn can end."""
    ways: list[tuple[tuple[Move, ...], Duel]] = [((), stop.start)]
    seen = {true_position(stop.start)}
    for moves, here in ways:  # Which grows.
        for move in here.legal_moves():
            after, _ = here.apply(move)
            if (position := true_position(after)) not in seen:
                seen.add(position)
                if move == END or stop.passed(after) is not None:
                    yield (*moves, move), after
                else:
                    ways.append(((*moves, move), after))
