"""A request and its reply, with no web framework, so that they also serve inside Pyodide."""

from collections.abc import Mapping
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


class HttpError(Exception):
    def __init__(self, status: int, reason: str, headers: Mapping[str, str] = {}) -> None:
        self.reply = Reply(status, {"error": reason}, headers)


def too_many(reason: str, now: datetime) -> HttpError:
    return HttpError(429, reason, {"Retry-After": str(60 - now.second)})
