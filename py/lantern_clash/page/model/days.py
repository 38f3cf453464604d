"""The daily duel, by the player's own calendar."""

from datetime import date, timedelta
from typing import Literal

from lantern_clash import daily
from lantern_clash.engine import Record
from lantern_clash.page.model.session import Session

Progress = Literal["new", "begun", "done"]

CALENDAR_WEEKS = 5
_DAY = timedelta(days=1)


def progress(session: Session, day: date) -> Progress:
    if day in session.book.days:
        return "done"
    return "begun" if session.daily(day) else "new"


def deal_of(day: date, session: Session) -> Record:
    """Only the first finish is the day's. After it, the same deal is an ordinary duel."""
    return Record(daily.seed_for(day), daily.MOTH, daily=None if day in session.book.days else day)


def is_missed(session: Session, day: date, today: date) -> bool:
    """Whether it is a day of the calendar that has gone by with its duel unfinished."""
    return _first_shown(today) <= day < today and day not in session.book.days


def missed_deal(day: date) -> Record:
    """It bears no date, so it mends no streak, and is posted as any other duel is."""
    return Record(daily.seed_for(day), daily.MOTH)


def at_stake(session: Session, seed: int, today: date) -> date | None:
    """The day whose daily duel has this deal, if the player has still to finish it.

    That may be tomorrow, which has already come for a friend to the east.
    """
    for each in session.unfinished.values():
        if each.deal.daily and each.deal.seed == seed:
            return each.deal.daily
    open_days = (day for day in (today, today + _DAY) if day not in session.book.days)
    return next((day for day in open_days if daily.is_deal_of(day, seed)), None)


def streak(session: Session, today: date) -> int:
    """Yesterday's duel holds the streak for as long as it waits to be finished."""
    book = session.book
    if session.daily(today - _DAY):
        book = book._replace(excused=book.excused | {today - _DAY})
    return book.daily_streak(today)


def calendar(today: date) -> list[list[date]]:
    """Whole weeks from Monday, ending with this one."""
    first = _first_shown(today)
    return [
        [first + timedelta(weeks=week, days=day) for day in range(7)]
        for week in range(CALENDAR_WEEKS)
    ]


def _first_shown(today: date) -> date:
    return today - timedelta(days=today.weekday(), weeks=CALENDAR_WEEKS - 1)
