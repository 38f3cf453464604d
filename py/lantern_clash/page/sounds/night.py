"""The night under a duel: a few loops, and how much of each is heard."""

from typing import NamedTuple

from lantern_clash.engine import Duel
from lantern_clash.page.flow.state import State
from lantern_clash.page.sounds.parts import Part, Recipe, hertz, hiss

_EASY_LIGHT, _LAST_LIGHT = 9, 2


class Loop(NamedTuple):
    seconds: float  # No two are alike, so the night as a whole does not repeat.
    recipe: Recipe


class Layer(NamedTuple):
    """How a loop is played."""

    level: float
    speed: float = 1


def _cricket(pitch: float, level: float, *at: float) -> Part:
    return Part("sine", (pitch,), 0.14, level, at, attack=0.02, hold=0.08, flutter=29)


# Each dies away before it begins again, and the other mostly fills the lull.
BREEZE = Loop(7.7, (hiss((380, 760, 420), 7, 0.06, attack=3, q=3)._replace(hold=0.5),))
GUST = Loop(10.3, (hiss((900, 1500, 600), 6, 0.03, 3.7, attack=3, q=6)._replace(hold=0.5),))
CRICKETS = Loop(
    7.3,
    (
        _cricket(4190, 0.012, 0.1, 0.62, 1.15, 1.66, 3.7, 4.23, 4.74, 5.28),
        _cricket(3520, 0.007, 0.9, 2.2, 2.85, 3.45, 5.7, 6.35),
    ),
)
FROGS = Loop(
    13.7,
    (
        Part("sawtooth", (70, 95), 0.16, 0.16, (2, 2.3, 9.4), 0.03, 0.07, ((700, 900),), q=6),
        Part("sine", hertz(21, 20.5), 0.18, 0.015, (5.5, 7.1, 12.4), attack=0.02),
    ),
)
HEARTBEAT = Loop(
    1.2,
    (
        Part("triangle", (150, 70), 0.2, 0.05, (0, 0.27), attack=0.012),
        Part("sine", (430, 310), 0.16, 0.04, (0, 0.27), attack=0.012),
    ),
)
# Two notes a tone apart, which tremble and never settle.
UNEASE = Loop(
    5.9,
    (
        Part("triangle", hertz(14), 4, 0.012, attack=1.6, hold=0.8, flutter=6),
        Part("triangle", hertz(16), 3.6, 0.01, (1.7,), attack=1.6, hold=0.8, flutter=7),
    ),
)


def tension(duel: Duel) -> float:
    """From 0 to 1, as the dimmer side's Light runs low."""
    light = min(duel.keeper.light, duel.moth.light)
    return min(1, max(0, (_EASY_LIGHT - light) / (_EASY_LIGHT - _LAST_LIGHT)))


def layers(tension: float) -> dict[Loop, Layer]:
    """The frogs fall silent, the crickets and the wind quicken, and a heart begins to beat."""
    mix = {
        BREEZE: Layer(1, 1 + tension / 3),
        GUST: Layer(1, 1 + tension / 3),
        CRICKETS: Layer(1 - tension / 2, 1 + tension / 8),
        FROGS: Layer(1 - 2 * tension),
        HEARTBEAT: Layer(tension, 1 + tension * 0.6),
        UNEASE: Layer(2 * tension - 1),
    }
    return {loop: layer for loop, layer in mix.items() if layer.level > 0}


def under(state: State) -> dict[Loop, Layer]:
    play = state.duel_or_stop
    return layers(tension(play.duel)) if play and state.preferences.night else {}
