"""Words that can be translated, and the language that they are said in.

`lantern-clash translate` finds each `say` and `Phrase` whose English is written out, with any
comment that begins "Translators:" above it. Only the page ever chooses a language, so to the
library, the commands and the service everything is English.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache
from typing import Any, Literal, NamedTuple

DateStyle = Literal["long", "short", "day", "month", "weekday"]

_ISOLATED = "\u2068{}\u2069"


def _in_english(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


class Language(NamedTuple):
    """As the build compiles it from a `.po` file, and as the browser writes its lists and dates."""

    code: str = "en"
    rtl: bool = False
    plurals: str = ""  # A digit for each number below 200: which plural form it takes.
    entries: Mapping[
        str, str | Sequence[str]
    ] = {}  # By the English or, if it has one, by its code.
    write_list: Callable[[Sequence[str]], str] = _in_english
    write_date: Callable[[date, DateStyle], str] = lambda day, _: day.isoformat()


_language = Language()


def use(language: Language) -> None:
    global _language
    _language = language
    name.cache_clear()


def current() -> Language:
    return _language


def say(english: str, plural: str = "", /, *, code: str = "", **blanks: Any) -> str:
    """With its blanks filled in. The blank `n` is a count, and chooses the plural form.

    A `code` tells apart two meanings of the same English, or names it to another program.
    """
    words = _language.entries.get(code or english)
    if words is None:
        words = plural if plural and blanks["n"] != 1 else english
    elif not isinstance(words, str):
        count = blanks.get("n", 1)
        words = words[int(_language.plurals[count if count < 200 else 100 + count % 100])]
    if _language.rtl:  # Or a Latin name would take the number or the full stop after it.
        blanks |= {key: _ISOLATED.format(it) for key, it in blanks.items() if _is_latin(it)}
    return words.format(**blanks) if blanks else words


def _is_latin(value: object) -> bool:
    return type(value) is str and value.isascii()


class Coded(str):
    """A sentence that knows its code and its blanks, so that the reader's page can say it again."""

    code: str
    values: Mapping[str, Any]


class Phrase:
    """A `say` that waits to be called, since the language can change while the page is open."""

    def __init__(self, english: str, plural: str = "", /, *, code: str = "") -> None:
        self.english, self.plural, self.code = english, plural, code

    def __call__(self, **blanks: Any) -> str:
        words = say(self.english, self.plural, code=self.code, **blanks)
        if self.code:
            words = Coded(words)
            words.code, words.values = self.code, blanks
        return words


class Name(str):
    """It has a gender, so a translation can agree with it: `{card:herido|herida}`."""

    gender: int  # From 1, as the language's catalogue gives it.

    def __new__(cls, words: str, gender: int = 1) -> "Name":
        made = super().__new__(cls, words)
        made.gender = gender
        return made

    def __format__(self, choices: str) -> str:
        if "|" in choices:
            return choices.split("|")[: self.gender][-1]
        return format(str(self), choices)


@cache
def name(english: str, id: str) -> Name:
    """Of a card or a seat."""
    return Name(say(english), int(str(_language.entries.get(f"gender of {id}", 1))))
