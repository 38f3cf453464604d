"""SplitMix64: the same numbers on every Python, which `random` does not promise."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, limit: int) -> int:
        """The next number, from 0 up to but not including `limit`."""
        self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        bits = self._state
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return (bits ^ (bits >> 31)) % limit

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Fisher-Yates, from the last place down."""
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            pick = self.below(last + 1)
            pile[last], pile[pick] = pile[pick], pile[last]
        return tuple(pile)
