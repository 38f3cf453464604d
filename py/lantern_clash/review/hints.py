"""The move that midnight would make next, and why."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Move, View
from lantern_clash.engine.moves import END
from lantern_clash.moth import judgement, network
from lantern_clash.moth.plans import Plan, Position, spelled_out
from lantern_clash.review.advantages import saves
from lantern_clash.review.statements import Statement, statements_of
from lantern_clash.review.tutor import TUTOR

Purpose = Literal[
    "wins_now",
    "sure_win",
    "saves",
    "guards",
    "adds_strength",
    "clears_the_way",
    "nothing_left",
    "spares_creatures",
    "keeps_cards",
]


class Hint(NamedTuple):
    move: Move
    statement: Statement | None  # What the move does, unless it is `end`.
    purpose: Purpose | None  # What it is for, unless the statement says it all.


def hint(view: View) -> Hint:
    position = Position.seen_in(view)
    plans = position.plans()
    scores = judgement.scores_with_foresight(network.load(TUTOR.generation), position, plans)
    best = plans[scores.index(max(scores))]
    moves = spelled_out(best, view)
    statement = next(iter(statements_of(view, moves)), None)
    if judgement.wins_now(position, best):
        return Hint(moves[0], statement, "wins_now")
    if max(scores) >= judgement.WON:
        return Hint(moves[0], statement, "sure_win")
    return Hint(
        moves[0], statement, _why_act(position, best, statement) if statement else _why_end(view)
    )


def _why_act(position: Position, plan: Plan, statement: Statement) -> Purpose | None:
    if saves(position, plan, position.standing_pat()):
        return "saves"
    if statement.kind == "joins":
        return "adds_strength" if position.ready or position.resting else "guards"
    if position.foes and plan.enemy_light < position.enemy_light:
        return "clears_the_way"
    return None


def _why_end(view: View) -> Purpose:
    verbs = [move.verb for move in view.legal_moves() if move != END]
    if "strike" in verbs:
        return "spares_creatures"
    return "keeps_cards" if verbs else "nothing_left"
