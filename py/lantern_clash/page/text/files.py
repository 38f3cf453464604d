"""Exports, imports and downloads."""

from lantern_clash.engine import reading
from lantern_clash.engine.cards import LAST_ROUND, MOST_SPARKS
from lantern_clash.moth import TEMPERS
from lantern_clash.page.model.book import MOST_DUELS
from lantern_clash.page.saves.formats import LARGEST_SAVE, BadSave, Fault
from lantern_clash.phrases import Phrase, say

SAVING = Phrase("Saving {name}.")
SAVING_IN_FRAME = Phrase("Saving {name}. If no file comes, this page forbids downloads.")

_FAULTS: dict[Fault, Phrase] = {
    "too large": Phrase("The file is larger than the limit of {bytes:,} bytes."),
    "format": Phrase(
        "The file’s format must be a whole number, such as 2, with no point and no quotes."
    ),
    "not ours": Phrase("The file is not a Keeper’s book or a duel’s record."),
    "newer": Phrase("The file comes from a newer version of the game."),
    "book full": Phrase("The book has no room for so many results."),
    "too many duels": Phrase("The file is damaged: a book keeps at most {duels} duels."),
    "duel": Phrase("The file is damaged: each duel needs a time, a result, Sparks and a record."),
    "day": Phrase("The file is damaged: each daily duel needs a time and Sparks."),
    "streak": Phrase("The file is damaged: a streak is longer than its wins allow."),
    "bests": Phrase("The file is damaged: best wins are listed by temper ({tempers})."),
    "time": Phrase("The file is damaged: a time is a whole number of milliseconds since 1970."),
    "sparks": Phrase("The file is damaged: Sparks are a whole number from 0 to {score}."),
    "rounds": Phrase("The file is damaged: rounds are a whole number from 1 to {round}."),
    "path": Phrase(
        "The file is damaged: the Lantern Path needs lists of stops, and moves for each try."
    ),
    "wrong result": Phrase("The file is damaged: a duel’s moves do not lead to its result."),
}
_NOT_JSON: dict[reading.Fault, Phrase] = {
    "large": _FAULTS["too large"],
    "encoding": Phrase("The file is not text in UTF-8 or UTF-16."),
    "empty": Phrase("The file is empty."),
    "syntax": Phrase("The file is cut short, or is not valid JSON (line {line}, column {column})."),
    "number": Phrase("The file holds a number that is too long."),
    "deep": Phrase("The file is nested more than {depth} levels deep."),
}
_LIMITS = {
    "bytes": LARGEST_SAVE,
    "duels": MOST_DUELS,
    "tempers": ", ".join(TEMPERS),
    "score": MOST_SPARKS,
    "round": LAST_ROUND,
    "depth": reading.DEEPEST_NESTING,
}
# Translators: {reason} is in English, so first say that a duel in the file is damaged.
_BAD_RECORD = Phrase("{reason}", code="bad record in a file")

UNREADABLE = Phrase("The browser could not read that file. Nothing was changed.")
NOT_KEPT = Phrase(
    "This browser could not save the book, so the change may last only for this visit."
)
RECORD_LISTED = Phrase("That duel is now listed in your book. It adds to no total or best score.")
RECORD_NOT_LISTED = Phrase(
    "That duel is not added to your book: it is unfinished, or is there already."
)


def not_imported(error: ValueError) -> str:
    if isinstance(error, BadSave):
        why = _FAULTS[error.fault](**_LIMITS)
    elif isinstance(error, reading.Unreadable):
        why = _NOT_JSON[error.fault](**_LIMITS, **error.details)
    else:
        why = _BAD_RECORD(reason=str(error))
    return f"{why} {say('Nothing was changed.')}"


def imported(
    outcomes: int, duels: int, left_out: int, days: int, bests: int, swiftest: int, stops: int
) -> str:
    counts = {
        Phrase("Added 1 result to your totals.", "Added {n} results to your totals."): outcomes,
        Phrase("Added 1 duel to the list.", "Added {n} duels to the list."): duels,
        Phrase(
            "Took the first finish of 1 daily duel.", "Took the first finish of {n} daily duels."
        ): days,
        Phrase("Raised 1 best score.", "Raised {n} best scores."): bests,
        Phrase("Took 1 swifter win.", "Took {n} swifter wins."): swiftest,
        Phrase("Took 1 stop of the Lantern Path.", "Took {n} stops of the Lantern Path."): stops,
        Phrase(
            "The list is full, so the oldest duel is left off it.",
            "The list is full, so the oldest {n} duels are left off it.",
        ): left_out,
    }
    sentences = [phrase(n=count) for phrase, count in counts.items() if count]
    return " ".join(sentences) or say("The file holds nothing that your book lacks.")
