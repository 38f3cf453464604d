"""The daily duel."""

from datetime import date, timedelta

from lantern_clash.page.model import days
from lantern_clash.page.model.clock import Now
from lantern_clash.page.model.days import Progress
from lantern_clash.page.model.session import Session
from lantern_clash.page.text import dated
from lantern_clash.phrases import Phrase, say

PLAY: dict[Progress, Phrase] = {
    "new": Phrase("Play today’s duel"),
    "begun": Phrase("Go on with today’s duel"),
    "done": Phrase("Play it again, for fun"),
}
LINK: dict[Progress, Phrase] = {
    "new": Phrase("It is today’s daily duel, and your first finish is the one that counts."),
    "begun": Phrase(
        "It is today’s daily duel, which you have begun. You will go on where you left it."
    ),
    "done": Phrase(
        "It is today’s daily duel, which you have finished. This will be an ordinary duel."
    ),
}
LINK_TO_ANOTHER_DAY = Phrase(
    "It is the daily duel of {day}, not today’s, so it will be an ordinary duel."
)
LINK_THAT_SPOILS = Phrase("It shows you the cards of a daily duel that you have still to finish.")

DAY_DONE = Phrase("Done, with {n} Sparks.")
# Translators: On the daily duel's tile, with very little room.
_BADGES = {"new": Phrase("New today"), "begun": Phrase("Begun"), "done": Phrase("Done today")}

SPOILER_TITLE = Phrase("Watch it before you play?")
SPOILER_YES = Phrase("Watch it anyway")


def spoiler(day: date, today: date) -> str:
    if day == today:
        which = say("This is today’s daily duel.")
    else:
        which = say("This is the daily duel of {day}.", day=dated(day))
    return f"{which} {say('You have not finished it, and watching shows you its cards.')}"


def months(first: date, last: date) -> str:
    """The calendar's caption. Its five weeks always reach into a second month."""
    # Translators: The names of two months.
    return say("{first} to {last}", first=dated(first, "month"), last=dated(last, "month"))


def play_day(day: date) -> str:
    """The name of a day's button in the calendar."""
    return say("{day}: play its deal", day=dated(day, "day"))


def badge(progress: Progress, streak: int) -> str:
    """For the intro's tile, in one line or two."""
    state = _BADGES[progress]()
    return f"{state}\n{say('{n}-day streak', n=streak)}" if streak else state


def standing(session: Session, now: Now) -> str:
    streak = days.streak(session, now.today)
    sentences = [say("Daily streak: 1 day.", "Daily streak: {n} days.", n=streak)] if streak else []
    hours, minutes = divmod(now.minutes_to_midnight, 60)
    if finish := session.book.days.get(now.today):
        sentences.insert(0, say("Today’s is done: {n} Sparks.", n=finish.sparks))
        wait = Phrase("The next deal comes in {hours} h {minutes} min.")
    else:
        wait = Phrase("Today’s is open for another {hours} h {minutes} min.")
    return " ".join([*sentences, wait(hours=hours, minutes=minutes)])


def after_finishing(day: date, session: Session, now: Now) -> str:
    if day == now.today or now.today in session.book.days:
        return standing(session, now)
    if day == now.today - timedelta(days=1):
        return say("That was yesterday’s. Today’s is ready.")
    return say("That was the daily duel of {day}. Today’s is ready.", day=dated(day))
