"""Which boards there are, what they are called, and how a query names a page of one."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from lantern_clash.engine.records import read_day
from lantern_clash.leaderboard.codes import as_code
from lantern_clash.moth import DEFAULT_TEMPER, TEMPERS
from lantern_clash.phrases import Phrase

PERIODS = ("week", "today", "all")  # The first is the board that the service leads with.
PAGE_SIZE = 10
_DEFAULTS = {"temper": DEFAULT_TEMPER, "period": PERIODS[0], "page": "1"}

# Translators: The title of a leaderboard. {temper} is Drowsy, Dusk or Midnight.
_TITLES = {
    "today": Phrase("{temper}, today", code="board-today"),
    "week": Phrase("{temper}, this week", code="board-week"),
    "all": Phrase("{temper}, all time", code="board-all"),
}
# Translators: The title of a past leaderboard. {temper} is Drowsy, Dusk or Midnight.
# Translators: {day} is the date on which it began.
_PAST_TITLES = {
    "today": Phrase("{temper}, day of {day}", code="board-past-day"),
    "week": Phrase("{temper}, week of {day}", code="board-past-week"),
}
# Translators: The title of a leaderboard. {day} is a date.
_DAILY_TITLE = Phrase("Daily duel, {day}", code="board-daily")


class BadQuery(ValueError):
    """A query that names no page of a board. The message says why."""


class Board(NamedTuple):
    contest: str  # A temper, or "daily".
    period: str
    first_day: date = date.min

    @classmethod
    def covering(cls, day: date, temper: str, period: str) -> "Board":
        monday = day - timedelta(days=day.weekday())
        return cls(temper, period, {"today": day, "week": monday, "all": date.min}[period])

    @classmethod
    def daily(cls, day: date) -> "Board":
        return cls("daily", "today", day)

    @classmethod
    def from_key(cls, key: str) -> "Board":
        contest, period, first_day = key.split("/")
        return cls(contest, period, date.fromisoformat(first_day))

    @property
    def key(self) -> str:
        """The board's name in a store."""
        return f"{self.contest}/{self.period}/{self.first_day}"

    @property
    def last_day(self) -> date:
        if self.period == "all":
            return date.max
        return self.first_day + timedelta(days=6 if self.period == "week" else 0)

    def title(self, today: date) -> str:
        return self._phrased(today).capitalize()  # A temper's id is its name in small letters.

    def heading(self, today: date) -> dict[str, Any]:
        """The fields of a reply that name the board."""
        return {"board": self.title(today), "title": as_code(self._phrased(today))}

    def _phrased(self, today: date) -> str:
        if self.contest == "daily":
            return _DAILY_TITLE(day=str(self.first_day))
        if self == Board.covering(today, self.contest, self.period):
            return _TITLES[self.period](temper=self.contest)
        return _PAST_TITLES[self.period](temper=self.contest, day=str(self.first_day))


@lru_cache
def boards_for(temper: str, daily: date | None, posted: date) -> tuple[Board, ...]:
    """The boards that a duel counts on. The reply to its post shows the first that has it."""
    if daily:
        return (Board.daily(daily),)
    return tuple(Board.covering(posted, temper, period) for period in PERIODS)


def read_query(query: Mapping[str, str], today: date) -> tuple[Board, int]:
    """The board and the page that are asked for, or `BadQuery`."""
    page = query.get("page", _DEFAULTS["page"])
    if not re.fullmatch(r"[1-9][0-9]{0,8}", page):
        raise BadQuery("A page is a whole number from 1 to 999999999.")
    return _read_board(query, today), int(page)


def spellings(board: Board, page: int) -> list[str]:
    """The usual query strings for a page, with and without each default."""
    if board.contest == "daily":
        query = {"daily": str(board.first_day), "page": str(page)}
    else:
        query = {"temper": board.contest, "period": board.period, "page": str(page)}
    found = [""]
    for name, value in query.items():
        with_it = [f"{each}{'&' if each else '?'}{name}={value}" for each in found]
        found = with_it + found if value == _DEFAULTS.get(name) else with_it
    return found


def _read_board(query: Mapping[str, str], today: date) -> Board:
    if "daily" in query:
        if "temper" in query or "period" in query:
            raise BadQuery("A daily board has no temper or period to choose.")
        try:
            return Board.daily(read_day(query["daily"]))
        except ValueError as error:
            raise BadQuery(str(error)) from None
    temper, period = (query.get(name, _DEFAULTS[name]) for name in ("temper", "period"))
    if temper not in TEMPERS:
        raise BadQuery(f"The temper must be one of: {', '.join(TEMPERS)}.")
    if period not in PERIODS:
        raise BadQuery(f"The period must be one of: {', '.join(PERIODS)}.")
    return Board.covering(today, temper, period)
