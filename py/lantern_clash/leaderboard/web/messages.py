"""A request and its reply, with no web framework, so that they also serve inside Pyodide."""

import re
from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple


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


class HttpError(Exception):
    def __init__(self, status: int, reason: str, headers: Mapping[str, str] = {}) -> None:
        self.reply = Reply(status, {"error": reason}, headers)


def too_many(reason: str, now: datetime) -> HttpError:
    return HttpError(429, reason, {"Retry-After": str(60 - now.second)})


def whole_number(text: str, digits: int = 30) -> int:
    if not re.fullmatch(f"[0-9]{{1,{digits}}}", text):
        raise HttpError(400, f"Expected a whole number of at most {digits} digits.")
    return int(text)
