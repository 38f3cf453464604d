"""Finished replies to reads, which `netlify/published.mjs` looks up without starting Python.

stamp     The script uses only a table with the stamp of its own build.
queries   For each query string, a place in `replies`. Python answers any other.
replies   Lists of [last day, body]. The answer is the first whose day has not passed.
names     Not the setting in force, so that after a rollback format 1's script asks Python.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from lantern_clash.leaderboard.boards import PERIODS, Board, spellings
from lantern_clash.leaderboard.ranking import read_page
from lantern_clash.leaderboard.stores.blobs.scores import MemoryScores
from lantern_clash.moth import TEMPERS

FORMAT = 2  # Its earlier tables have no `title` in their bodies, and are served all the same.
# The board's page asks for the reader's own day, which may come before anybody posts again.
_COMING_DAYS = range(-1, 32)
_PAGES = range(1, 101)  # Of each board. More would slow every post, for pages that few read.
_EMPTY = MemoryScores()
_NEVER_POSTED_TO = [Board(temper, period) for temper in TEMPERS for period in PERIODS]


def blank(default_names: str) -> dict[str, Any]:
    """The table for a store that has none yet. It is built into the Function."""
    return _table(_EMPTY, default_names, _NEVER_POSTED_TO)


def table(scores: MemoryScores, default_names: str, today: date) -> dict[str, Any]:
    """Of every daily board, and the latest of each temper and period."""
    latest = {(board.contest, board.period): board for board in _NEVER_POSTED_TO}
    dailies = {Board.daily(today + timedelta(days)) for days in _COMING_DAYS}
    for board in map(Board.from_key, sorted(scores.boards)):
        if board.contest == "daily":
            dailies.add(board)
        elif board.first_day <= today:  # A restored post may come from a clock that was ahead.
            latest[board.contest, board.period] = board
    return _table(scores, default_names, [*latest.values(), *sorted(dailies)])


def _table(scores: MemoryScores, names: str, boards: Iterable[Board]) -> dict[str, Any]:
    queries: dict[str, int] = {}
    replies: list[object] = []
    for board in boards:
        # Once a day or a week is over, the same query asks for the next, which is still empty.
        last_day = date.max if board.contest == "daily" else board.last_day
        for page in _PAGES:
            body = read_page(scores, board, page, names, board.first_day)
            reply = [(str(last_day), body)]
            if page == 1 and last_day < date.max:
                reply.append((str(date.max), read_page(_EMPTY, board, 1, names, board.first_day)))
            queries |= dict.fromkeys(spellings(board, page), len(replies))
            replies.append(reply)
            if not body["more"]:
                break
    other = "any" if names == "approved" else "approved"
    return {"stamp": f"{FORMAT} {names}", "queries": queries, "replies": replies, "names": other}
