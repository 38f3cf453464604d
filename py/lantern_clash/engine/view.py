"""The duel as one side may know it."""

from collections import Counter
from typing import NamedTuple, Self

from lantern_clash.engine import legality
from lantern_clash.engine.cards import CARDS, DECK, FACE_DOWN
from lantern_clash.engine.moves import Move
from lantern_clash.engine.sides import Seat, Side


class View(NamedTuple):
    """Both decks and the enemy's hand are `FACE_DOWN` cards: they can be counted, not read."""

    seat: Seat
    round: int
    own: Side
    enemy: Side
    can_move: bool = True

    @classmethod
    def hiding(cls, seat: Seat, round: int, own: Side, enemy: Side, can_move: bool) -> "View":
        own = own._replace(deck=_FaceDownDeck.of(own))
        enemy = enemy._replace(hand=(FACE_DOWN,) * len(enemy.hand), deck=_FaceDownDeck.of(enemy))
        return cls(seat, round, own, enemy, can_move)

    def legal_moves(self) -> list[Move]:
        return list(legality.legal_moves(self.own, self.enemy)) if self.can_move else []

    @property
    def undrawn(self) -> tuple[str, ...]:
        """The cards left in this side's deck, by counting, in the order of the card list."""
        return _cards_left(self.own, seen=self.own.played + self.own.hand)

    @property
    def unseen(self) -> tuple[str, ...]:
        """The cards in the enemy's hand and deck together, by counting."""
        return _cards_left(self.enemy, seen=self.enemy.played)


class _FaceDownDeck(tuple[str, ...]):
    """A deck of `FACE_DOWN` cards, which also knows the cards that its side began with.

    Those are public, and `Duel.from_decks` can change them. They are not a field of `View`,
    because a released tuple may not grow.
    """

    began_with: tuple[str, ...]  # Sorted, so that it tells nothing of the deal.

    @classmethod
    def of(cls, side: Side) -> Self:
        deck = cls((FACE_DOWN,) * len(side.deck))
        deck.began_with = tuple(sorted(side.played + side.hand + side.deck))
        return deck


def _cards_left(side: Side, seen: tuple[str, ...]) -> tuple[str, ...]:
    began_with = side.deck.began_with if isinstance(side.deck, _FaceDownDeck) else DECK
    left = Counter(began_with) - Counter(seen)
    return tuple(card for card in CARDS for _ in range(left[card]))
