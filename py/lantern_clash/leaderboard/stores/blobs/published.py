"""The boards, ranked and titled, for `netlify/boards.mjs` to serve without starting Python."""

from datetime import date
from typing import Any

from lantern_clash.leaderboard import approval
from lantern_clash.leaderboard.boards import DAILY_TITLE, PAGE_SIZE, PERIODS, Board
from lantern_clash.leaderboard.stores.blobs.scores import MemoryScores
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


def boards(scores: MemoryScores, default_names: str, today: date) -> dict[str, Any]:
    """Every daily board, and the latest of each temper and period with the day that it ends."""
    latest = {}
    for key in sorted(scores.boards):
        board = Board.from_key(key)
        if board.contest == "daily":
            latest[f"daily/{board.first_day}"] = date.max, scores.boards[key]
        elif board.first_day <= today:  # A restored post may come from a clock that was ahead.
            latest[f"{board.contest}/{board.period}"] = board.last_day, scores.boards[key]
    published: dict[str, Any] = {"names": default_names}
    for name, (until, rows) in latest.items():
        shown = zip(approval.shown_names(scores, rows, default_names), rows, strict=True)
        published[name] = {"until": str(until), "rows": [(each, row.sparks) for each, row in shown]}
    return published
