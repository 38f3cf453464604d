"""Moves and their notation: `play pell`, `play thorn 1`, `strike 1 3`, `strike 1`, `end`."""

from functools import lru_cache
from typing import Literal, NamedTuple

from lantern_clash.engine.cards import CARDS, FIELD_LIMIT

LONGEST_NOTATION = 64

_PLACES = {str(place): place for place in range(1, FIELD_LIMIT + 1)}


class IllegalMove(ValueError):
    """A move that cannot be made. The message says why, in a player's words."""


class MalformedMove(IllegalMove):
    """Text that is not a move in any duel."""


class Move(NamedTuple):
    """Places count from 1, left to right. With no target, a blow falls on the enemy's Light."""

    verb: Literal["play", "strike", "end"]
    card: str = ""
    place: int = 0
    target: int = 0

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read the notation, in any letter case and spacing."""
        if not isinstance(text, str) or len(text) > LONGEST_NOTATION:
            raise MalformedMove(f"A move is text of at most {LONGEST_NOTATION} characters.")
        return cls._parse(text)

    @classmethod
    @lru_cache(maxsize=256)  # The page reads thousands of saved moves, of a few dozen kinds.
    def _parse(cls, text: str) -> "Move":
        match text.lower().split():
            case ["end"]:
                return END
            case ["play", card, *target] if len(target) <= 1:
                if card not in CARDS:
                    raise MalformedMove(f"There is no card called {card!r}.")
                return cls("play", card, 0, *map(_place, target))
            case ["strike", *places] if 1 <= len(places) <= 2:
                return cls("strike", "", *map(_place, places))
        raise MalformedMove(f"{text!r} is not a move. Try 'play pell', 'strike 1 2' or 'end'.")

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part)


END = Move("end")


def _place(word: str) -> int:
    if word not in _PLACES:
        raise MalformedMove(f"{word!r} is not a place. Places count from 1 to {FIELD_LIMIT}.")
    return _PLACES[word]
