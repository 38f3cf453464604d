"""Judges one turn, on what the Keeper could see as it began."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Move, View
from lantern_clash.moth import judgement, network
from lantern_clash.moth.plans import Plan, Position, spelled_out
from lantern_clash.review import odds, playouts, tutor
from lantern_clash.review.advantages import Advantage, advantage
from lantern_clash.review.playouts import Chances
from lantern_clash.review.proofs import Prover
from lantern_clash.review.statements import MOST_STATEMENTS, Statement, contrast, in_full
from lantern_clash.review.traces import in_telling_order
from lantern_clash.review.work import Work

# In points of chance, as the playouts give them.
CLEARLY_BETTER = 8
AS_GOOD = 3
WORTH_PRAISE = 14


class Turn(NamedTuple):
    """One of the Keeper's."""

    start: int  # How many of the record's moves came before it.
    view: View
    moves: tuple[Move, ...]  # To `end`, or to the winning blow.
    temper: str

    @property
    def round(self) -> int:
        return self.view.round


class ExplainedTurn(NamedTuple):
    """The better or the worse way of a lesson: its moves, and what is said of them."""

    moves: tuple[Move, ...]
    statements: tuple[Statement, ...]  # All of the better way, or what tells the worse from it.


class Lesson(NamedTuple):
    """In a slip the Keeper took the worse way. In a find, the better, though the worse tempted."""

    kind: Literal["slip", "find"]
    turn: Turn
    better: ExplainedTurn
    worse: ExplainedTurn
    advantage: Advantage
    chances: Chances


class Glance(NamedTuple):
    """A quick look at a turn, which says whether playouts are worth their time."""

    turn: Turn
    score: int  # The tutor's, for its best plan.
    rivals: list[Plan]  # The plans that the tutor prefers to the one played, likeliest first.
    estimated_gain: int  # How much better the first of them looks.
    gain_over_obvious: int  # How much better the tutor finds the plan played than the obvious one.

    @property
    def chance(self) -> int:
        """Of the Keeper winning, in percent, as the turn began. Only proof gives 0 or 100."""
        percent = odds.percent(self.score, self.turn.temper, self.turn.round)
        return percent if abs(self.score) > network.ZERO else min(max(percent, 1), 99)


def glance(turn: Turn) -> Glance:
    position = Position.seen_in(turn.view)
    played, plans = tutor.plan_of(turn.view, turn.moves), position.plans()
    obvious = tutor.obvious_plan(position)
    own_score, obvious_score, *scores = tutor.scores(position, [played, obvious, *plans])

    def gain(score: int) -> int:
        before, after = (odds.percent(each, turn.temper, turn.round) for each in (own_score, score))
        return after - before

    # Either opinion alone is often wrong, but they are seldom wrong in the same way.
    estimates = {
        plan: score if score > judgement.WON else gain(score) + _extra_worth(plan, played)
        for plan, score in zip(plans, scores, strict=True)
        if score > own_score and not judgement.wins_now(position, played)
    }
    rivals = sorted(estimates, key=lambda plan: -estimates[plan])
    estimated_gain = max(estimates.values(), default=0)
    return Glance(turn, max(scores), rivals, estimated_gain, gain_over_obvious=-gain(obvious_score))


def weigh_slip(seen: Glance) -> Work[Lesson | None]:
    """The likeliest rival against the plan played, whatever it gains, unless proof rules it out."""
    turn = seen.turn
    position = Position.seen_in(turn.view)
    if (yield from Prover(position).wins(tutor.plan_of(turn.view, turn.moves))):
        return None
    prover = Prover(position)
    for rival in seen.rivals:
        wins = yield from prover.wins(rival)
        if wins is not False:
            advice = spelled_out(rival, turn.view)
            return (yield from _weigh("slip", turn, advice, turn.moves, proved=bool(wins)))
    return None


def weigh_find(turn: Turn) -> Work[Lesson | None]:
    """The plan played against the obvious one. None if proof leaves nothing to praise."""
    position = Position.seen_in(turn.view)
    obvious = tutor.obvious_plan(position)
    wins = yield from Prover(position).wins(tutor.plan_of(turn.view, turn.moves))
    if wins is False or (yield from Prover(position).wins(obvious)):
        return None
    tempting = spelled_out(obvious, turn.view)
    return (yield from _weigh("find", turn, turn.moves, tempting, proved=bool(wins)))


def judge_answer(riddle: Lesson, answer: tuple[Move, ...]) -> Work[Lesson | None]:
    """None for a turn as good as the advice. For any other, a lesson on what it costs."""
    turn, advice = riddle.turn._replace(moves=answer), riddle.better.moves
    plan = tutor.plan_of(turn.view, answer)
    if plan == tutor.plan_of(turn.view, advice):
        return None
    wins = yield from Prover(Position.seen_in(turn.view)).wins(plan)
    if wins:
        return None
    proved = riddle.advantage.kind in ("wins_now", "sure_win")
    cost = yield from _weigh("slip", turn, advice, answer, proved)
    lets_a_win_go = riddle.advantage.kind == "wins_now" or (proved and wins is False)
    return cost if lets_a_win_go or cost.chances.gain > AS_GOOD else None


def _extra_worth(plan: Plan, played: Plan) -> int:
    return tutor.worth(plan) - tutor.worth(played)


def _weigh(
    kind: Literal["slip", "find"],
    turn: Turn,
    better: tuple[Move, ...],
    worse: tuple[Move, ...],
    proved: bool,
) -> Work[Lesson]:
    view = turn.view
    position = Position.seen_in(view)
    plans = tutor.plan_of(view, better), tutor.plan_of(view, worse)
    chances = yield from playouts.compare(position, *plans, turn.temper)
    better = in_telling_order(view, better)
    told = in_full(view, better, worse)
    # A small phone has room for a long better way only beside a short worse one.
    most = MOST_STATEMENTS if len(told) <= MOST_STATEMENTS else 1
    return Lesson(
        kind,
        turn,
        ExplainedTurn(better, told),
        ExplainedTurn(worse, contrast(view, worse, better, most)),
        advantage(position, *plans, proved),
        chances,
    )
