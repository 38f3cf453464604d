"""The network's inputs for the end of a turn, in groups that are cached separately.

A quantity is encoded as a row of "at least this much" flags (thermometer coding), so that what
is learned about one value carries over to its neighbours.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from lantern_clash.engine import cards
from lantern_clash.engine.cards import CARDS, FULL_LIGHT
from lantern_clash.moth.fights import HEART, KINDS, STRENGTH, Cards, Field
from lantern_clash.moth.plans import Plan, Position

_COPIES = tuple((card.id, copy) for card in CARDS.values() for copy in range(card.copies))
_DECK_SIZES = (1, 2, 3, 4, 5, 6, 8, 10)
_TOTALS = range(3, 12, 2)


def of_plan(position: Position, plan: Plan) -> list[bytes]:
    return [
        of_context(position),
        of_lights(plan.light, plan.enemy_light),
        of_field(plan.field),
        of_field(plan.foes),
        of_hand(plan.hand),
    ]


@lru_cache(maxsize=1)
def of_context(position: Position) -> bytes:
    """What no move of this turn can change. The first number is always 1: the bias."""
    unseen = position.enemy_hand + position.enemy_deck
    return bytes(
        [
            1,
            position.seat == "moth",
            *_flags(position.round, range(2, cards.LANTERN_LIMIT + 1)),
            *_flags(len(position.deck), _DECK_SIZES),
            *_flags(len(position.enemy_deck), _DECK_SIZES),
            *_flags(len(position.enemy_hand), range(1, cards.HAND_LIMIT + 1)),
            *map(position.deck.count, CARDS),
            *map(unseen.count, CARDS),
        ]
    )


@cache
def of_lights(own: int, enemy: int) -> bytes:
    levels = range(2, FULL_LIGHT + 1)
    return _flags(own, levels) + _flags(enemy, levels) + _flags(own - enemy, range(-4, 6))


@cache
def of_field(field: Field) -> bytes:
    return bytes(
        [
            *map(field.count, range(len(KINDS))),
            *_flags(len(field), range(1, cards.FIELD_LIMIT + 1)),
            *_flags(sum(STRENGTH[kind] for kind in field), _TOTALS),
            *_flags(sum(HEART[kind] for kind in field), _TOTALS),
        ]
    )


@cache
def of_hand(hand: Cards) -> bytes:
    held = bytes(hand.count(card) > copy for card, copy in _COPIES)
    return held + _flags(len(hand), range(1, cards.HAND_LIMIT + 1))


@cache
def _flags(amount: int, levels: Iterable[int]) -> bytes:
    return bytes(amount >= level for level in levels)


_EMPTY = Position("keeper", 0, 0, 0, 0, (), (), (), (), (), (), ())
WIDTHS = tuple(len(group) for group in of_plan(_EMPTY, _EMPTY.standing_pat()))
"""How many inputs each group has."""
