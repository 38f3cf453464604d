"""Reads JSON that came from outside, within limits of size and depth."""

import json
import re
from typing import Literal

DEEPEST_NESTING = 8

# A string runs to its closing quote or to the end, so one pass is enough for any input.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)


Fault = Literal["large", "encoding", "empty", "syntax", "number", "deep"]


class Unreadable(ValueError):
    """The message continues an English sentence: "The record ...". The page words the fault."""

    def __init__(self, message: str, fault: Fault = "syntax", **details: int) -> None:
        super().__init__(message)
        self.fault, self.details = fault, details


def read_json(data: bytes | str, limit: int) -> object:
    """Parse UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if len(data) > limit:
        raise Unreadable(f"is larger than the limit of {limit:,} bytes.", "large")
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Unreadable("is not text in UTF-8 or UTF-16.", "encoding") from None
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise Unreadable("is empty.", "empty")
    _check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        message = f"is cut short, or is not valid JSON ({error.msg}: {where})."
        raise Unreadable(message, "syntax", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise Unreadable("holds a number that is too long.", "number") from None


def _check_nesting(text: str) -> None:
    # Deep recursion is fatal in Pyodide, so depth is checked before parsing.
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        if token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth -= 1
        if depth > DEEPEST_NESTING:
            raise Unreadable(f"is nested more than {DEEPEST_NESTING} levels deep.", "deep")
