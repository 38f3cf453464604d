"""The daily duel."""

from datetime import date, timedelta

from lantern_clash.page.clock import Now
from lantern_clash.page.days import Progress
from lantern_clash.page.saves.book import Book
from lantern_clash.page.text import plural

PLAY: dict[Progress, str] = {
    "new": "Play today’s duel",
    "begun": "Go on with today’s duel",
    "done": "Play it again, for fun",
}
LINK: dict[Progress, str] = {
    "new": "It is today’s daily duel, and your first finish is the one that counts.",
    "begun": "It is today’s daily duel, which you have begun. You will go on where you left it.",
    "done": "It is today’s daily duel, which you have finished. This will be an ordinary duel.",
}
LINK_TO_ANOTHER_DAY = "It is the daily duel of {day}, not today’s, so it will be an ordinary duel."


def badge(progress: Progress, streak: int) -> str:
    """For the intro's button."""
    state = {"new": "New today", "begun": "Begun", "done": "Done today"}[progress]
    return f"{state} · {plural(streak, '1-day streak', '{n}-day streak')}" if streak else state


def standing(book: Book, now: Now) -> str:
    streak = book.daily_streak(now.today)
    sentences = [plural(streak, "Daily streak: 1 day.", "Daily streak: {n} days.")]
    hours, minutes = divmod(now.minutes_to_midnight, 60)
    if finish := book.days.get(now.today):
        sentences.insert(0, f"Today’s is done: {finish.sparks} Sparks.")
        sentences.append(f"The next deal comes in {hours} h {minutes} min.")
    else:
        sentences.append(f"Today’s is open for another {hours} h {minutes} min.")
    return " ".join(sentences)


def after_finishing(day: date, book: Book, now: Now) -> str:
    if day == now.today or now.today in book.days:
        return standing(book, now)
    if day == now.today - timedelta(days=1):
        return "That was yesterday’s. Today’s is ready."
    return f"That was the daily duel of {day}. Today’s is ready."
