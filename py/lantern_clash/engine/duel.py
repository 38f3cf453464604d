"""A duel: the deal, the order of turns, the three endings and the Sparks."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from lantern_clash.engine import cards, legality, refusals, turn
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, DECK
from lantern_clash.engine.dice import Dice
from lantern_clash.engine.moves import END, IllegalMove, Move
from lantern_clash.engine.sides import RIVAL, Ending, Seat, Side, leader
from lantern_clash.engine.view import View

# Records pass through JavaScript, where larger whole numbers lose digits.
LARGEST_SEED = 2**53 - 1


def check_seed(seed: object) -> int:
    if type(seed) is not int or not 0 <= seed <= LARGEST_SEED:
        raise ValueError(f"A seed is a whole number from 0 to {LARGEST_SEED}.")
    return seed


class Duel(NamedTuple):
    """One moment of a duel. It never changes: `apply` gives the next."""

    keeper: Side
    moth: Side
    turn: Seat = "keeper"
    round: int = 1
    winner: Seat | None = None
    ending: Ending | None = None

    @classmethod
    def deal(cls, seed: int) -> "Duel":
        dice = Dice(check_seed(seed))
        return cls.from_decks(keeper=dice.shuffled(DECK), moth=dice.shuffled(DECK))

    @classmethod
    def from_decks(cls, keeper: Iterable[str], moth: Iterable[str]) -> "Duel":
        """Begin with decks in a chosen order, top card first."""
        return cls(turn.begin("keeper", _seated(keeper), 1, []), _seated(moth))

    @property
    def sparks(self) -> int:
        return self.sparks_of("keeper")

    def sparks_of(self, seat: Seat) -> int:
        """The rules pay the Keeper. Between two people, the Moth is paid in the same way."""
        bonus = cards.WINNING_SPARKS + self.side(seat).light if self.winner == seat else 0
        return cards.FELLING_SPARKS * self.side(RIVAL[seat]).felled + bonus

    def side(self, seat: Seat) -> Side:
        return self.keeper if seat == "keeper" else self.moth

    def view(self, seat: Seat | None = None) -> View:
        """What a side may know; by default, the side to move."""
        seat = seat or self.turn
        can_move = seat == self.turn and not self.winner
        return View.hiding(seat, self.round, self.side(seat), self.side(RIVAL[seat]), can_move)

    def legal_moves(self) -> list[Move]:
        return [] if self.winner else list(legality.legal_moves(*self._own_and_enemy()))

    def why_not(self, move: Move) -> str | None:
        """The reason that `apply` would refuse a move, or None."""
        if self.winner:
            return refusals.DUEL_IS_OVER()
        return legality.why_not(move, *self._own_and_enemy())

    def apply(self, move: Move) -> tuple["Duel", list[ev.Event]]:
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        events: list[ev.Event] = []
        duel = self._end_turn(events) if move == END else self._act(move, events)
        return duel, events

    def to_dict(self) -> dict[str, Any]:
        sides = {"keeper": _side_to_dict(self.keeper), "moth": _side_to_dict(self.moth)}
        return self._asdict() | sides | {"sparks": self.sparks}

    def _own_and_enemy(self) -> tuple[Side, Side]:
        return self.side(self.turn), self.side(RIVAL[self.turn])

    def _act(self, move: Move, events: list[ev.Event]) -> "Duel":
        own, enemy = turn.act(self.turn, *self._own_and_enemy(), move, events)
        keeper, moth = (own, enemy) if self.turn == "keeper" else (enemy, own)
        duel = Duel(keeper, moth, self.turn, self.round)
        if enemy.light == 0:
            return duel._finish(self.turn, "light", events)
        return duel

    def _end_turn(self, events: list[ev.Event]) -> "Duel":
        keeper, moth = self.keeper, self.moth
        if not keeper.deck and not moth.deck:
            return self._finish(leader(keeper, moth), "decks", events)
        if self.turn == "keeper":
            return Duel(keeper, turn.begin("moth", moth, self.round, events), "moth", self.round)
        if self.round == cards.LAST_ROUND:
            return self._finish(leader(keeper, moth), "rounds", events)
        round = self.round + 1
        return Duel(turn.begin("keeper", keeper, round, events), moth, "keeper", round)

    def _finish(self, winner: Seat, ending: Ending, events: list[ev.Event]) -> "Duel":
        events.append(ev.Ended(winner, ending))
        return self._replace(winner=winner, ending=ending)


def _seated(deck: Iterable[str]) -> Side:
    pile = tuple(deck)
    if len(pile) != len(DECK):
        raise ValueError(f"A deck holds {len(DECK)} cards, not {len(pile)}.")
    for card in pile:
        if card not in CARDS:
            raise ValueError(f"There is no card called {card!r}.")
    return Side(hand=pile[: cards.OPENING_HAND], deck=pile[cards.OPENING_HAND :])


def _side_to_dict(side: Side) -> dict[str, Any]:
    return side._asdict() | {
        "hand": list(side.hand),
        "deck": list(side.deck),
        "field": [creature._asdict() for creature in side.field],
        "played": list(side.played),
    }
