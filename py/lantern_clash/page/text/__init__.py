"""Every sentence that the page's Python says. Each is whole, so that it can be translated."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from lantern_clash import phrases
from lantern_clash.engine.sides import Seat
from lantern_clash.phrases import DateStyle, Name, Phrase, say

# Phrases only so that they are found: `who` says them.
# Translators: A seat's name, for {who} and {rival}. Each sentence has its own article.
_SEATS = {"keeper": Phrase("Keeper"), "moth": Phrase("Moth")}


def who(seat: Seat) -> Name:
    return phrases.name(_SEATS[seat].english, seat)


def about(seat: Seat, you: Seat | None, yours: Phrase, theirs: Phrase, **blanks: Any) -> str:
    """The sentence for a seat, which is `{who}`. To a watcher, nobody is "you"."""
    return (yours if seat == you else theirs)(who=who(seat), **blanks)


def sparks(count: int) -> str:
    """For the blank `{sparks}`, in a sentence that may count something else too."""
    # Translators: This fills the blank {sparks} of other sentences.
    return say("{n} Sparks", n=count)


def listed(names: Sequence[Name]) -> Name:
    """Together they take the lowest of their genders, as a mixed group does in most languages."""
    gender = min((each.gender for each in names), default=1)
    return Name(phrases.current().write_list(names), gender)


def dated(day: date, style: DateStyle = "long") -> str:
    return phrases.current().write_date(day, style)
