"""The sounds that belong to no one card."""

from lantern_clash.page.sounds.parts import BELL, HARP, WOOD, Part, Recipe, hertz, hiss, tune


def _chord(notes: tuple[int, ...], length: float, level: float, at: float, attack: float) -> Recipe:
    return tuple(Part("triangle", hertz(note), length, level, (at,), attack, 0.4) for note in notes)


CHOSEN = tune(WOOD, (16,), 0.16, 0.15)
REFUSED = tune(WOOD, (7, 4), 0.14, 0.13, step=0.09)

SHUFFLE = (hiss((1500, 3200), 0.4, 0.22, attack=0.22, flutter=36),)
SLIDE = (hiss((1400, 3600), 0.22, 0.18, attack=0.08),)
LAND = (Part("sine", (340, 190), 0.12, 0.17), hiss((1100,), 0.06, 0.35))

# The Keeper's lanterns ring as they are lit. The Moth beats its wings, and bows.
KEEPERS_TURN = tune(BELL, (19, 24), 0.9, 0.1, step=0.12)
MOTHS_TURN = (
    hiss((900, 500), 0.5, 0.3, attack=0.15, flutter=15),
    *tune(WOOD, (9, 4), 0.7, 0.1, at=0.05, step=0.16),
)

HEALED = tuple(
    Part("sine", hertz(note - 5, note, note), 0.55, 0.075, (at,), 0.14, 0.1, flutter=12)
    for note, at in ((19, 0), (28, 0.1))
)
# The lantern's glass is jarred out of tune, and its flame gutters.
DIMMED = (
    *(Part("sine", (pitch, pitch * 0.9), 0.7, 0.065) for pitch in (880, 925, 2150)),
    hiss((2600, 700), 0.45, 0.15, attack=0.05, q=2, flutter=11),
)
# A creature of the far side turns to Sparks. One of the near side sighs, and drifts off.
SPARKS = tune(BELL[:2], (24, 28, 31, 33, 36), 0.45, 0.07, step=0.055)
SIGH = (
    Part("triangle", hertz(12, 9, 4), 0.55, 0.09, attack=0.05, hold=0.15, vibrato=30),
    hiss((1800, 600), 0.6, 0.12, attack=0.12, q=3),
)

# Birds wake while both sides are counted.
DAWN = (
    *_chord((2, 7, 14), 2.6, 0.03, at=0, attack=1.6),
    Part("sine", (2600, 3900, 3100), 0.11, 0.07, (0.2, 0.36, 1.5, 1.66, 1.82), 0.02, 0.04),
    Part("sine", (4300, 3300), 0.4, 0.06, (0.8, 2.1), 0.08, 0.2, flutter=22),
)
WIN = (
    *tune(HARP, (0, 4, 7, 12, 16, 19), 0.9, 0.12, step=0.09),
    *tune(BELL, (24, 28, 31), 2, 0.08, at=0.6, step=0.14),
    *_chord((0, 7, 16), 1.8, 0.06, at=0.55, attack=0.1),
)
# A lullaby, as the Moth is a courteous winner.
LOSS = (
    *tune(HARP, (16, 14, 12, 9), 1.4, 0.15, step=0.3),
    *_chord((-3, 4), 1.6, 0.06, at=0.85, attack=0.25),
)


def blow(strength: int) -> Recipe:
    """A stronger one is lower, longer and louder, and rattles the table.

    A phone plays little of the thud. So the weight is also in a knock and a crunch above 300 Hz.
    """
    level, length = 0.07 + 0.032 * strength, 0.1 + 0.09 * strength
    knock = 660 - 55 * strength
    rattles = [0.09 + 0.06 * number for number in range(strength - 2)]
    return (
        Part("sine", (230 - 18 * strength, 90, 55), length, level * 0.8),
        Part("triangle", (knock * 1.25, knock, knock * 0.9, knock * 0.85), length, level * 1.2),
        hiss((2.6 * knock, 1.2 * knock), length, level * 3, q=2),
        *(hiss((2400 - 5000 * at,), 0.05, level * 1.5, at, q=5) for at in rattles),
    )
