"""Turns the tutor's score, which expects the best play from both sides, into a Keeper's chance.

The chance is that of a fair player against the temper in question. The more of the duel is left,
the less the position counts and the more the two players do.
"""

from typing import NamedTuple

from lantern_clash.moth import network

HORIZON = 15  # Few duels go past this round.


class Fit(NamedTuple):
    """The weights of a logistic regression, in hundredths."""

    score_weight: int  # How much of the score counts at the end of a duel.
    early_discount: int  # How much less of it counts with the whole duel to play.
    keeper_bias: int  # The Keeper's lead over a whole duel, in doublings of the odds.
    deficit_discount: int  # How much less a negative score counts, as the Moth lets it slip.


# From `python -m lantern_clash.lab.bench.calibration --fit`.
FITS = {
    "drowsy": Fit(111, 35, 130, 30),
    "dusk": Fit(103, 36, -32, -6),
    "midnight": Fit(111, 40, -164, -8),
}


def terms(score: int, round: int) -> tuple[int, int, int, int]:
    """What each number of a `Fit` multiplies."""
    left = max(HORIZON - round, 0)
    return score, -score * left // HORIZON, network.DOUBLING * left // HORIZON, max(-score, 0)


def percent(score: int, temper: str, round: int) -> int:
    fitted = sum(map(int.__mul__, FITS[temper], terms(score, round))) // 100
    return (100 * network.chance(fitted) + network.CERTAIN // 2) // network.CERTAIN
