"""The Moth's compact model of the table, and every distinct way to play a turn from it.

A new creature rests, so it may as well come last: a plan is a fight and then some plays.
The tests check this model against the engine.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from lantern_clash.engine import Move, View, cards, turn
from lantern_clash.engine.cards import CARDS, DECK, FULL_LIGHT
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import RIVAL, Creature, Seat, Side
from lantern_clash.moth.fights import (
    FIGHT_TRICKS,
    KIND,
    LIGHT_CARD,
    LIGHT_TRICK,
    Cards,
    Field,
    Step,
    fights,
    joined,
    without,
)


class Plan(NamedTuple):
    """One way to play a whole turn: the table that it leaves, and the steps that lead there."""

    light: int
    enemy_light: int
    field: Field
    foes: Field
    hand: Cards
    lanterns: int
    steps: tuple[Step, ...] = ()


class Position(NamedTuple):
    """The table from the side to move. Hands are sorted."""

    seat: Seat
    round: int
    lanterns: int
    light: int
    enemy_light: int
    ready: Field
    resting: Field
    foes: Field
    hand: Cards
    deck: Cards
    enemy_hand: Cards
    enemy_deck: Cards

    @classmethod
    def seen_in(cls, view: View) -> "Position":
        """Hidden cards are counted from the standard deck, and put in the card list's order."""
        own, enemy = view.own, view.enemy
        unseen, held = without(DECK, enemy.played), len(enemy.hand)
        return cls(
            view.seat,
            view.round,
            own.lanterns,
            own.light,
            enemy.light,
            ready=_kinds(creature for creature in own.field if creature.stance == "ready"),
            resting=_kinds(creature for creature in own.field if creature.stance != "ready"),
            foes=_kinds(enemy.field),
            hand=tuple(sorted(own.hand)),
            deck=without(DECK, own.played + own.hand)[: len(own.deck)],
            enemy_hand=tuple(sorted(unseen[:held])),
            enemy_deck=unseen[held : held + len(enemy.deck)],
        )

    @property
    def is_last_turn(self) -> bool:
        out_of_rounds = self.round == cards.LAST_ROUND and self.seat == "moth"
        return out_of_rounds or not (self.deck or self.enemy_deck)

    def plans(self) -> list[Plan]:
        light, hand, lanterns = self.light, self.hand, self.lanterns
        relit = min(light + LIGHT_TRICK.light, FULL_LIGHT)
        tricks = tuple(t for t in FIGHT_TRICKS if t in hand and CARDS[t].cost <= lanterns)
        return [
            Plan(
                relit if lit else light,
                max(0, self.enemy_light - harm),
                joined(field, newcomers),
                foes,
                kept,
                unspent,
                steps + plays,
            )
            for field, foes, harm, used, steps in fights(
                self.ready, self.resting, self.foes, tricks
            )
            for newcomers, lit, kept, unspent, plays in _plays(
                hand, lanterns, used, cards.FIELD_LIMIT - len(field), relit > light
            )
        ]

    def standing_pat(self) -> Plan:
        """The plan that ends the turn here and now."""
        field = joined(self.ready, self.resting)
        return Plan(self.light, self.enemy_light, field, self.foes, self.hand, self.lanterns)

    def after(self, plan: Plan) -> "Position":
        """The start of the enemy's turn."""
        round = self.round + (self.seat == "moth")
        hand, deck = self.enemy_hand, self.enemy_deck
        if round > 1 and deck:
            if len(hand) < cards.HAND_LIMIT:
                hand, deck = tuple(sorted((*hand, deck[0]))), deck[1:]
            else:
                deck = (*deck[1:], deck[0])
        return Position(
            RIVAL[self.seat],
            round,
            min(round, cards.LANTERN_LIMIT),
            plan.enemy_light,
            plan.light,
            ready=plan.foes,
            resting=(),
            foes=plan.field,
            hand=hand,
            deck=deck,
            enemy_hand=plan.hand,
            enemy_deck=self.deck,
        )


def spelled_out(plan: Plan, view: View) -> tuple[Move, ...]:
    """A plan in the engine's moves, up to the winning blow or the end of the turn."""
    own, enemy = view.own, view.enemy
    moves = []
    for step in plan.steps:
        moves.append(move_for(step, own, enemy))
        own, enemy = turn.act(view.seat, own, enemy, moves[-1], [])
        if not enemy.light:
            return tuple(moves)
    return (*moves, END)


def move_for(step: Step, own: Side, enemy: Side) -> Move:
    mine = [(KIND[card, heart], stance == "ready") for card, heart, stance in own.field]
    theirs = [KIND[card, heart] for card, heart, _ in enemy.field]
    place = 0 if step.own is None else mine.index((step.own, step.ready)) + 1
    target = 0 if step.foe is None else theirs.index(step.foe) + 1
    if step.card:
        return Move("play", step.card, 0, place or target)
    return Move("strike", "", place, target)


def _kinds(creatures: Iterable[Creature]) -> Field:
    return tuple(sorted(KIND[card, heart] for card, heart, _ in creatures))


@lru_cache(maxsize=2048)
def _plays(
    hand: Cards, lanterns: int, tricks: Cards, room: int, needs_light: bool
) -> list[tuple[Field, bool, Cards, int, tuple[Step, ...]]]:
    """Each affordable set of creatures, with and without the trick for Light, after a fight."""
    playable = [card for card in hand if CARDS[card].heart or (card == LIGHT_CARD and needs_light)]
    found = []
    for size in range(len(playable) + 1):
        for chosen in dict.fromkeys(combinations(playable, size)):
            unspent = lanterns - sum(CARDS[card].cost for card in tricks + chosen)
            new = sorted(KIND[card, CARDS[card].heart] for card in chosen if card != LIGHT_CARD)
            if unspent >= 0 and len(new) <= room:
                kept, steps = without(hand, tricks + chosen), tuple(map(Step, chosen))
                found.append((tuple(new), LIGHT_CARD in chosen, kept, unspent, steps))
    return found
