"""The player's preferences, and the URL options that stand in for them for one visit."""

from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from lantern_clash.engine.duel import LARGEST_SEED, check_seed
from lantern_clash.moth import DEFAULT_TEMPER, TEMPERS
from lantern_clash.page.saves.storage import Storage

PACES = ("calm", "brisk", "instant")

_CHOICES = {"temper": tuple(TEMPERS), "pace": PACES}


class Preferences(NamedTuple):
    temper: str = DEFAULT_TEMPER
    pace: str = "calm"
    muted: bool = False
    shortcuts: bool = True
    name: str = ""
    taught: str = ""  # The coach's lessons, separated by spaces.


class Settings:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.now = self._saved()

    def change(self, **changes: Any) -> None:
        self.borrow(**changes)
        self._storage.write("settings", self._saved()._asdict() | changes)

    def borrow(self, **changes: Any) -> None:
        """Change for this visit only."""
        self.now = self.now._replace(**changes)

    def _saved(self) -> Preferences:
        return self._storage.read("settings", _sound_parts) or Preferences()


class Options(NamedTuple):
    seed: int | None
    preferences: dict[str, str]
    complaints: list[str]


def read_options(query: str) -> Options:
    """Read `?seed=7&temper=dusk&pace=calm`. Other names belong to somebody else."""
    given = dict(parse_qsl(query.removeprefix("?")))
    seed, preferences, complaints = None, {}, []
    if "seed" in given:
        try:
            seed = check_seed(int(given["seed"]))
        except ValueError:
            complaints.append(f"The address’s seed must be a whole number, 0 to {LARGEST_SEED}.")
    for name, choices in _CHOICES.items():
        if (value := given.get(name, "").lower()) in choices:
            preferences[name] = value
        elif value:
            complaints.append(f"The address’s {name} must be one of: {', '.join(choices)}.")
    return Options(seed, preferences, complaints)


def _sound_parts(data: dict[str, Any]) -> Preferences:
    """One bad value does not cost the player the others."""
    sound = {
        name: value
        for name, default in Preferences._field_defaults.items()
        if type(value := data.get(name)) is type(default) and value in _CHOICES.get(name, [value])
    }
    return Preferences()._replace(**sound)  # type: ignore[arg-type]
