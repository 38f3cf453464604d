"""What a plan is worth: exactly where the duel's end is in sight, by the network elsewhere."""

from lantern_clash.engine.cards import FIELD_LIMIT, HAND_LIMIT
from lantern_clash.moth.network import Network
from lantern_clash.moth.plans import Plan, Position

WON = 100_000
"""Higher than any score that the network can give."""

FORESIGHT = 3_000
"""The most plans that one endgame search may list."""


def scores(network: Network, position: Position, plans: list[Plan]) -> list[int]:
    if position.is_last_turn:
        guesses = [_settled(position, plan) for plan in plans]
    else:
        guesses = network.scores(position, plans)
    # A plan that dims the enemy beats every other, and the shortest such plan is best.
    return [
        guess if plan.enemy_light else 2 * WON - len(plan.steps)
        for guess, plan in zip(guesses, plans, strict=True)
    ]


def scores_with_foresight(network: Network, position: Position, plans: list[Plan]) -> list[int]:
    """As `scores`, but the likeliest plan that is sure to win in a later turn scores `WON`."""
    found = scores(network, position, plans)
    if max(found) < WON and _nothing_is_hidden(position):
        score_of = dict(zip(plans, found, strict=True))
        likeliest = sorted(plans, key=lambda plan: score_of[plan])
        # Of equal scores, the last listed comes first. `reverse=True` would change that order,
        # and with it the moves of released tempers.
        likeliest.reverse()
        if sure := _first_sure_win(position, likeliest):
            found[plans.index(sure)] = WON
    return found


def wins_now(position: Position, plan: Plan) -> bool:
    return not plan.enemy_light or (position.is_last_turn and _settled(position, plan) > 0)


def _nothing_is_hidden(position: Position) -> bool:
    """Whether counting cards tells both what the enemy will hold and what will be drawn."""
    unseen = len(position.enemy_hand) + len(position.enemy_deck)
    return len(position.deck) <= 1 and len(position.enemy_deck) <= 1 and unseen <= HAND_LIMIT


def _first_sure_win(position: Position, plans: list[Plan]) -> Plan | None:
    budget = FORESIGHT

    def wins(position: Position, plan: Plan) -> bool:
        nonlocal budget
        if not plan.enemy_light or position.is_last_turn:
            return wins_now(position, plan)
        if budget <= 0:
            raise _OverBudget
        position = position.after(plan)
        replies = position.plans()
        budget -= len(replies)
        # Replies with the most steps are listed last, and are the likeliest to refute a plan.
        return not any(wins(position, reply) for reply in reversed(replies))

    try:
        return next((plan for plan in plans if wins(position, plan)), None)
    except _OverBudget:
        return None


class _OverBudget(Exception):
    pass


def _settled(position: Position, plan: Plan) -> int:
    """The result of settling, plus the margin, so that a decided duel is still played well."""
    # One Light outweighs any difference in creatures.
    lead = (plan.light - plan.enemy_light) * (FIELD_LIMIT + 1) + len(plan.field) - len(plan.foes)
    won = lead > 0 or (lead == 0 and position.seat == "keeper")
    return lead + (WON if won else -WON)
