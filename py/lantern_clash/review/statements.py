"""How one way to play a turn differs from another, as statements that the engine can show.

`page/text/reasons.py` puts them into words. A statement carries the traces that it tells of,
and the table draws those, so the words and the picture cannot disagree.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from lantern_clash.engine import Move, View
from lantern_clash.engine.cards import TRICK_TARGETS
from lantern_clash.review.traces import Actor, MoveTrace, traces_of, view_after

MOST_STATEMENTS = 2
"""For a way that is told only by how it differs. A child reads no more."""

# From the most telling to the least.
Kind = Literal[
    "finishes",
    "fell_together",
    "fells_and_lives",
    "fells_and_falls",
    "thorn_fells",
    "dims",
    "wounds_and_falls",
    "wounds",
    "joins",
    "mends",
    "relights",
    "waits",
    "kept",
]
_KINDS: tuple[Kind, ...] = get_args(Kind)
_TOLD_TOGETHER: tuple[Kind, ...] = ("finishes", "dims", "joins", "waits", "kept")


class Statement(NamedTuple):
    """Something that a plan does, or that it leaves undone."""

    kind: Kind
    doers: tuple[Actor, ...]
    traces: tuple[MoveTrace, ...] = ()  # Empty for what is left undone.


def statements_of(view: View, moves: Sequence[Move]) -> list[Statement]:
    """All that a plan does, in order. The blows that fell one creature are one statement."""
    traces = traces_of(view, moves)
    statements = []
    for trace in traces:
        blows = tuple(other for other in traces if other.target == trace.target)
        fells = trace.target and trace.target.home == "enemy" and not trace.target_heart
        if fells and len(blows) > 1:
            statements.append(Statement("fell_together", tuple(blow.doer for blow in blows), blows))
        else:
            statements.append(Statement(_kind_of(trace), (trace.doer,), (trace,)))
    return list(dict.fromkeys(statements))


def in_full(view: View, one: Sequence[Move], other: Sequence[Move]) -> tuple[Statement, ...]:
    """Every move of a plan that is in telling order, so that a player can follow the words.

    A short plan also tells what it holds back, where that is how it differs from the other.
    """
    statements = _merged(statements_of(view, one))
    if not view_after(view, one).enemy.light:
        return tuple(
            each._replace(kind="finishes") if each.kind == "dims" else each for each in statements
        )
    held_back = [statement for statement in contrast(view, one, other) if not statement.traces]
    return (*statements, *held_back) if len(statements) <= MOST_STATEMENTS else tuple(statements)


def contrast(
    view: View, one: Sequence[Move], other: Sequence[Move], most: int = MOST_STATEMENTS
) -> tuple[Statement, ...]:
    """The most telling of what one plan does and the other does not, or the other way round."""
    ours, theirs = statements_of(view, one), statements_of(view, other)
    statements = _merged([*_only_in(ours, theirs), *_left_undone(ours, theirs)])
    # A card that stays in hand goes without saying when there is something else to tell.
    statements = [each for each in statements if each.kind != "kept"] or statements
    telling = sorted(statements, key=lambda each: _KINDS.index(each.kind))[:most]
    return tuple(each for each in statements if each in telling)


def _kind_of(trace: MoveTrace) -> Kind:
    trick_target = TRICK_TARGETS.get(trace.doer.card)
    if trick_target == "own creature":
        return "mends"
    if trick_target == "own light":
        return "relights"
    if trace.doer.home == "hand" and not trick_target:
        return "joins"
    if not trace.target:
        return "dims"
    if trace.target_heart:
        return "wounds_and_falls" if trace.doer_fell else "wounds"
    if trick_target:
        return "thorn_fells"
    return "fells_and_falls" if trace.doer_fell else "fells_and_lives"


def _only_in(ours: list[Statement], theirs: list[Statement]) -> Iterator[Statement]:
    unmatched = [_gist(statement) for statement in theirs]
    for statement in ours:
        if _gist(statement) in unmatched:
            unmatched.remove(_gist(statement))
        else:
            yield statement


def _left_undone(ours: list[Statement], theirs: list[Statement]) -> Iterator[Statement]:
    """The cards that act in the other plan only."""
    acting = [doer for statement in ours for doer in statement.doers]
    wanted = [doer for statement in theirs for doer in statement.doers]
    stand_ins = [_unplaced(doer) for doer in acting if doer not in wanted]
    for doer in wanted:
        if doer in acting:
            continue
        if _unplaced(doer) in stand_ins:
            stand_ins.remove(_unplaced(doer))
        else:
            yield Statement("kept" if doer.home == "hand" else "waits", (doer,))


def _merged(statements: list[Statement]) -> list[Statement]:
    """Two creatures that join the field, for example, become one statement."""
    merged: dict[object, Statement] = {}
    for statement in statements:
        key = statement.kind if statement.kind in _TOLD_TOGETHER else statement
        earlier = merged.get(key, Statement(statement.kind, ()))
        merged[key] = Statement(
            statement.kind, earlier.doers + statement.doers, earlier.traces + statement.traces
        )
    return list(merged.values())


def _gist(statement: Statement) -> Counter[MoveTrace]:
    """Its traces, counted, in any order. It makes no difference which of two twins acts."""
    return Counter(
        trace._replace(doer=_unplaced(trace.doer), target=trace.target and _unplaced(trace.target))
        for trace in statement.traces
    )


def _unplaced(piece: Actor) -> Actor:
    return piece._replace(place=0)
