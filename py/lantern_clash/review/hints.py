"""The move that midnight would make next, and why."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Move, View
from lantern_clash.engine.moves import END
from lantern_clash.moth import judgement, network
from lantern_clash.moth.lines import Line, Position, spelled_out
from lantern_clash.review.reasons import Fact, facts_of
from lantern_clash.review.tutor import TUTOR
from lantern_clash.review.upshots import saves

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
    fact: Fact | None  # What the move does, unless it is `end`.
    purpose: Purpose | None  # What it is for, unless the fact says it all.


def hint(view: View) -> Hint:
    position = Position.seen_in(view)
    lines = position.lines()
    scores = judgement.scores_with_foresight(network.load(TUTOR.generation), position, lines)
    best = lines[scores.index(max(scores))]
    moves = spelled_out(best, view)
    fact = next(iter(facts_of(view, moves)), None)
    if judgement.wins_now(position, best):
        return Hint(moves[0], fact, "wins_now")
    if max(scores) >= judgement.WON:
        return Hint(moves[0], fact, "sure_win")
    return Hint(moves[0], fact, _why_act(position, best, fact) if fact else _why_end(view))


def _why_act(position: Position, line: Line, fact: Fact) -> Purpose | None:
    if saves(position, line, position.standing_pat()):
        return "saves"
    if fact.kind == "joins":
        return "adds_strength" if position.ready or position.resting else "guards"
    if position.foes and line.enemy_light < position.enemy_light:
        return "clears_the_way"
    return None


def _why_end(view: View) -> Purpose:
    verbs = [move.verb for move in view.legal_moves() if move != END]
    if "strike" in verbs:
        return "spares_creatures"
    return "keeps_cards" if verbs else "nothing_left"
