"""Reads the leaderboard's answer to a post. It may be anybody's server, so nothing is assumed."""

from typing import NamedTuple

LARGEST_REPLY = 65_536
NONSENSE = "The leaderboard’s answer made no sense."

_LONGEST_TEXT = 300


class NotPosted(Exception):
    """The message says why, in a player's words."""


class Row(NamedTuple):
    rank: int
    name: str
    sparks: int


class Standing(NamedTuple):
    rank: int
    board: str
    top: list[Row]


def read_reply(status: int, body: object) -> Standing:
    match body:
        case {"rank": int(rank), "top": [*top], **rest} if 200 <= status < 300 and rank > 0:
            board = rest.get("board")
            title = _text(board) if isinstance(board, str) else "The leaderboard"
            return Standing(rank, title, [_row(row) for row in top[:10]])
        case {"error": str(reason)} if 400 <= status < 500:
            raise NotPosted(f"The leaderboard refused the post. {_text(reason)}")
    if status == 0:
        raise NotPosted("The leaderboard could not be reached.")
    if status >= 400:
        raise NotPosted(f"The leaderboard could not take the post (error {status}).")
    raise NotPosted(NONSENSE)


def _row(data: object) -> Row:
    match data:
        case {"rank": int(rank), "name": str(name), "sparks": int(sparks)}:
            return Row(rank, _text(name), sparks)
    raise NotPosted(NONSENSE)


def _text(text: str) -> str:
    return text[:_LONGEST_TEXT]
