"""Exports, imports and downloads."""

from lantern_clash.engine.cards import LAST_ROUND, MOST_SPARKS
from lantern_clash.engine.reading import Unreadable
from lantern_clash.moth import TEMPERS
from lantern_clash.page.model.book import MOST_DUELS
from lantern_clash.page.saves.formats import LARGEST_SAVE, BadSave, Fault
from lantern_clash.page.text import plural

SAVING = "Saving {name}."
SAVING_IN_FRAME = "Saving {name}. If no file comes, this page forbids downloads."

_FAULTS: dict[Fault, str] = {
    "too large": f"The file is larger than the limit of {LARGEST_SAVE:,} bytes.",
    "format": "The file’s format must be a whole number, such as 2, with no point and no quotes.",
    "not ours": "The file is not a Keeper’s book or a duel’s record.",
    "newer": "The file comes from a newer version of the game.",
    "book full": "The book has no room for so many results.",
    "too many duels": f"The file is damaged: a book keeps at most {MOST_DUELS} duels.",
    "duel": "The file is damaged: each duel needs a time, a result, Sparks and a record.",
    "day": "The file is damaged: each daily duel needs a time and Sparks.",
    "streak": "The file is damaged: a streak is longer than its wins allow.",
    "bests": f"The file is damaged: best wins are listed by temper ({', '.join(TEMPERS)}).",
    "time": "The file is damaged: a time is a whole number of milliseconds since 1970.",
    "sparks": f"The file is damaged: Sparks are a whole number from 0 to {MOST_SPARKS}.",
    "rounds": f"The file is damaged: rounds are a whole number from 1 to {LAST_ROUND}.",
    "path": "The file is damaged: the Lantern Path needs lists of stops, and moves for each try.",
    "wrong result": "The file is damaged: a duel’s moves do not lead to its result.",
}

UNREADABLE = "The browser could not read that file. Nothing was changed."
NOT_KEPT = "This browser could not save the book, so the change may last only for this visit."
RECORD_LISTED = "That duel is now listed in your book. It adds to no total or best score."
RECORD_NOT_LISTED = "That duel is not added to your book: it is unfinished, or is there already."


def not_imported(error: ValueError) -> str:
    """The engine's errors come with their own words."""
    why = _FAULTS[error.fault] if isinstance(error, BadSave) else str(error)
    why = f"The file {why}" if isinstance(error, Unreadable) else why
    return f"{why} Nothing was changed."


def imported(
    outcomes: int, duels: int, left_out: int, days: int, bests: int, swiftest: int, stops: int
) -> str:
    counts = [
        (outcomes, "Added 1 result to your totals.", "Added {n} results to your totals."),
        (duels, "Added 1 duel to the list.", "Added {n} duels to the list."),
        (
            days,
            "Took the first finish of 1 daily duel.",
            "Took the first finish of {n} daily duels.",
        ),
        (bests, "Raised 1 best score.", "Raised {n} best scores."),
        (swiftest, "Took 1 swifter win.", "Took {n} swifter wins."),
        (stops, "Took 1 stop of the Lantern Path.", "Took {n} stops of the Lantern Path."),
        (
            left_out,
            "The list is full, so the oldest duel is left off it.",
            "The list is full, so the oldest {n} duels are left off it.",
        ),
    ]
    sentences = [plural(number, one, other) for number, one, other in counts if number]
    return " ".join(sentences) or "The file holds nothing that your book lacks."
