"""Reads the leaderboard's answer to a post. It may be anybody's server, so nothing is assumed."""

from typing import NamedTuple

from lantern_clash.page.text import posting as text

LARGEST_REPLY = 65_536

_LONGEST_TEXT = 300


class NotPosted(Exception):
    """The message says why, in a player's words."""


class Row(NamedTuple):
    rank: int
    name: str
    sparks: int


class Ranking(NamedTuple):
    rank: int
    board: str
    top: list[Row]


def read_reply(status: int, body: object) -> Ranking:
    match body:
        case {"rank": int(rank), "top": [*top], **rest} if 200 <= status < 300 and rank > 0:
            board = rest.get("board")
            title = _cut(board) if isinstance(board, str) else text.UNTITLED_BOARD
            return Ranking(rank, title, [_row(row) for row in top[:10]])
        case {"error": str(reason)} if 400 <= status < 500:
            raise NotPosted(text.REFUSED.format(reason=_cut(reason)))
    if status == 0:
        raise NotPosted(text.UNREACHABLE)
    if status >= 400:
        raise NotPosted(text.FAILED.format(status=status))
    raise NotPosted(text.NONSENSE)


def _row(data: object) -> Row:
    match data:
        case {"rank": int(rank), "name": str(name), "sparks": int(sparks)}:
            return Row(rank, _cut(name), sparks)
    raise NotPosted(text.NONSENSE)


def _cut(words: str) -> str:
    return words[:_LONGEST_TEXT]
