"""Which posts get a row, and what the poster and a reader are told."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Any, NamedTuple

from lantern_clash.leaderboard import approval, moderation
from lantern_clash.leaderboard.boards import PAGE_SIZE, Board
from lantern_clash.leaderboard.entries import Change, Entry, Posted, Standing
from lantern_clash.leaderboard.stores import Scores
from lantern_clash.phrases import Phrase

NEIGHBOURS = 2  # On each side of a row that is not on the first page.

_BLOCKED = Phrase("That name cannot be used here. Please choose another.", code="name-blocked")
_HAS_POSTED = Phrase(
    "This name has already posted that day’s duel, and only its first post counts."
    " If that was somebody else, choose another name.",
    code="name-taken-daily",
)
_HAS_A_SCORE = Phrase(
    "This name already has a score of {score} on the board, and only its best is shown."
    " If that was somebody else, choose another name.",
    code="name-taken",
)
_REMOVED = Phrase(
    "This duel was taken off the leaderboard, and cannot be posted again.", code="duel-removed"
)
_COPIED = Phrase(
    "This very duel is already on the leaderboard, under another name.", code="duel-taken"
)


class BlockedName(Exception):
    """The owner has blocked this name, or one that looks like it."""


class NameTaken(Exception):
    """The name has a row that this post would not replace. Under another name it would get one."""


class DuelTaken(Exception):
    """The duel was posted under another name, or was removed."""


class Row(NamedTuple):
    rank: int
    name: str
    sparks: int


class Receipt(NamedTuple):
    board: Board
    rank: int
    top: list[Row]
    around: list[Row]  # The poster's row and its neighbours, unless it is in `top`.
    shown_as: str  # The name on the poster's row.


def boards_won(entry: Entry, held: Iterable[Standing]) -> list[Standing]:
    """The rows that an entry takes, given those that its name holds from other posts.

    A name's row has its most Sparks; on a daily board, its first post.
    """

    def merit(post: Entry | Standing) -> tuple[int, datetime]:
        return 0 if entry.daily else -post.sparks, post.posted

    kept = {row.board for row in held if merit(row) <= merit(entry)}
    return [
        Standing(key, entry.sparks, entry.posted, entry.id, entry.name_key, entry.name, entry.held)
        for key in (board.key for board in entry.boards)
        if key not in kept
    ]


def standings_from(entries: Iterable[Entry]) -> list[Standing]:
    """The rows of one name, from its entries in the order of their ids."""
    held: dict[str, Standing] = {}
    for entry in entries:
        held |= {row.board: row for row in boards_won(entry, held.values())}
    return list(held.values())


def admit(scores: Scores, post: Posted) -> list[Change]:
    """The change to make, none for a repeated post, or the reason why it gets no row.

    A post that would get no row is not kept, so its player can still post it under another name.
    """
    entry = post.entry
    if _earlier_entry(scores, entry):
        return []
    held = scores.standings_of(entry.name_key, entry.boards)
    if not boards_won(entry, held):
        raise _name_taken(entry, held)
    return [post]


def receipt(scores: Scores, post: Posted, default_names: str) -> Receipt:
    """Where an admitted post stands now. It may have been outdone or removed since."""
    entry = _earlier_entry(scores, post.entry)
    assert entry
    held = scores.standings_of(entry.name_key, entry.boards)
    own = {row.board: row for row in held if row.entry_id == entry.id}
    board = next((board for board in entry.boards if board.key in own), None)
    if not board:
        raise _name_taken(entry, held)
    rank = scores.rank(own[board.key])
    top, around = read_rows(scores, board, 0, PAGE_SIZE, default_names), []
    if rank > PAGE_SIZE:
        around = read_rows(scores, board, rank - 1 - NEIGHBOURS, 2 * NEIGHBOURS + 1, default_names)
    shown_as = next(row.name for row in top + around if row.rank == rank)
    return Receipt(board, rank, top, around, shown_as)


def read_page(
    scores: Scores, board: Board, page: int, default_names: str, today: date
) -> dict[str, Any]:
    """The reply to a read."""
    rows = read_rows(scores, board, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1, default_names)
    return {
        **board.heading(today),
        "page": page,
        "more": len(rows) > PAGE_SIZE,
        "entries": as_json(rows[:PAGE_SIZE]),
    }


def as_json(rows: list[Row]) -> list[dict[str, Any]]:
    return [{"rank": rank, "name": name, "sparks": sparks} for rank, name, sparks in rows]


def read_rows(scores: Scores, board: Board, skip: int, count: int, default_names: str) -> list[Row]:
    """As the public sees them."""
    rows = scores.standings(board, skip, count)
    named = zip(rows, approval.shown_names(scores, rows, default_names), strict=True)
    return [Row(rank, name, row.sparks) for rank, (row, name) in enumerate(named, skip + 1)]


def _earlier_entry(scores: Scores, entry: Entry) -> Entry | None:
    """The same name's entry for the same result. Raises if the post can never be on a board."""
    if moderation.blocked_among(scores, [entry.name_key]):
        raise BlockedName(_BLOCKED())
    first = scores.entry_with(entry.fingerprint)
    if first and first.name_key == entry.name_key:
        return first
    for earlier in scores.entries_of(entry.name_key, entry.seed):
        if (earlier.result_fingerprint, earlier.daily) == (entry.result_fingerprint, entry.daily):
            return earlier
    if scores.was_removed(entry.fingerprint) or scores.was_removed(entry.result_fingerprint):
        raise DuelTaken(_REMOVED())
    if first:
        raise DuelTaken(_COPIED())
    return None


def _name_taken(entry: Entry, held: list[Standing]) -> NameTaken:
    if entry.daily:
        return NameTaken(_HAS_POSTED())
    return NameTaken(_HAS_A_SCORE(score=min(row.sparks for row in held)))
