"""What the player has chosen, and what the coach has taught them."""

from itertools import permutations
from typing import NamedTuple, TypedDict

from lantern_clash.moth import DEFAULT_TEMPER, TEMPERS
from lantern_clash.page.model.match import BADGES

TEMPOS = {"calm": 1.0, "brisk": 0.6, "instant": 0.0}
"""For each pace, what every wait and motion is multiplied by."""

CHOICES = {
    "temper": tuple(TEMPERS),
    "pace": tuple(TEMPOS),
    "badges": tuple(map(" ".join, permutations(BADGES, 2))),
}


class Preferences(NamedTuple):
    temper: str = DEFAULT_TEMPER
    pace: str = "calm"
    muted: bool = False
    shortcuts: bool = True
    name: str = ""
    taught: str = ""  # The coach's tips, separated by spaces.
    talk: bool = True  # Whether the Moth speaks.
    night: bool = True  # Whether the night is heard under a duel.
    names: str = ""  # Which the leaderboard last said that it takes, if not as the build says.
    badges: str = "verdi hoot"  # For the next match, as are open hands.
    open_hands: bool = False


class Changes(TypedDict, total=False):
    """Some of the preferences."""

    temper: str
    pace: str
    muted: bool
    night: bool
    shortcuts: bool
    name: str
    taught: str
    talk: bool
    names: str
    badges: str
    open_hands: bool
