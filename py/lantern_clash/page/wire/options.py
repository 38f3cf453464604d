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
    stop: str  # Whether the Path has it is for the flow to say.


def read_options(query: str) -> Options:
    """Read `?seed=7&temper=dusk&pace=calm&stop=ID`. Other names belong to somebody else."""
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
    return Options(seed, preferences, bad, given.get("stop", "").strip().lower())


def with_stop(query: str, id: str) -> str:
    """The query, naming this stop or none. The rest stays as it was written."""
    others = [pair for pair in query.removeprefix("?").split("&") if not pair.startswith("stop=")]
    pairs = "&".join(filter(None, [*others, id and f"stop={id}"]))
    return pairs and f"?{pairs}"
