"""A request and its reply, with no web framework, so that they also serve inside Pyodide."""

import re
from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from lantern_clash.leaderboard.codes import as_code
from lantern_clash.phrases import Coded, Phrase

# Translators: The game has asked the leaderboard for an address that it lacks.
NO_ROUTE = Phrase("There is no leaderboard at this address.", code="request-path")


class Request(NamedTuple):
    method: str
    path: str
    query: Mapping[str, str]
    headers: Mapping[str, str]  # Named in small letters.
    body: bytes  # Of a body that is too long, only the start.
    address: str
    now: datetime  # In UTC.


class Reply(NamedTuple):
    status: int
    body: dict[str, Any]
    headers: Mapping[str, str] = {}


Routes = dict[str, dict[str, Callable[[Request], Awaitable[Reply]]]]
"""By path, and then by method."""


def refusal(error: str, kind: Phrase | None = None) -> dict[str, Any]:
    """Its `reason` is the error's own code, or else its kind's. The owner's errors have neither."""
    reason = error if isinstance(error, Coded) else kind and kind()
    return {"error": error, "reason": as_code(reason)} if reason else {"error": error}


class HttpError(Exception):
    def __init__(
        self, status: int, error: str, headers: Mapping[str, str] = {}, kind: Phrase | None = None
    ) -> None:
        self.reply = Reply(status, refusal(error, kind), headers)


def too_many(error: str, now: datetime) -> HttpError:
    return HttpError(429, error, {"Retry-After": str(60 - now.second)})


def whole_number(text: str, digits: int = 30) -> int:
    if not re.fullmatch(f"[0-9]{{1,{digits}}}", text):
        raise HttpError(400, f"Expected a whole number of at most {digits} digits.")
    return int(text)
