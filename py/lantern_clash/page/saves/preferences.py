"""What the player has chosen, and what the coach has taught them."""

from typing import Any, NamedTuple

from lantern_clash.moth import DEFAULT_TEMPER, TEMPERS

TEMPOS = {"calm": 1.0, "brisk": 0.6, "instant": 0.0}
"""For each pace, what every wait and motion is multiplied by."""

CHOICES = {"temper": tuple(TEMPERS), "pace": tuple(TEMPOS)}


class Preferences(NamedTuple):
    temper: str = DEFAULT_TEMPER
    pace: str = "calm"
    muted: bool = False
    shortcuts: bool = True
    name: str = ""
    taught: str = ""  # The coach's lessons, separated by spaces.
    talk: bool = True  # Whether the Moth speaks.
    names: str = ""  # Which the leaderboard last said that it takes, if not as the build says.


def read_preferences(data: dict[str, Any]) -> Preferences:
    """One bad value does not cost the player the others."""
    sound: dict[str, Any] = {}
    for name, default in Preferences._field_defaults.items():
        value = data.get(name)
        if type(value) is type(default) and (name not in CHOICES or value in CHOICES[name]):
            sound[name] = value
    return Preferences(**sound)
