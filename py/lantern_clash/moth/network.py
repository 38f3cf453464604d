"""Scores the end of a turn with one hidden layer, in whole numbers.

The layer lives in one long integer, 16 bits to a unit, so that one Python addition adds a whole
row of weights. There are no output weights: even units count for the mover, odd ones against.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import compress
from operator import mul
from pathlib import Path
from typing import Any

from lantern_clash.moth import features
from lantern_clash.moth.lines import Line, Position

UNITS = 160
DOUBLING = 512
"""A score is the log of the odds of winning: this much more doubles them."""

CERTAIN = 4096
ZERO = 0x8000
"""How a unit or a stored weight writes 0, so that a negative one borrows from no neighbour."""

_ZEROS = int.from_bytes(ZERO.to_bytes(2) * UNITS)
_ODD_UNITS = int.from_bytes(b"\0\0\xff\xff" * (UNITS // 2), "little")


def chance(score: int) -> int:
    """The chance of winning out of `CERTAIN`: a logistic curve, without floats."""
    doublings, rest = divmod(abs(score), DOUBLING)
    underdog = CERTAIN * DOUBLING // (DOUBLING + ((DOUBLING + rest) << doublings))
    return CERTAIN - underdog if score > 0 else underdog


class Network:
    def __init__(self, weights: bytes) -> None:
        """For each sense in turn, `UNITS` little-endian 16-bit weights."""
        size = 2 * UNITS
        rows = [
            int.from_bytes(weights[start : start + size], "little") - _ZEROS
            for start in range(0, len(weights), size)
        ]

        def layer(sense: Callable[..., bytes], width: int) -> Callable[..., int]:
            mine = [rows.pop(0) for _ in range(width)]
            return lru_cache(maxsize=4096)(lambda *seen: _weighed(sense(*seen), mine))

        backdrop, lights, field, foes, hand = features.WIDTHS
        self._backdrop = [rows.pop(0) for _ in range(backdrop)]
        self._lights = layer(features.of_lights, lights)
        self._field = layer(features.of_field, field)
        self._foes = layer(features.of_field, foes)
        self._hand = layer(features.of_hand, hand)

    def scores(self, position: Position, lines: Iterable[Line]) -> list[int]:
        backdrop = _ZEROS + _weighed(features.of_backdrop(position), self._backdrop)
        scores = []
        for light, enemy_light, field, foes, hand, _, _ in lines:
            units = backdrop + self._lights(light, enemy_light) + self._hand(hand)
            units += self._field(field) + self._foes(foes)
            # A unit's top bit is set unless it is negative; spread it to a mask to rectify.
            awake = units & _ZEROS
            units &= awake - (awake >> 15)
            # Modulo 0xFFFF, a number is the sum of its 16-bit digits, and flipping one negates it.
            scores.append(((units ^ _ODD_UNITS) % 0xFFFF + ZERO) % 0xFFFF - ZERO)
        return scores


@cache
def load(generation: int) -> Network:
    # In the browser the file is inside a zip. `importlib.resources` would be one more download.
    loader: Any = __spec__.loader
    return Network(loader.get_data(str(Path(__file__).with_name(f"weights-{generation}.bin"))))


def _weighed(amounts: bytes, rows: list[int]) -> int:
    return sum(map(mul, compress(amounts, amounts), compress(rows, amounts)))
