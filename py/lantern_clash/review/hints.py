"""The move that midnight would make next, and what it gains."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from lantern_clash.engine import Move, View
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import Side
from lantern_clash.moth import judgement, network
from lantern_clash.moth.plans import Plan, Position, spelled_out
from lantern_clash.review.advantages import saves
from lantern_clash.review.statements import Statement, statements_of
from lantern_clash.review.traces import view_after
from lantern_clash.review.tutor import TUTOR

Kind = Literal[
    # Of the whole turn.
    "wins_now",
    "sure_win",
    "saves",
    "clears_the_way",
    "dims",
    # Of a blow at a creature.
    "sets_up",
    "free_felling",
    "stronger_swap",
    "hardier_swap",
    "protects",
    "thins",
    "softens",
    # Of a card that is played for the Keeper's own side.
    "guards",
    "too_tough",
    "outweighs",
    "adds_strength",
    "survives",
    "lasts",
    "outlasts",
    # Of ending the turn.
    "nothing_left",
    "spares_creatures",
    "keeps_cards",
    "holds_back",
]


class Gain(NamedTuple):
    kind: Kind
    amount: int = 0  # What the kind counts,
    against: int = 0  # and what that is set beside.
    card: str = ""


class Hint(NamedTuple):
    move: Move
    gain: Gain


def hint(view: View) -> Hint:
    position = Position.seen_in(view)
    plans = position.plans()
    scores = judgement.scores_with_foresight(network.load(TUTOR.generation), position, plans)
    best = plans[scores.index(max(scores))]
    moves = spelled_out(best, view)
    if judgement.wins_now(position, best):
        return Hint(moves[0], Gain("wins_now"))
    if max(scores) >= judgement.WON:
        return Hint(moves[0], Gain("sure_win"))
    if moves[0] == END:
        return Hint(END, _of_ending(view))
    return Hint(moves[0], next(_gains(view, position, best, moves)))


def _gains(view: View, position: Position, plan: Plan, moves: Sequence[Move]) -> Iterator[Gain]:
    """The most telling comes first."""
    statement, after = statements_of(view, moves)[0], view_after(view, moves[:1])
    if saves(position, plan, position.standing_pat()):
        yield Gain("saves")
    match statement.kind:
        case "joins":
            yield from _of_a_newcomer(view, after)
        case "relights":
            yield Gain("outlasts", after.own.light, view.own.light)
        case "mends":
            yield from _of_mending(view, after, moves[0].target - 1)
        case "dims":
            yield Gain("dims", plan.enemy_light)
        case _:
            if plan.enemy_light < position.enemy_light:
                yield Gain("clears_the_way")
            yield from _of_a_blow(view, after, statement)


def _of_a_blow(view: View, after: View, statement: Statement) -> Iterator[Gain]:
    blow = statement.traces[0]
    assert blow.target
    foe, doer = blow.target, blow.doer
    strength = CARDS[foe.card].strength
    if len(after.enemy.field) == len(view.enemy.field):
        if statement.kind == "fell_together":
            yield Gain("sets_up", strength, card=foe.card)
        yield Gain("softens", after.enemy.field[foe.place - 1].heart, foe.heart, foe.card)
    elif not blow.doer_fell:
        yield Gain("free_felling", strength)
    else:
        if strength > CARDS[doer.card].strength:
            yield Gain("stronger_swap", strength, CARDS[doer.card].strength)
        if foe.heart > doer.heart:
            yield Gain("hardier_swap", foe.heart, doer.heart)
        for creature in after.own.field:
            if _hardest_blow(after.enemy) < creature.heart <= strength:
                yield Gain("protects", card=creature.card)
        yield Gain("thins", _strength(after.enemy), _strength(view.enemy))


def _of_a_newcomer(view: View, after: View) -> Iterator[Gain]:
    newcomer, own, enemy = after.own.field[-1], _strength(after.own), _strength(after.enemy)
    if not view.own.field:
        yield Gain("guards")
    if 0 < _hardest_blow(after.enemy) < newcomer.heart:
        yield Gain("too_tough", card=newcomer.card)
    if own > enemy > 0:
        yield Gain("outweighs", own, enemy)
    yield Gain("adds_strength", own, _strength(view.own))


def _of_mending(view: View, after: View, index: int) -> Iterator[Gain]:
    hurt, mended = view.own.field[index], after.own.field[index]
    for foe in view.enemy.field:
        if hurt.heart <= foe.strength < mended.heart:
            yield Gain("survives", card=foe.card)
    yield Gain("lasts", mended.heart, hurt.heart, mended.card)


def _of_ending(view: View) -> Gain:
    verbs = [move.verb for move in view.legal_moves() if move != END]
    if "strike" in verbs:
        return Gain("holds_back" if "play" in verbs else "spares_creatures")
    return Gain("keeps_cards" if verbs else "nothing_left")


def _strength(side: Side) -> int:
    return sum(creature.strength for creature in side.field)


def _hardest_blow(side: Side) -> int:
    return max((creature.strength for creature in side.field), default=0)
