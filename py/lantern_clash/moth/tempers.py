"""A temper scores every plan, adds a random amount (its whim), and takes the best."""

from typing import NamedTuple

from lantern_clash.engine.cards import CARDS, FIELD_LIMIT
from lantern_clash.engine.dice import Dice
from lantern_clash.moth import judgement, network
from lantern_clash.moth.fights import KINDS
from lantern_clash.moth.plans import Plan, Position


class Temper(NamedTuple):
    generation: int  # Which weights it judges by.
    whim: int  # The most that may be added at random to a plan's score.
    foresight: bool = True  # Whether it searches the endgame.

    def best_plan(self, position: Position, seed: int) -> Plan:
        plans = position.plans()
        if len(plans) == 1:
            return plans[0]
        judge = judgement.scores_with_foresight if self.foresight else judgement.scores
        scores = judge(network.load(self.generation), position, plans)
        if self.whim and (best := max(scores)) < judgement.WON:
            for number, plan in enumerate(plans):
                if scores[number] > best - self.whim and not _holds_back_a_creature(plan):
                    scores[number] += _dice_for(plan, position.round, seed).below(self.whim)
        return plans[scores.index(max(scores))]


def _holds_back_a_creature(plan: Plan) -> bool:
    """Whim never favours such a plan: chosen by chance, it would look like a bug."""
    return len(plan.field) < FIELD_LIMIT and any(
        CARDS[card].heart and CARDS[card].cost <= plan.lanterns for card in plan.hand
    )


def _dice_for(plan: Plan, round: int, seed: int) -> Dice:
    """Seeded by the fields at the end of the plan, so each move of a turn gets the same whim."""
    key = round
    for kind in (*plan.field, len(KINDS), *plan.foes):
        key = key * (len(KINDS) + 1) + kind
    return Dice(Dice(key).below(2**64) ^ seed)
