"""Whether a plan is sure to win, once counting cards leaves nothing hidden.

This is the Moth's search of the endgame, but it can pause, and it tells a plan that is proved to
lose from one that was too long to follow.
"""

from lantern_clash.engine.cards import HAND_LIMIT
from lantern_clash.moth import judgement
from lantern_clash.moth.plans import Plan, Position
from lantern_clash.review.work import Work

MOST_PLANS = 3_000


class Prover:
    """All the questions put to one prover share one budget."""

    def __init__(self, position: Position) -> None:
        self._position = position
        unseen = len(position.enemy_hand) + len(position.enemy_deck)
        decks_are_known = len(position.deck) <= 1 and len(position.enemy_deck) <= 1
        nothing_is_hidden = decks_are_known and unseen <= HAND_LIMIT
        self._plans_left = MOST_PLANS if nothing_is_hidden else 0

    def wins(self, plan: Plan) -> Work[bool | None]:
        """True or False against the best play. None if a card is hidden or the budget is spent."""
        return self._wins(self._position, plan)

    def _wins(self, position: Position, plan: Plan) -> Work[bool | None]:
        if not plan.enemy_light or position.is_last_turn:
            return judgement.wins_now(position, plan)
        if self._plans_left <= 0:
            return None
        yield
        position = position.after(plan)
        replies = position.plans()
        self._plans_left -= len(replies)
        # The busiest replies are listed last, and are the likeliest to refute a plan.
        for reply in reversed(replies):
            refuted = yield from self._wins(position, reply)
            if refuted is None:
                return None
            if refuted:
                return False
        return True
