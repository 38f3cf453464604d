"""The Keeper's book, and the list of unfinished duels."""

from lantern_clash.engine import Record
from lantern_clash.page.model.book import Book, Result
from lantern_clash.page.model.session import KEPT_RESTARTS, Unfinished

BEST = "Best {n}"
BEST_OF_ALL = "Best score {n}"
NO_DUELS = "Finished duels are written here, to review, share or post."
ERASED = "The book is empty."
ERASE_TITLE = "Erase the book?"
ERASE_YES = "Erase everything"
ERASE_COSTS = (
    "Your wins, losses, streaks, finished duels, best scores and leaderboard name will be gone "
    "from this browser for good. Unfinished duels are kept."
)

DISCARD_TITLE = "Discard this duel?"
DISCARD_YES = "Discard it"
DISCARD_COSTS = "Unless it is open in another tab, it will be gone for good, and count for nothing."
RESTARTS_KEPT = f"Of the duels that you leave by Restart, the last {KEPT_RESTARTS} are kept."

DAY_DONE = "Done, with {sparks} Sparks."

_TEMPERS = {"drowsy": "Drowsy", "dusk": "Dusk", "midnight": "Midnight"}


def tally(book: Book, daily_streak: int) -> dict[str, int]:
    return {
        "Wins": book.wins,
        "Losses": book.losses,
        "Best score": book.best,
        "Winning streak": book.streak,
        "Longest streak": book.longest_streak,
        "Daily streak": daily_streak,
    }


def outcome(result: Result) -> str:
    return f"Won, {result.sparks} Sparks" if result.won else f"Lost, {result.sparks} Sparks"


def position(each: Unfinished) -> str:
    duel = each.play.duel
    return f"Round {duel.round}, Light {duel.keeper.light} to {duel.moth.light}"


def tags(record: Record, challenge: bool, restarted: bool = False) -> list[str]:
    marks = {
        f"Daily duel of {record.daily}": record.daily,
        "Challenge": challenge,
        "Practice": record.practice,
        "Restarted": restarted,
    }
    return [_TEMPERS[record.temper], *(tag for tag, applies in marks.items() if applies)]
