"""Compares two plans by playing both on, with the hidden cards dealt again and again.

A playout is short: the Moth replies in its temper, the Keeper makes the obvious turn, and the Moth
weighs its next. That tells plans apart better than whole duels do in the same time, since the luck
of the later draws is left out.
"""

from collections.abc import Iterator
from typing import NamedTuple

from lantern_clash.engine import Duel
from lantern_clash.engine.dice import Dice
from lantern_clash.moth import RELEASED, TEMPERS, judgement
from lantern_clash.moth.plans import Plan, Position
from lantern_clash.moth.tempers import Temper
from lantern_clash.review import odds, tutor
from lantern_clash.review.work import Work

DEALS = 32
FIRST_LOOK = 8
"""After this many deals, a plan that has gained nothing is given up."""


class Chances(NamedTuple):
    """Of the Keeper winning after each of two plans, in percent."""

    better: int
    worse: int

    @property
    def gain(self) -> int:
        return self.better - self.worse


def compare(position: Position, better: Plan, worse: Plan, temper: str) -> Work[Chances]:
    """Both plans meet the same cards and the same whims."""
    totals = [0, 0]
    for count, deal in zip(range(1, DEALS + 1), deals(position), strict=False):
        for side, plan in enumerate((better, worse)):
            totals[side] += _play_out(deal, plan, temper, seed=count)
            yield
        if count == FIRST_LOOK and totals[0] <= totals[1]:
            break
    return Chances(totals[0] // count, totals[1] // count)


def tutor_wins(deal: Duel, temper: str, seed: int) -> Work[bool]:
    """Whether the tutor wins a deal from the Keeper's seat, with every card where it really was."""
    position = as_dealt(deal)
    while True:
        yield
        player = _without_search(temper if position.seat == "moth" else "midnight")
        plan = player.best_plan(position, seed)
        if _is_over(position, plan):
            return _result(position, plan) == 100
        position = position.after(plan)


def as_dealt(duel: Duel) -> Position:
    """A turn of the Keeper's, with the hidden cards where they really were."""
    return Position.seen_in(duel.view())._replace(
        deck=duel.keeper.deck, enemy_hand=tuple(sorted(duel.moth.hand)), enemy_deck=duel.moth.deck
    )


def next_chance(position: Position, plan: Plan, temper: str) -> int:
    """What the chart would show next, after a plan and the Moth's best reply."""
    if not _is_over(position, plan):
        position = position.after(plan)
        plan = _without_search("midnight").best_plan(position, seed=0)
    if _is_over(position, plan):
        return _result(position, plan)
    position = position.after(plan)
    return odds.percent(max(tutor.scores(position, position.plans())), temper, position.round)


def _without_search(temper: str) -> Temper:
    """The Moth's search of the endgame cannot pause, and would take longer than all the rest."""
    return RELEASED[TEMPERS[temper]]._replace(foresight=False)


def deals(position: Position) -> Iterator[Position]:
    """Each shuffle is dealt right through, so that every card comes up about equally often."""
    held = len(position.enemy_hand)
    decks = _cuts(position.deck, step=1, dice=Dice(1))
    unseen = _cuts(position.enemy_hand + position.enemy_deck, step=held + 1, dice=Dice(2))
    for deck, pile in zip(decks, unseen, strict=True):
        hand = tuple(sorted(pile[:held]))
        yield position._replace(deck=deck, enemy_hand=hand, enemy_deck=pile[held:])


def _cuts(cards: tuple[str, ...], step: int, dice: Dice) -> Iterator[tuple[str, ...]]:
    while True:
        pile = dice.shuffled(cards)
        for cut in range(0, max(len(pile) - step, 0) + 1, step):
            yield pile[cut:] + pile[:cut]


def _play_out(position: Position, plan: Plan, temper: str, seed: int) -> int:
    """The Keeper's chance. It is judged twice, as the network errs differently on each table."""
    if _is_over(position, plan):
        return _result(position, plan)
    position = position.after(plan)
    plan = _without_search(temper).best_plan(position, seed)
    if _is_over(position, plan):
        return _result(position, plan)
    sooner = _chance_against(position, [plan], temper)

    position = position.after(plan)
    plan = tutor.obvious_plan(position)
    if _is_over(position, plan):
        later = _result(position, plan)
    else:
        position = position.after(plan)
        later = _chance_against(position, position.plans(), temper)
    return (sooner + 2 * later) // 3


def _is_over(position: Position, plan: Plan) -> bool:
    return not plan.enemy_light or position.is_last_turn


def _result(position: Position, plan: Plan) -> int:
    keeper_wins = judgement.wins_now(position, plan) == (position.seat == "keeper")
    return 100 if keeper_wins else 0


def _chance_against(position: Position, moths_plans: list[Plan], temper: str) -> int:
    return odds.percent(-max(tutor.scores(position, moths_plans)), temper, position.round)
