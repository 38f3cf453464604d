"""Which moves a side may make, and why not the others."""

from collections.abc import Iterator

from lantern_clash.engine import refusals
from lantern_clash.engine.cards import CARDS, FIELD_LIMIT, TRICK_TARGETS, full_name, short_name
from lantern_clash.engine.moves import END, Move
from lantern_clash.engine.sides import Side

_NO_TARGET = range(1)  # Only the target 0.


def legal_moves(own: Side, enemy: Side) -> Iterator[Move]:
    """Each move once, in a fixed order: plays, then strikes, then `end`."""
    for card in dict.fromkeys(own.hand):
        # The cost first, to spare wording the commonest refusal.
        if CARDS[card].cost <= own.lanterns and not why_not_play(card, own):
            for target in _targets(card, own, enemy):
                yield Move("play", card, 0, target)
    for place, creature in enumerate(own.field, 1):
        if creature.stance == "ready":
            for target in _foes(enemy):
                yield Move("strike", "", place, target)
    yield END


def why_not(move: Move, own: Side, enemy: Side) -> str | None:
    """The reason that a move is illegal, or None."""
    match move:
        case Move("end", "", 0, 0):
            return None
        case Move("play", card, 0, target) if card in CARDS:
            return why_not_play(card, own) or _why_not_aim(card, target, own, enemy)
        case Move("strike", "", place, target):
            return why_not_strike(place, own) or _why_not_hit(target, enemy)
    return refusals.NOT_A_MOVE.format(move=move)


def why_not_play(card_id: str, own: Side) -> str | None:
    """The reason that a card cannot be played at any target, or None."""
    card = CARDS[card_id]
    if card_id not in own.hand:
        return refusals.NOT_IN_HAND(card=short_name(card_id))
    if card.cost > own.lanterns:
        return refusals.TOO_DEAR(card=short_name(card_id), n=card.cost, lanterns=own.lanterns)
    if not card.is_trick and len(own.field) == FIELD_LIMIT:
        return refusals.FIELD_IS_FULL(n=FIELD_LIMIT)
    if not own.field and TRICK_TARGETS.get(card_id) == "own creature":
        return refusals.NOTHING_TO_MEND(card=full_name(card_id))
    return None


def why_not_strike(place: int, own: Side) -> str | None:
    """The reason that the creature in a place cannot strike at any target, or None."""
    if not 1 <= place <= len(own.field):
        return refusals.NO_STRIKER(place=place)
    creature = own.field[place - 1]
    if creature.stance == "ready":
        return None
    sentence = refusals.RESTING if creature.stance == "resting" else refusals.SPENT
    return sentence(card=short_name(creature.card))


def _foes(enemy: Side) -> range:
    """The enemy's creatures, or its Light (0) when it has none."""
    return range(1, len(enemy.field) + 1) if enemy.field else _NO_TARGET


def _targets(card: str, own: Side, enemy: Side) -> range:
    match TRICK_TARGETS.get(card):
        case "own creature":
            return range(1, len(own.field) + 1)
        case "enemy":
            return _foes(enemy)
    return _NO_TARGET


def _why_not_aim(card: str, target: int, own: Side, enemy: Side) -> str | None:
    if target in _targets(card, own, enemy):
        return None
    match TRICK_TARGETS.get(card):
        case "own creature":
            return refusals.MEND_YOUR_OWN()
        case "enemy":
            return _why_not_hit(target, enemy)
    return refusals.TAKES_NO_TARGET(card=short_name(card))


def _why_not_hit(target: int, enemy: Side) -> str | None:
    if target in _foes(enemy):
        return None
    if target:
        return refusals.NO_DEFENDER(place=target)
    return refusals.LIGHT_IS_GUARDED()
