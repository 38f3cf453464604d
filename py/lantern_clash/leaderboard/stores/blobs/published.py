"""The boards, ranked and titled, for `netlify/boards.mjs` to serve without starting Python."""

from datetime import date
from typing import Any

from lantern_clash.leaderboard.boards import DAILY_TITLE, PAGE_SIZE, PERIODS, Board
from lantern_clash.leaderboard.entries import Standing
from lantern_clash.moth import DEFAULT_TEMPER, TEMPERS


def index() -> dict[str, Any]:
    """What the script needs to know about any board. It is fixed when the Function is built."""
    titles = {
        f"{temper}/{period}": Board.covering(date.min, temper, period).title(date.min)
        for temper in TEMPERS
        for period in PERIODS
    }
    return {
        "defaults": {"temper": DEFAULT_TEMPER, "period": PERIODS[0]},
        "titles": titles,
        "dailyTitle": DAILY_TITLE,
        "pageSize": PAGE_SIZE,
    }


def boards(standings: dict[str, list[Standing]]) -> dict[str, Any]:
    """Every daily board, and the latest of each temper and period with the day that it ends."""
    latest = {}
    for key in sorted(standings):
        board = Board.from_key(key)
        if board.contest == "daily":
            latest[f"daily/{board.first_day}"] = date.max, standings[key]
        else:
            latest[f"{board.contest}/{board.period}"] = board.last_day, standings[key]
    return {
        name: {"until": str(until), "rows": [(row.name, row.sparks) for row in rows]}
        for name, (until, rows) in latest.items()
    }
