"""Exports, imports and downloads."""

from lantern_clash.page.text import plural

SAVING = "Saving {name}."
SAVING_IN_FRAME = "Saving {name}. If no file comes, this page forbids downloads."

UNCHANGED = "Nothing was changed."
UNREADABLE = "The browser could not read that file."
TOO_LARGE = "The file is larger than the limit of {most:,} bytes."
NOT_JSON = "The file {fault}"
BAD_FORMAT = "The file’s format must be a whole number, such as 2, with no point and no quotes."
NOT_OURS = "The file is not a Keeper’s book or a duel’s record."
NEWER = "The file comes from a newer version of the game."
BOOK_FULL = "The book has no room for so many results."
TOO_MANY_DUELS = "The file is damaged: a book keeps at most {most} duels."
BAD_DUEL = "The file is damaged: each duel needs a time, a result, Sparks and a record."
BAD_DAY = "The file is damaged: each daily duel needs a time and Sparks."
BAD_STREAK = "The file is damaged: a streak is longer than its wins allow."
BAD_BESTS = "The file is damaged: best scores are listed by temper ({tempers})."
BAD_TIME = "The file is damaged: a time is a whole number of milliseconds since 1970."
BAD_SPARKS = "The file is damaged: Sparks are a whole number from 0 to {most}."
WRONG_RESULT = "The file is damaged: a duel’s moves do not lead to its result."

NOT_KEPT = "This browser could not save the book, so the change may last only for this visit."
RECORD_LISTED = "That duel is now listed in your book. It adds to no total or best score."
RECORD_NOT_LISTED = "That duel is not added to your book: it is unfinished, or is there already."


def imported(outcomes: int, duels: int, left_out: int, days: int, bests: int) -> str:
    counts = [
        (outcomes, "Added 1 result to your totals.", "Added {n} results to your totals."),
        (duels, "Added 1 duel to the list.", "Added {n} duels to the list."),
        (
            days,
            "Took the first finish of 1 daily duel.",
            "Took the first finish of {n} daily duels.",
        ),
        (bests, "Raised 1 best score.", "Raised {n} best scores."),
        (
            left_out,
            "The list is full, so the oldest duel is left off it.",
            "The list is full, so the oldest {n} duels are left off it.",
        ),
    ]
    sentences = [plural(number, one, other) for number, one, other in counts if number]
    return " ".join(sentences) or "The file holds nothing that your book lacks."
