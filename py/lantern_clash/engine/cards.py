"""The cards and every number in the rules, stated once."""

from typing import Literal, NamedTuple

from lantern_clash import phrases

FULL_LIGHT = 12
OPENING_HAND = 3
HAND_LIMIT = 5
FIELD_LIMIT = 3
LANTERN_LIMIT = 6
LAST_ROUND = 30

MENDING_HEART = 2
LIGHTING_LIGHT = 3
THORN_TO_CREATURE = 2
THORN_TO_LIGHT = 1

FELLING_SPARKS = 10
WINNING_SPARKS = 50

Target = Literal["own creature", "enemy", "own light"]
"""The target "enemy" is a creature, or the enemy's Light when its field is empty."""


class Trick(NamedTuple):
    target: Target
    heart: int = 0  # The change to a creature that it is played on.
    light: int = 0  # The change to a Light that it is played on.


class Card(NamedTuple):
    id: str
    name: str
    short_name: str
    cost: int
    strength: int = 0
    heart: int = 0
    copies: int = 1
    effect: str = ""

    @property
    def is_trick(self) -> bool:
        return bool(self.effect)

    @property
    def trick(self) -> Trick | None:
        """None for a creature. It is not a field, because a released tuple may not grow."""
        return _TRICKS.get(self.id)


# Deals shuffle the cards from this order: changing it changes every recorded duel.
_CARDS = (
    Card("verdi", "Verdi, the Counter Dragon", "Verdi", cost=4, strength=5, heart=5),
    Card("bramble", "Bramble, Garden Keeper", "Bramble", cost=3, strength=4, heart=4, copies=2),
    Card("hoot", "Old Hoot, the Grumpy Owl", "Old Hoot", cost=3, strength=4, heart=3, copies=2),
    Card("alba", "Sister Alba, Story Keeper", "Alba", cost=2, strength=3, heart=3, copies=2),
    Card("tilda", "Tilda, Far Shore Scout", "Tilda", cost=2, strength=3, heart=2, copies=2),
    Card("pell", "Pell, Grove Runner", "Pell", cost=1, strength=3, heart=1, copies=2),
    Card("choir", "Firefly Choir", "Choir", cost=1, strength=2, heart=2, copies=2),
    Card(
        "mending",
        "Grove Mending",
        "Mending",
        cost=1,
        effect=f"One of your creatures regains {MENDING_HEART} Heart",
    ),
    Card(
        "lighting",
        "Lantern Lighting",
        "Lighting",
        cost=2,
        effect=f"You gain {LIGHTING_LIGHT} Light, to at most {FULL_LIGHT}",
    ),
    Card(
        "thorn",
        "The Thorn Door",
        "Thorn Door",
        cost=2,
        effect=f"{THORN_TO_CREATURE} damage to an enemy creature; if the enemy field is empty, "
        f"{THORN_TO_LIGHT} damage to the enemy's Light",
    ),
)
_TRICKS = {
    "mending": Trick("own creature", heart=MENDING_HEART),
    "lighting": Trick("own light", light=LIGHTING_LIGHT),
    "thorn": Trick("enemy", heart=-THORN_TO_CREATURE, light=-THORN_TO_LIGHT),
}

CARDS = {card.id: card for card in _CARDS}
DECK = tuple(card.id for card in _CARDS for _ in range(card.copies))
TRICK_TARGETS = {card.id: card.trick.target for card in _CARDS if card.trick}
"""By card id. `get` gives None for a creature, and for the empty card of a strike."""

FACE_DOWN = "?"
"""Stands in for a card id wherever the card may not be known."""

CREATURES = sum(card.copies for card in _CARDS if not card.is_trick)
MOST_SPARKS = WINNING_SPARKS + FULL_LIGHT + FELLING_SPARKS * CREATURES


def short_name(card: str) -> phrases.Name:
    """In the player's language, as is `full_name`."""
    return phrases.name(CARDS[card].short_name, card)


def full_name(card: str) -> phrases.Name:
    return phrases.name(CARDS[card].name, card)
