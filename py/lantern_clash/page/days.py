"""The daily duel, by the player's own calendar."""

from datetime import date, timedelta
from typing import Literal

from lantern_clash import daily
from lantern_clash.engine import Record
from lantern_clash.page.session import Session

Progress = Literal["new", "begun", "done"]

CALENDAR_WEEKS = 5


def progress(session: Session, day: date) -> Progress:
    if day in session.book.days:
        return "done"
    return "begun" if session.daily(day) else "new"


def deal_of(day: date, session: Session) -> Record:
    """Only the first finish is the day's. After it, the same deal is an ordinary duel."""
    return Record(daily.seed_for(day), daily.MOTH, daily=None if day in session.book.days else day)


def calendar(today: date) -> list[list[date]]:
    """Whole weeks from Monday, ending with this one."""
    first = today - timedelta(days=today.weekday(), weeks=CALENDAR_WEEKS - 1)
    return [
        [first + timedelta(weeks=week, days=day) for day in range(7)]
        for week in range(CALENDAR_WEEKS)
    ]
