"""What each move of a turn did, told from the table as the turn began.

A field closes up when a creature is felled, so the places in a turn's later moves are not those
that the review shows. An `Actor` keeps the place that a card had at the start.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from lantern_clash.engine import Move, View, turn
from lantern_clash.engine.cards import TRICK_TARGETS
from lantern_clash.engine.events import Event, Felled, HeartChanged, LightChanged
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import Side

Home = Literal["hand", "own", "enemy"]


class Actor(NamedTuple):
    """A card as the turn began: in the hand, on the mover's field or on the enemy's."""

    home: Home
    place: int
    card: str
    heart: int = 0


class MoveTrace(NamedTuple):
    """Which card made one move, at what, and what came of it."""

    doer: Actor
    target: Actor | None = None  # None for a blow at the Light, and for a card with no target.
    amount: int = 0  # The Light that was taken or gained, or the Heart that was mended.
    target_heart: int = 0  # At the end of the turn, which is 0 if any blow felled it.
    doer_fell: bool = False


def pieces(view: View, home: Home) -> list[Actor]:
    if home == "hand":
        return [Actor(home, place, card) for place, card in enumerate(view.own.hand, 1)]
    side = view.own if home == "own" else view.enemy
    return [Actor(home, place, card, heart) for place, (card, heart, _) in enumerate(side.field, 1)]


def view_after(view: View, moves: Iterable[Move]) -> View:
    """The table after some legal moves, before the turn passes."""
    own, enemy = view.own, view.enemy
    for move in moves:
        if move != END:
            own, enemy = turn.act(view.seat, own, enemy, move, [])
    return view._replace(own=own, enemy=enemy)


def traces_of(view: View, moves: Iterable[Move]) -> list[MoveTrace]:
    """One for each move but `end`."""
    own, enemy = view.own, view.enemy
    hand, field, foes = pieces(view, "hand"), pieces(view, "own"), pieces(view, "enemy")
    traces = []
    for move in moves:
        if move == END:
            break
        doer = hand.pop(own.hand.index(move.card)) if move.card else field[move.place - 1]
        aimed_at = field if TRICK_TARGETS.get(move.card) == "own creature" else foes
        target = aimed_at[move.target - 1] if move.target else None
        events: list[Event] = []
        own, enemy = turn.act(view.seat, own, enemy, move, events)
        for event in events:
            if isinstance(event, Felled):
                del (field if event.seat == view.seat else foes)[event.place - 1]
        doer_fell = doer.home == "own" and doer not in field
        if len(own.field) > len(field):
            field.append(doer)
        traces.append(MoveTrace(doer, target, _amount(move, events), doer_fell=doer_fell))
    hearts = _hearts(field, own) | _hearts(foes, enemy)
    return [trace._replace(target_heart=hearts.get(trace.target, 0)) for trace in traces]


def in_telling_order(view: View, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The same turn, with the moves that one sentence tells of side by side."""
    traces = traces_of(view, moves)
    targets = [trace.target for trace in traces]

    def rank(trace: MoveTrace) -> tuple[int, int]:
        trick_target = TRICK_TARGETS.get(trace.doer.card)
        if trick_target == "own creature":
            # It keeps its side of its creature's own move. No other order changes the result.
            earlier = traces[: traces.index(trace)]
            stages = (rank(other)[0] for other in earlier if other.doer == trace.target)
            return next(stages, 0), len(traces)
        if trace.target:
            return 1, targets.index(trace.target)
        if trace.doer.home == "own" or trick_target == "enemy":
            return 2, 0
        return 3, trick_target != "own light"

    made: list[Move] = []
    for trace in sorted(traces, key=rank):
        legal = (move for move in view_after(view, made).legal_moves() if move != END)
        made.append(next(m for m in legal if traces_of(view, [*made, m])[-1][:2] == trace[:2]))
    return (*made, *moves[len(made) :])


def _amount(move: Move, events: list[Event]) -> int:
    told = HeartChanged if TRICK_TARGETS.get(move.card) == "own creature" else LightChanged
    return sum(abs(event.change) for event in events if isinstance(event, told))


def _hearts(field: list[Actor], side: Side) -> dict[Actor | None, int]:
    return {piece: creature.heart for piece, creature in zip(field, side.field, strict=True)}
