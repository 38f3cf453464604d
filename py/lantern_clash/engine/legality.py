"""Which moves a side may make, and why not the others."""

from collections.abc import Iterator

from lantern_clash.engine.cards import CARDS, FIELD_LIMIT
from lantern_clash.engine.moves import END, Move
from lantern_clash.engine.sides import Side

_NO_TARGET = range(1)  # Only the target 0.


def legal_moves(own: Side, enemy: Side) -> Iterator[Move]:
    """Each move once, in a fixed order: plays, then strikes, then `end`."""
    for card in dict.fromkeys(own.hand):
        if not why_not_play(card, own):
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
    return f"{move!r} is not a move."


def why_not_play(card_id: str, own: Side) -> str | None:
    """The reason that a card cannot be played at any target, or None."""
    card = CARDS[card_id]
    if card_id not in own.hand:
        return f"{card.short_name} is not in your hand."
    if card.cost > own.lanterns:
        price = "1 Lantern" if card.cost == 1 else f"{card.cost} Lanterns"
        return f"{card.short_name} costs {price}, and you have {own.lanterns}."
    if not card.is_trick and len(own.field) == FIELD_LIMIT:
        return f"Your field is full: it holds {FIELD_LIMIT} creatures."
    if card_id == "mending" and not own.field:
        return f"{card.name} needs a creature of your own."
    return None


def why_not_strike(place: int, own: Side) -> str | None:
    """The reason that the creature in a place cannot strike at any target, or None."""
    if not 1 <= place <= len(own.field):
        return f"You have no creature in place {place}."
    creature = own.field[place - 1]
    name = CARDS[creature.card].short_name
    return {
        "ready": None,
        "resting": f"{name} is resting until your next turn.",
        "spent": f"{name} has already struck this turn.",
    }[creature.stance]


def _foes(enemy: Side) -> range:
    """The enemy's creatures, or its Light (0) when it has none."""
    return range(1, len(enemy.field) + 1) if enemy.field else _NO_TARGET


def _targets(card: str, own: Side, enemy: Side) -> range:
    if card == "mending":
        return range(1, len(own.field) + 1)
    return _foes(enemy) if card == "thorn" else _NO_TARGET


def _why_not_aim(card: str, target: int, own: Side, enemy: Side) -> str | None:
    if target in _targets(card, own, enemy):
        return None
    if card == "thorn":
        return _why_not_hit(target, enemy)
    if card == "mending":
        return "Choose one of your own creatures to mend."
    return f"{CARDS[card].short_name} takes no target."


def _why_not_hit(target: int, enemy: Side) -> str | None:
    if target in _foes(enemy):
        return None
    if target:
        return f"There is no enemy creature in place {target}."
    return "The enemy's Light is out of reach while a creature guards it."
