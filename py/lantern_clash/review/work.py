"""Long work as a generator that pauses often, so that the page can draw between its slices."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields every few milliseconds, and returns its result."""


def finish(work: Work[T]) -> T:
    """Do all the work at once."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
