"""The daily duel."""

from datetime import date, timedelta

from lantern_clash.page.model import days
from lantern_clash.page.model.clock import Now
from lantern_clash.page.model.days import Progress
from lantern_clash.page.model.session import Session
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
LINK_THAT_SPOILS = "It shows you the cards of a daily duel that you have still to finish."

DAY_DONE = "Done, with {sparks} Sparks."
_MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip

SPOILER_TITLE = "Watch it before you play?"
SPOILER_YES = "Watch it anyway"


def spoiler(day: date, today: date) -> str:
    which = "This is today’s daily duel." if day == today else f"This is the daily duel of {day}."
    return f"{which} You have not finished it, and watching shows you its cards."


def months(first: date, last: date) -> str:
    """The calendar's caption. Its five weeks always reach into a second month."""
    return f"{_MONTHS[first.month - 1]} to {_MONTHS[last.month - 1]}"


def play_day(day: date) -> str:
    """The name of a day's button in the calendar."""
    return f"{day.day} {_MONTHS[day.month - 1]}: play its deal"


def badge(progress: Progress, streak: int) -> str:
    """For the intro's tile, in one line or two."""
    state = {"new": "New today", "begun": "Begun", "done": "Done today"}[progress]
    return f"{state}\n{plural(streak, '1-day streak', '{n}-day streak')}" if streak else state


def standing(session: Session, now: Now) -> str:
    streak = days.streak(session, now.today)
    one, other = "Daily streak: 1 day.", "Daily streak: {n} days."
    sentences = [plural(streak, one, other)] if streak else []
    hours, minutes = divmod(now.minutes_to_midnight, 60)
    if finish := session.book.days.get(now.today):
        sentences.insert(0, f"Today’s is done: {finish.sparks} Sparks.")
        sentences.append(f"The next deal comes in {hours} h {minutes} min.")
    else:
        sentences.append(f"Today’s is open for another {hours} h {minutes} min.")
    return " ".join(sentences)


def after_finishing(day: date, session: Session, now: Now) -> str:
    if day == now.today or now.today in session.book.days:
        return standing(session, now)
    if day == now.today - timedelta(days=1):
        return "That was yesterday’s. Today’s is ready."
    return f"That was the daily duel of {day}. Today’s is ready."
