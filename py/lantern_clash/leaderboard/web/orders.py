"""Reads what the owner asks to have changed."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import TypeGuard

from lantern_clash.leaderboard import approval, moderation
from lantern_clash.leaderboard.entries import Change
from lantern_clash.leaderboard.stores import Scores
from lantern_clash.leaderboard.web.messages import HttpError, whole_number
from lantern_clash.names import NAME_SETTINGS, stored_name

_ORDERS = "remove, block, unblock, spare, approve, decline and names"


def read_order(
    order: object, now: datetime
) -> tuple[Callable[[Scores], list[Change]], Callable[[Scores], int]]:
    """What it changes, and how to count the entries that it bears on."""
    match order:
        case {"remove": str(digits)}:
            id = whole_number(digits)
            return lambda scores: [moderation.remove(moderation.find(scores, id))], lambda _: 1
        case {"block": str(name), **rest} if _is_texts(spare := rest.get("spare", [])):
            name, but = stored_name(name), list(map(stored_name, spare))
            return partial(moderation.block, name=name, now=now, but=but), partial(_covered, name)
        case {"unblock": str(name)}:
            name = stored_name(name)
            return partial(moderation.unblock, name=name, now=now), partial(_covered, name)
        case {"spare": str(name), **rest} if "block" not in rest:
            name = stored_name(name)
            return partial(moderation.spare, name=name, now=now), partial(_own, name)
        case {"approve": str(name)}:
            name = stored_name(name)
            return partial(approval.judge, name=name, verdict="yes", now=now), partial(_own, name)
        case {"decline": str(name)}:
            name = stored_name(name)
            return partial(approval.judge, name=name, verdict="no", now=now), partial(_own, name)
        case {"names": str(setting)} if setting in NAME_SETTINGS:
            return lambda scores: [moderation.rule(scores, "names", "", setting, now)], lambda _: 0
    raise HttpError(400, f"The request must be one of {_ORDERS}, with a sound value.")


def _is_texts(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _covered(name: str, scores: Scores) -> int:
    return len(moderation.covered(scores, name))


def _own(name: str, scores: Scores) -> int:
    return sum(entry.name == name for entry in scores.entries_like(name))
