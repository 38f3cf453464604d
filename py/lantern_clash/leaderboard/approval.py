"""Which names may be posted, and which typed names the public may see.

Each function's `default` is the setting of the flag or the variable. The owner's page overrides it.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Literal

from lantern_clash.leaderboard import moderation
from lantern_clash.leaderboard.entries import Change, Entry, Posted, Standing, digest
from lantern_clash.leaderboard.stores import Poster, Scores
from lantern_clash.names import BadName, fold_name, is_made_up, made_up_name
from lantern_clash.phrases import Phrase

# Translators: Made-up names are the same in every language, so keep Mossy Otter 7 as it is.
_TYPED = Phrase(
    "This leaderboard takes only made-up names, such as Mossy Otter 7.", code="name-typed"
)


class TypedName(BadName):
    """The owner allows only made-up names."""


def chosen_setting(scores: Scores) -> str | None:
    ruling = scores.rulings("names").get("")
    return ruling.value if ruling else None


def under_setting(post: Posted, setting: str) -> Posted:
    """The post as it is to be kept, or `TypedName`."""
    if setting == "any" or is_made_up(post.entry.name):
        return post
    if setting == "made-up":
        raise TypedName(_TYPED())
    return Posted(post.entry._replace(held=True), post.record)


def judge(scores: Scores, name: str, verdict: Literal["yes", "no"], now: datetime) -> list[Change]:
    """Of this very spelling, as capitals can make another word stand out.

    It is kept as a digest, so that a name is gone once its entries are.
    """
    return [moderation.rule(scores, "approve", digest(name), verdict, now)]


def shown_names(scores: Scores, rows: Sequence[Entry | Standing], default: str) -> list[str]:
    """What the public sees of each row."""
    verdicts = _verdicts(scores, rows, default)
    return [
        row.name if verdict == "yes" else made_up_for(row)
        for row, verdict in zip(rows, verdicts, strict=True)
    ]


def made_up_for(row: Entry | Standing | Poster) -> str:
    """The same in every store, and for every post under the name."""
    return _made_up_for(row.name_key)


def waiting(scores: Scores, default: str) -> list[Poster]:
    """The names that the owner has still to judge, oldest first."""
    unjudged = {poster.name: poster for poster in _posters_with(scores, default, "")}.values()
    blocked = moderation.blocked_among(scores, {poster.name_key for poster in unjudged})
    return [poster for poster in unjudged if poster.name_key not in blocked]


def hidden_behind(scores: Scores, part: str, default: str) -> set[str]:
    """The keys of the names that the public sees as a made-up one with this part in it."""
    hidden, folded = _posters_with(scores, default, "", "no"), fold_name(part)
    return {each.name_key for each in hidden if folded in made_up_for(each).lower()}


def _posters_with(scores: Scores, default: str, *wanted: str) -> list[Poster]:
    posters = scores.posters()
    verdicts = zip(posters, _verdicts(scores, posters, default), strict=True)
    return [poster for poster, verdict in verdicts if verdict in wanted]


def _verdicts(scores: Scores, rows: Sequence[Entry | Standing | Poster], default: str) -> list[str]:
    """For each row "yes", "no", or nothing while its name waits."""
    chosen = chosen_setting(scores)
    # As a flag, "made-up" was released to leave earlier rows as they are.
    holds_all = chosen != "any" if chosen else default == "approved"
    keys = [_digest(row.name) for row in rows]
    rulings = scores.rulings("approve", keys)
    verdicts = []
    for row, key in zip(rows, keys, strict=True):
        verdict = rulings[key].value if key in rulings else "" if row.held or holds_all else "yes"
        verdicts.append("yes" if verdict == "yes" or _is_made_up(row.name) else verdict)
    return verdicts


# The Function asks these of every row of every board, at each post.
_cached = lru_cache(maxsize=32_768)
_is_made_up = _cached(is_made_up)
_digest = _cached(digest)
_made_up_for = _cached(lambda name_key: made_up_name(int(digest(name_key), 16)))
