"""The options in the page's address. They hold for one visit, and are not saved."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from lantern_clash.engine.duel import LARGEST_SEED, check_seed
from lantern_clash.page.saves.preferences import CHOICES
from lantern_clash.page.text import troubles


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
            complaints.append(troubles.BAD_SEED.format(largest=LARGEST_SEED))
    for name, choices in CHOICES.items():
        if (value := given.get(name, "").lower()) in choices:
            preferences[name] = value
        elif value:
            complaints.append(troubles.BAD_OPTION.format(name=name, choices=", ".join(choices)))
    return Options(seed, preferences, complaints)
