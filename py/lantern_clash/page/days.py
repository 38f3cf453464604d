"""The daily duel's calendar. Days are UTC days, so clock changes do not touch them."""

from datetime import date, timedelta

from lantern_clash.page.saves.book import Pages
from lantern_clash.page.text.narration import count

_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE


def day_at(time: int) -> date:
    """The day of a time in milliseconds since 1970."""
    return date(1970, 1, 1) + timedelta(time // _DAY)


def standing(pages: Pages, time: int) -> str:
    today = day_at(time)
    hours, minutes = divmod(-((time % _DAY - _DAY) // _MINUTE), 60)
    done = f"Today’s is done: {pages.days[today]} Sparks. " if today in pages.days else ""
    streak = count(pages.daily_streak(today), "day")
    return f"{done}Daily streak: {streak}. The next deal comes in {hours} h {minutes} min."
