"""Scores the end of a turn with one hidden layer, in whole numbers.

The layer lives in one long integer, 16 bits to a unit, so that one Python addition adds a whole
row of weights. There are no output weights: even units count for the mover, odd ones against.
"""

import os
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from lantern_clash.moth import features
from lantern_clash.moth.plans import Plan, Position

UNITS = 160
DOUBLING = 512
"""A score is the log of the odds of winning: this much more doubles them."""

CERTAIN = 4096
ZERO = 0x8000
"""Added to each unit and stored weight, so that a negative one never borrows from the next."""

_ZEROS = int.from_bytes(ZERO.to_bytes(2) * UNITS)
_ODD_UNITS = int.from_bytes(b"\0\0\xff\xff" * (UNITS // 2), "little")


def chance(score: int) -> int:
    """The chance of winning out of `CERTAIN`: a logistic curve, without floats."""
    doublings, rest = divmod(abs(score), DOUBLING)
    underdog = CERTAIN * DOUBLING // (DOUBLING + ((DOUBLING + rest) << doublings))
    return CERTAIN - underdog if score > 0 else underdog


class Network:
    def __init__(self, weights: bytes) -> None:
        """For each input in turn, `UNITS` little-endian 16-bit weights."""
        size = 2 * UNITS
        rows = [
            int.from_bytes(weights[start : start + size], "little") - _ZEROS
            for start in range(0, len(weights), size)
        ]

        def take(width: int) -> list[int]:
            return [rows.pop(0) for _ in range(width)]

        def cached_sum(encode: Callable[..., bytes], group_rows: list[int]) -> Callable[..., int]:
            @lru_cache(maxsize=4096)
            def weighted_sum(*statements: object) -> int:
                return _weighted_sum(encode(*statements), group_rows)

            return weighted_sum

        context, lights, field, foes, hand = features.WIDTHS
        self._context = take(context)
        self._lights = cached_sum(features.of_lights, take(lights))
        self._field = cached_sum(features.of_field, take(field))
        self._foes = cached_sum(features.of_field, take(foes))
        self._hand = cached_sum(features.of_hand, take(hand))

    def scores(self, position: Position, plans: Iterable[Plan]) -> list[int]:
        context = _ZEROS + _weighted_sum(features.of_context(position), self._context)
        scores = []
        for light, enemy_light, field, foes, hand, _, _ in plans:
            units = context + self._lights(light, enemy_light) + self._hand(hand)
            units += self._field(field) + self._foes(foes)
            # ReLU. A unit's top bit is set unless it is negative. Each top bit becomes a mask of
            # the 15 bits below it, which keeps the unit's value and clears negative units.
            top_bits = units & _ZEROS
            units &= top_bits - (top_bits >> 15)
            # Modulo 0xFFFF, an integer equals the sum of its 16-bit units, and inverting a unit's
            # bits negates it. So this is the sum of the even units less the sum of the odd ones.
            total = (units ^ _ODD_UNITS) % 0xFFFF
            scores.append((total + ZERO) % 0xFFFF - ZERO)  # As a signed number.
        return scores


@cache
def load(generation: int) -> Network:
    # In the browser the file is inside a zip. `importlib.resources` would be one more download.
    loader: Any = __spec__.loader
    folder = os.path.dirname(__file__)  # noqa: PTH120 - pathlib would add 30 kB to the page.
    return Network(loader.get_data(f"{folder}/weights-{generation}.bin"))


def _weighted_sum(inputs: bytes, rows: list[int]) -> int:
    return sum(amount * row for amount, row in zip(inputs, rows, strict=True) if amount)
