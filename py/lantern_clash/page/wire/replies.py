"""Reads the leaderboard's answer to a post. It may be anybody's server, so nothing is assumed."""

from typing import Any, Literal, NamedTuple

from lantern_clash import names
from lantern_clash.page.model.book import Period
from lantern_clash.page.model.variant import Variant

LARGEST_REPLY = 65_536

_LONGEST_TEXT = 300

Cause = Literal[
    "name", "made-up-name", "duel",  # The leaderboard's own codes: the same post would fail again.
    "refused", "error", "nonsense", "unreachable", "too slow", "offline", "host not listening",
]  # fmt: skip


class Code(NamedTuple):
    """Which sentence the leaderboard has said, and with what in its blanks."""

    code: str
    values: dict[str, Any]


class Failure(Variant):
    cause: Cause
    status: int = 0
    reason: str = ""  # In the leaderboard's words.
    coded: Code | None = None

    @property
    def is_final(self) -> bool:
        return self.cause in ("name", "made-up-name", "duel")

    @property
    def may_have_arrived(self) -> bool:
        return self.status >= 500 or self.cause in ("nonsense", "unreachable", "too slow")


class RankedName(NamedTuple):
    rank: int
    name: str
    sparks: int


class Ranking(NamedTuple):
    rank: int
    board: str
    top: list[RankedName]
    around: list[RankedName]  # The player's row and its neighbours, where they are below the top.
    daily_closed: bool
    shown_as: str  # The row's made-up name, while the typed one waits for approval.
    names: str  # Which names are taken, if the owner has chosen that since the build.
    title: Code | None = None  # Of `board`.

    @property
    def own_name(self) -> str:
        """As the board spells it. Empty if the reply does not say."""
        rows = (row for row in self.top + self.around if row.rank == self.rank)
        return self.shown_as or next((row.name for row in rows), "")

    @property
    def period(self) -> Period:
        """Of a temper's board, which a reply names only by its title."""
        when = self.board.partition(", ")[2]
        if when.startswith(("all time", "week of", "day of")):  # A past board cannot be asked for.
            return "all"
        return "today" if when == "today" else "week"


def read_reply(status: int, body: object) -> Ranking | Failure:
    match body:
        case {"rank": int(rank), "top": [*top], **rest} if 200 <= status < 300 and rank > 0:
            try:
                return _ranking(rank, top, rest)
            except ValueError:
                return Failure("nonsense")
        case {"error": str(reason), "code": "name" | "made-up-name" | "duel" as code, **rest} if (
            status >= 400
        ):
            return Failure(code, reason=_words(reason), coded=_code(rest.get("reason")))
        case {"error": str(reason), **rest} if status >= 400:
            return Failure("refused", status, _words(reason), _code(rest.get("reason")))
    if status >= 400:
        return Failure("error", status)
    return Failure("nonsense" if status else "unreachable")


def _ranking(rank: int, top: list[object], rest: dict[Any, object]) -> Ranking:
    rows = _rows(top)
    below = [row for row in _rows(rest.get("around")) if row.rank > len(rows)]
    closed, shown_as = rest.get("daily_closed") is True, _words(rest.get("shown_as"))
    taken = _words(rest.get("names")) if rest.get("names") in names.NAME_SETTINGS else ""
    board, title = _words(rest.get("board")), _code(rest.get("title"))
    return Ranking(rank, board, rows, below, closed, shown_as, taken, title)


def _code(data: object) -> Code | None:
    match data:
        case {"code": str(code), "values": dict(values)}:
            return Code(
                code, {key: it if type(it) is int else _words(it) for key, it in values.items()}
            )
    return None


def _rows(data: object) -> list[RankedName]:
    return [_row(row) for row in data[:10]] if isinstance(data, list) else []


def _row(data: object) -> RankedName:
    match data:
        case {"rank": int(rank), "name": str(name), "sparks": int(sparks)}:
            return RankedName(rank, _words(name), sparks)
    raise ValueError(data)


def _words(data: object) -> str:
    return data[:_LONGEST_TEXT] if isinstance(data, str) else ""
