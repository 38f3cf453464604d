"""Reads the leaderboard's answer to a post. It may be anybody's server, so nothing is assumed."""

from typing import NamedTuple

from lantern_clash.names import NAME_SETTINGS
from lantern_clash.page.saves.book import Period
from lantern_clash.page.text import posting as text

LARGEST_REPLY = 65_536

_LONGEST_TEXT = 300


class NotPosted(Exception):
    """The message says why, in a player's words."""


class Unconfirmed(NotPosted):
    """The post may have arrived all the same."""


class Declined(NotPosted):
    """The name or the duel will not do, and the code says which."""

    def __init__(self, reason: str, code: str) -> None:
        super().__init__(text.DECLINED.format(reason=reason))
        self.code = code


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


def read_reply(status: int, body: object) -> Ranking:
    match body:
        case {"rank": int(rank), "top": [*top], **rest} if 200 <= status < 300 and rank > 0:
            title = _words(rest.get("board")) or text.UNTITLED_BOARD
            rows, around = _rows(top), _rows(rest.get("around"))
            below = [row for row in around if row.rank > len(rows)]
            closed, shown_as = rest.get("daily_closed") is True, _words(rest.get("shown_as"))
            names = _words(rest.get("names")) if rest.get("names") in NAME_SETTINGS else ""
            return Ranking(rank, title, rows, below, closed, shown_as, names)
        case {"error": str(reason), "code": "name" | "made-up-name" | "duel" as code} if (
            status >= 400
        ):
            raise Declined(_cut(reason), code)
        case {"error": str(reason)} if status >= 400:
            if status < 500:
                raise NotPosted(text.REFUSED.format(reason=_cut(reason)))
            raise Unconfirmed(text.TROUBLE.format(reason=_cut(reason)))
    if status == 0:
        raise Unconfirmed(text.UNREACHABLE)
    if status >= 400:
        raise (NotPosted if status < 500 else Unconfirmed)(text.FAILED.format(status=status))
    raise Unconfirmed(text.NONSENSE)


def _rows(data: object) -> list[RankedName]:
    return [_row(row) for row in data[:10]] if isinstance(data, list) else []


def _row(data: object) -> RankedName:
    match data:
        case {"rank": int(rank), "name": str(name), "sparks": int(sparks)}:
            return RankedName(rank, _cut(name), sparks)
    raise Unconfirmed(text.NONSENSE)


def _words(data: object) -> str:
    return _cut(data) if isinstance(data, str) else ""


def _cut(words: str) -> str:
    return words[:_LONGEST_TEXT]
