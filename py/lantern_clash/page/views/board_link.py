"""Where a link to the leaderboard's page leads. `static/board/board.js` reads it."""

from urllib.parse import urlencode

from lantern_clash import phrases
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.book import BoardRow, Period, Result
from lantern_clash.page.model.clock import MINUTE

_DAY = 24 * 60 * MINUTE
_THURSDAY = 3  # The weekday on which time began.


def board_link(state: State, result: Result | None = None) -> str:
    """The query and the fragment, for a duel or else for the screen on show.

    It names the language, as a frame's choice is not kept where the board can see it.
    """
    query, mark, row = _to_own_row(state, result).partition("#")
    return f"{query}&lang={phrases.current().code}{mark}{row}"


def _to_own_row(state: State, result: Result | None) -> str:
    """That duel's, or the latest on its board, or the latest of all."""
    result = result or state.ended
    at_hand = _contest(result) if result else f"temper={state.preferences.temper}"
    posted = [(each, each.row) for each in state.session.book.results if each.row]
    if not posted:
        return f"?{at_hand}"
    chosen, row = max(
        posted, key=lambda it: (it[0] == result, _contest(it[0]) == at_hand, it[1].time)
    )
    contest, period = _contest(chosen), _period_now(row, state.now.time)
    # A name has one row on a board, with its most Sparks.
    rivals = [
        (each, other)
        for each, other in posted
        if (_contest(each), other.name) == (contest, row.name)
        and period in ("all", _period_now(other, state.now.time))
    ]
    best, row = max(rivals, key=lambda it: it[0].sparks)
    # With both names, as the owner may have approved the typed one since.
    names = list(dict.fromkeys([row.shown_as, row.name]))
    own = {"rank": row.rank, "sparks": best.sparks, "name": names}
    query = contest if period == "daily" else f"{contest}&period={period}"
    return f"?{query}#{urlencode(own, doseq=True, errors='replace')}"


def _contest(result: Result) -> str:
    if result.record.daily and (not result.row or result.row.period == "daily"):
        return f"daily={result.record.daily}"
    return f"temper={result.record.temper}"


def _period_now(row: BoardRow, now: int) -> Period:
    """Once its day or week has ended, in UTC, a row is left on the board of all time."""
    days = {"today": 1, "week": 7}.get(row.period)
    if days and (row.time // _DAY + _THURSDAY) // days < (now // _DAY + _THURSDAY) // days:
        return "all"
    return row.period
