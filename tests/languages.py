"""The game's words in another language, with no browser."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from lantern_clash import phrases
from lantern_clash.site import languages

CODES = [languages.code_of(path) for path in languages.paths()]


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Lists and dates stay English, as those are the browser's."""
    phrases.use(_language(code))
    try:
        yield
    finally:
        phrases.use(phrases.Language())


@cache
def _language(code: str) -> phrases.Language:
    return phrases.Language(**languages.compiled(languages.paths()[CODES.index(code)]))
