"""The best play at a stop, for either side.

A puzzle hides nothing, so it is searched whole, a turn at a time, by the Moth's plans. A whole duel
is played from views, as any other is.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from lantern_clash.engine import CARDS, Duel, Move
from lantern_clash.engine.cards import THORN_TO_LIGHT
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import RIVAL
from lantern_clash.moth import RELEASED, choose_move, judgement, network
from lantern_clash.moth.fights import FIGHT_TRICKS, STRENGTH
from lantern_clash.moth.plans import Plan, Position, move_for
from lantern_clash.path.stops import Stop

GUIDE = "midnight/1"
"""It finds the Keeper's moves in a whole duel, and chooses among equal defences in a puzzle."""


class Solver:
    def __init__(self, stop: Stop) -> None:
        self._stop = stop
        self._known: dict[Position, bool] = {}
        last_seat = "moth" if stop.kind == "survive" else "keeper"
        self._last_turn = stop.start.round + stop.turns - 1, last_seat  # A count never meets it.

    def move(self, duel: Duel) -> Move | None:
        """For the side whose turn it is. None if the Keeper can no longer pass."""
        stop, view = self._stop, duel.view()
        if stop.temper:
            return choose_move(view, stop.temper if duel.turn == "moth" else GUIDE, stop.seed)
        plan = (
            self._defence(true_position(duel))
            if duel.turn == "moth"
            else next(self.ways(duel), None)
        )
        return plan and (move_for(plan.steps[0], view.own, view.enemy) if plan.steps else END)

    def can_pass(self, duel: Duel) -> bool:
        """Whether the Keeper can meet a puzzle's goal from here, against every defence."""
        passed = self._stop.passed(duel)
        return self._passes(true_position(duel)) if passed is None else passed

    def slip(self, moves: Sequence[Move]) -> tuple[Duel, Move] | None:
        """The move that put a puzzle's goal out of reach, and the position that it was made in."""
        duel = self._stop.start
        for move in () if self._stop.temper else moves:
            after, _ = duel.apply(move)
            # No move of the Moth's can spoil what holds against every defence.
            if duel.turn == "keeper" and not self.can_pass(after):
                return duel, move
            duel = after
        return None

    def ways(self, duel: Duel) -> Iterator[Plan]:
        """The Keeper's turns that will do. The simplest is first, so that no move is idle."""
        position = true_position(duel)
        plans = sorted(self.plans(position), key=_effort)
        return (plan for plan in plans if self._passes_after(position, plan))

    def plans(self, position: Position) -> list[Plan]:
        """Every search comes through here, so that the proofs can count its work."""
        return position.plans()

    def _defence(self, position: Position) -> Plan:
        """The guide's choice looks most natural, so it is made unless it lets the Keeper off."""
        plans = self.plans(position)
        scores = judgement.scores(network.load(RELEASED[GUIDE].generation), position, plans)
        ranked = [plans[n] for n in sorted(range(len(plans)), key=lambda n: -scores[n])]
        return next((plan for plan in ranked if not self._passes_after(position, plan)), ranked[0])

    def _passes(self, position: Position) -> bool:
        if (known := self._known.get(position)) is None:
            known = self._has_its_way(position) == (position.seat == "keeper")
            self._known[position] = known
        return known

    def _has_its_way(self, position: Position) -> bool:
        """Whether the side to move can make the puzzle end as it wishes."""
        if (position.round, position.seat) == self._last_turn and self._stop.kind != "clear":
            return self._can_dim(position)
        plans, wish = self.plans(position), position.seat == "keeper"
        if self._stop.kind != "clear" and not all(plan.enemy_light for plan in plans):
            return True
        # The busiest plans are listed last, and are the likeliest to succeed.
        return any(self._passes_after(position, plan) == wish for plan in reversed(plans))

    def _can_dim(self, position: Position) -> bool:
        """Most of a search is last turns, in which new creatures and Light are of no use."""
        if sum(STRENGTH[kind] for kind in position.ready) + THORN_TO_LIGHT < position.enemy_light:
            return False
        tricks = tuple(card for card in position.hand if card in FIGHT_TRICKS)
        return not all(plan.enemy_light for plan in self.plans(position._replace(hand=tricks)))

    def _passes_after(self, position: Position, plan: Plan) -> bool:
        if self._stop.kind == "clear":
            return not plan.foes and _creatures(plan) == _creatures(position.standing_pat())
        if not plan.enemy_light or position.is_last_turn:
            return judgement.wins_now(position, plan) == (position.seat == "keeper")
        if (position.round, position.seat) == self._last_turn:
            return self._stop.kind == "survive"
        return self._passes(position.after(plan))


@lru_cache(maxsize=1)
def solver(stop: Stop) -> Solver:
    """Kept, so that only the first question about a stop takes any time."""
    return Solver(stop)


def true_position(duel: Duel) -> Position:
    """The table from the side to move, with the true cards in place of its guesses."""
    own, enemy = duel.side(duel.turn), duel.side(RIVAL[duel.turn])
    return Position.seen_in(duel.view())._replace(
        deck=own.deck, enemy_hand=tuple(sorted(enemy.hand)), enemy_deck=enemy.deck
    )


def _effort(plan: Plan) -> tuple[bool, int]:
    """A win at once comes first. Strikes at an open Light are free, so they are not counted."""
    return plan.enemy_light > 0, sum(bool(step.card) or step.foe is not None for step in plan.steps)


def _creatures(plan: Plan) -> int:
    """On the field or in hand, so only a felling changes it."""
    return len(plan.field) + sum(not CARDS[card].is_trick for card in plan.hand)
