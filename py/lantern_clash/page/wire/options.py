"""The options in the page's address. They hold for one visit, and are not saved."""

from typing import Literal, NamedTuple
from urllib.parse import parse_qsl

from lantern_clash.engine.duel import check_seed
from lantern_clash.page.model.preferences import CHOICES, Changes

_PREFERENCES: tuple[Literal["temper", "pace"], ...] = ("temper", "pace")


class Options(NamedTuple):
    seed: int | None
    preferences: Changes
    bad: list[str]  # The names of those whose values will not do.


def read_options(query: str) -> Options:
    """Read `?seed=7&temper=dusk&pace=calm`. Other names belong to somebody else."""
    given = dict(parse_qsl(query.removeprefix("?")))
    seed, preferences, bad = None, Changes(), []
    if "seed" in given:
        try:
            seed = check_seed(int(given["seed"]))
        except ValueError:
            bad.append("seed")
    for name in _PREFERENCES:
        if (value := given.get(name, "").lower()) in CHOICES[name]:
            preferences[name] = value
        elif value:
            bad.append(name)
    return Options(seed, preferences, bad)
