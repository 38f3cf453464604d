"""The Keeper's book, and the list of unfinished duels."""

from collections.abc import Iterator

from lantern_clash.engine import Record
from lantern_clash.page.model.book import Book, Result
from lantern_clash.page.model.session import Unfinished
from lantern_clash.page.text import dated, matches, sparks
from lantern_clash.phrases import Phrase, say

# Translators: Under a temper's name, with very little room. So is the next.
BEST = Phrase("Best {score}")
SWIFTEST = Phrase("Swiftest {n} rounds")
NO_DUELS = Phrase("Finished duels are written here, to review, share or post.")
ERASED = Phrase("The book is empty.")
ERASE_TITLE = Phrase("Erase the book?")
ERASE_YES = Phrase("Erase everything")
ERASE_COSTS = Phrase(
    "Your wins, losses, streaks, finished duels, best scores, swiftest wins, Lantern Path and "
    "leaderboard name will be gone from this browser for good. Unfinished duels are kept."
)

DISCARD_TITLE = Phrase("Discard this duel?")
DISCARD_YES = Phrase("Discard it")
DISCARD_COSTS = Phrase(
    "Unless it is open in another tab, it will be gone for good, and count for nothing."
)
RESTARTS_KEPT = Phrase("Of the duels that you leave by Restart, the last {n} are kept.")

TEMPER_NAMES = {"drowsy": Phrase("Drowsy"), "dusk": Phrase("Dusk"), "midnight": Phrase("Midnight")}


def tally(book: Book) -> dict[str, int]:
    return {
        say("Wins"): book.wins,
        say("Losses"): book.losses,
        say("Winning streak"): book.streak,
        say("Longest streak"): book.longest_streak,
    }


def best_wins(book: Book) -> Iterator[tuple[str, str, str]]:
    """Each temper, its best score and its swiftest win."""
    for temper, name in TEMPER_NAMES.items():
        best, swiftest = book.bests.get(temper), book.swiftest.get(temper)
        yield (
            name(),
            sparks(best) if best else "—",
            say("{n} rounds", n=swiftest) if swiftest else "—",
        )


def outcome(result: Result) -> str:
    if result.won:
        return say("Won in {n} rounds, {sparks}", n=result.rounds, sparks=sparks(result.sparks))
    return say("Lost, {sparks}", sparks=sparks(result.sparks))


def position(each: Unfinished) -> str:
    duel = each.play.duel
    if each.match:
        return matches.position(each.match, duel)
    own, moths = duel.keeper.light, duel.moth.light
    # Translators: The player's Light, and then the Moth's.
    return say("Round {round}, Light {own} to {moths}", round=duel.round, own=own, moths=moths)


def round_reached(each: Unfinished) -> str:
    return matches.TAG() if each.match else say("Round {round}", round=each.play.duel.round)


def lanterns_lit(count: int) -> str:
    # Translators: On the Lantern Path's tile, with very little room.
    return say("1 lantern lit", "{n} lanterns lit", n=count) if count else say("Puzzles and tales")


def tags(
    record: Record, challenge: bool, restarted: bool = False, *, is_match: bool = False
) -> list[str]:
    """Those that do not apply are empty."""
    # Translators: Tags under a duel in a list.
    return [
        (matches.TAG if is_match else TEMPER_NAMES[record.temper])(),
        say("Daily duel of {day}", day=dated(record.daily)) if record.daily else "",
        say("Challenge") if challenge else "",
        say("Practice") if record.practice else "",
        say("Restarted") if restarted else "",
    ]
