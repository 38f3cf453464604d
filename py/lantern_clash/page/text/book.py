"""The Keeper's book, and the list of unfinished duels."""

from collections.abc import Iterator

from lantern_clash.engine import Record
from lantern_clash.page.model.book import Book, Result
from lantern_clash.page.model.session import KEPT_RESTARTS, Unfinished
from lantern_clash.page.text import matches, plural

BEST = "Best {n}"
SWIFTEST = "Swiftest {n} rounds"
NO_DUELS = "Finished duels are written here, to review, share or post."
ERASED = "The book is empty."
ERASE_TITLE = "Erase the book?"
ERASE_YES = "Erase everything"
ERASE_COSTS = (
    "Your wins, losses, streaks, finished duels, best scores, swiftest wins, Lantern Path and "
    "leaderboard name will be gone from this browser for good. Unfinished duels are kept."
)

DISCARD_TITLE = "Discard this duel?"
DISCARD_YES = "Discard it"
DISCARD_COSTS = "Unless it is open in another tab, it will be gone for good, and count for nothing."
RESTARTS_KEPT = f"Of the duels that you leave by Restart, the last {KEPT_RESTARTS} are kept."

_TEMPERS = {"drowsy": "Drowsy", "dusk": "Dusk", "midnight": "Midnight"}


def tally(book: Book) -> dict[str, int]:
    return {
        "Wins": book.wins,
        "Losses": book.losses,
        "Winning streak": book.streak,
        "Longest streak": book.longest_streak,
    }


def best_wins(book: Book) -> Iterator[tuple[str, str, str]]:
    """Each temper, its best score and its swiftest win."""
    for temper, name in _TEMPERS.items():
        best, swiftest = book.bests.get(temper), book.swiftest.get(temper)
        yield name, f"{best} Sparks" if best else "—", f"{swiftest} rounds" if swiftest else "—"


def outcome(result: Result) -> str:
    if result.won:
        return f"Won in {result.rounds} rounds, {result.sparks} Sparks"
    return f"Lost, {result.sparks} Sparks"


def position(each: Unfinished) -> str:
    duel = each.play.duel
    if each.match:
        return matches.position(each.match, duel)
    return f"Round {duel.round}, Light {duel.keeper.light} to {duel.moth.light}"


def round_reached(each: Unfinished) -> str:
    return matches.TAG if each.match else f"Round {each.play.duel.round}"


def lanterns_lit(count: int) -> str:
    return plural(count, "1 lantern lit", "{n} lanterns lit") if count else "Puzzles and tales"


def tags(
    record: Record, challenge: bool, restarted: bool = False, *, is_match: bool = False
) -> list[str]:
    marks = {
        f"Daily duel of {record.daily}": record.daily,
        "Challenge": challenge,
        "Practice": record.practice,
        "Restarted": restarted,
    }
    return [
        matches.TAG if is_match else _TEMPERS[record.temper],
        *(tag for tag, applies in marks.items() if applies),
    ]
