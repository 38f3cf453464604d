"""How each creature arrives and strikes. A flourish shapes a motion, and never sets its length."""

from typing import NamedTuple

IMPACT = 0.46  # The share of a strike's time after which it lands.


class Pose(NamedTuple):
    """Where a card is, part of the way through a motion. `aside` and `up` are in card widths."""

    time: float
    along: float = 0  # The share of the way from its place to the hand, or to its target.
    aside: float = 0
    up: float = 0
    turn: float = 0  # Degrees.
    size: float = 1


class Flourish(NamedTuple):
    token: str  # The picture that it scatters.
    arrival: tuple[Pose, ...]
    strike: tuple[Pose, ...]


def _hit(turn: float = 0, size: float = 1) -> Pose:
    return Pose(IMPACT, 0.72, turn=turn, size=size)


_PLAIN = Flourish("spark", arrival=(), strike=(Pose(0.2, -0.08), _hit()))

_FLOURISHES = {
    # Rears up, and comes down like a sack of coins.
    "verdi": Flourish(
        "token-coin",
        arrival=(Pose(0.5, up=0.3, size=1.4), Pose(0.7, size=0.92)),
        strike=(Pose(0.3, -0.15, up=0.15, size=1.35), _hit(size=1.1), Pose(0.6, 0.66)),
    ),
    # Curls up and rolls, as hedgehogs do.
    "bramble": Flourish(
        "token-petal",
        arrival=(Pose(0.15, 0.85, turn=-300, size=0.6), Pose(0.75, turn=12, size=0.9)),
        strike=(Pose(0.14, -0.1, turn=-25, size=0.8), _hit(360, 0.75), Pose(0.85, 0.1, turn=20)),
    ),
    # Swoops round in a wide arc.
    "hoot": Flourish(
        "token-feather",
        arrival=(Pose(0.35, 0.5, aside=-0.9, turn=22, size=1.15), Pose(0.7, up=0.3, turn=-8)),
        strike=(Pose(0.26, 0.2, aside=0.9, turn=-24, size=1.2), _hit(14), Pose(0.7, 0.4, -0.4)),
    ),
    # Hops.
    "alba": Flourish(
        "token-page",
        arrival=(Pose(0.25, 0.6, up=0.5), Pose(0.5, 0.25, size=0.92), Pose(0.75, 0.1, up=0.4)),
        strike=(Pose(0.1, 0.15, size=1.2), Pose(0.22, 0.3), Pose(0.34, 0.5, size=1.3), _hit()),
    ),
    # Rocks like her boat.
    "tilda": Flourish(
        "token-drop",
        arrival=(Pose(0.3, 0.5, 0.25, turn=14), Pose(0.6, 0.1, -0.15, turn=-12), Pose(0.8, turn=6)),
        strike=(Pose(0.15, 0.15, -0.3, turn=-16), Pose(0.3, 0.42, 0.3, turn=16), _hit(-10)),
    ),
    # Too fast to stop in time.
    "pell": Flourish(
        "token-letter",
        arrival=(Pose(0.3, -0.22, turn=-12), Pose(0.55, -0.25, turn=8), Pose(0.8, 0.03)),
        strike=(Pose(0.15, -0.2, turn=-8), Pose(0.37, -0.24, turn=-10), _hit(10), Pose(0.64, -0.1)),
    ),
    # Swells like a held note.
    "choir": Flourish(
        "token-note",
        arrival=(Pose(0.3, 0.4, size=0.4), Pose(0.55, size=1.2), Pose(0.78, size=0.92)),
        strike=(Pose(0.1, size=1.2), Pose(0.2, size=0.9), Pose(0.34, 0.4, size=0.5), _hit(0, 1.25)),
    ),
}


def flourish_of(card: str) -> Flourish:
    return _FLOURISHES.get(card, _PLAIN)
