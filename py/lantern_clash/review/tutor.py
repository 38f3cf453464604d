"""Two quick opinions of a plan: midnight's, and a plain count of what is on the table."""

from functools import cache

from lantern_clash.engine import Move, View
from lantern_clash.moth import RELEASED, TEMPERS, judgement, network
from lantern_clash.moth.fights import HEART, STRENGTH, Field
from lantern_clash.moth.plans import Plan, Position
from lantern_clash.review.traces import view_after

TUTOR = RELEASED[TEMPERS["midnight"]]


def scores(position: Position, plans: list[Plan]) -> list[int]:
    """Midnight's scores, without its search of the endgame."""
    return judgement.scores(network.load(TUTOR.generation), position, plans)


def worth(plan: Plan) -> int:
    """Light, cards in hand and creatures, weighed as the greedy baseline weighs them."""
    lights = plan.light - plan.enemy_light
    return 2 * lights + 3 * len(plan.hand) + _bulk(plan.field) - _bulk(plan.foes)


def obvious_plan(position: Position) -> Plan:
    """What a player who looks no further than this turn would do."""
    return max(position.plans(), key=lambda plan: (not plan.enemy_light, worth(plan)))


def plan_of(view: View, moves: tuple[Move, ...]) -> Plan:
    """How some moves leave the table."""
    return Position.seen_in(view_after(view, moves)).standing_pat()


@cache
def _bulk(field: Field) -> int:
    return 2 * sum(2 + STRENGTH[kind] + HEART[kind] for kind in field)
