"""Which posts get a row, and what the poster and a reader are told."""

from collections.abc import Iterable
from typing import NamedTuple

from lantern_clash.leaderboard.boards import PAGE_SIZE, Board
from lantern_clash.leaderboard.entries import Entry, Posted, Standing
from lantern_clash.leaderboard.stores import Scores

NEIGHBOURS = 2  # On each side of a row that is not on the first page.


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


def boards_won(entry: Entry, held: Iterable[Standing]) -> list[Standing]:
    """The rows that an entry takes, given those that its name holds from earlier posts.

    A name's row has its most Sparks; on a daily board, its first post.
    """
    kept = {row.board for row in held if entry.daily or row.sparks >= entry.sparks}
    return [
        Standing(key, entry.id, entry.name_key, entry.name, entry.sparks)
        for key in (board.key for board in entry.boards)
        if key not in kept
    ]


def standings_from(entries: Iterable[Entry]) -> list[Standing]:
    """The rows of one name, from its entries in the order that they were posted."""
    held: dict[str, Standing] = {}
    for entry in entries:
        held |= {row.board: row for row in boards_won(entry, held.values())}
    return list(held.values())


def admit(scores: Scores, post: Posted) -> Posted | None:
    """The change to make, None for a repeated post, or the reason why it gets no row.

    A post that would get no row is not kept, so its player can still post it under another name.
    """
    entry = post.entry
    if _earlier_entry(scores, entry):
        return None
    held = scores.standings_of(entry.name_key, entry.boards)
    if not boards_won(entry, held):
        raise _name_taken(entry, held)
    return post


def receipt(scores: Scores, post: Posted) -> Receipt:
    """Where an admitted post stands now. It may have been outdone or removed since."""
    entry = _earlier_entry(scores, post.entry)
    assert entry
    held = scores.standings_of(entry.name_key, entry.boards)
    own = {row.board: row for row in held if row.entry_id == entry.id}
    board = next((board for board in entry.boards if board.key in own), None)
    if not board:
        raise _name_taken(entry, held)
    rank = scores.rank(own[board.key])
    around = []
    if rank > PAGE_SIZE:
        around = read_rows(scores, board, rank - 1 - NEIGHBOURS, 2 * NEIGHBOURS + 1)
    return Receipt(board, rank, read_rows(scores, board, 0, PAGE_SIZE), around)


def read_rows(scores: Scores, board: Board, skip: int, count: int) -> list[Row]:
    ranked = enumerate(scores.standings(board, skip, count), skip + 1)
    return [Row(rank, row.name, row.sparks) for rank, row in ranked]


def _earlier_entry(scores: Scores, entry: Entry) -> Entry | None:
    """The same name's entry for the same result. Raises if the post can never be on a board."""
    if scores.is_blocked(entry.name_key):
        raise BlockedName("That name cannot be used here. Please choose another.")
    first = scores.entry_with(entry.fingerprint)
    if first and first.name_key == entry.name_key:
        return first
    for earlier in scores.entries_of(entry.name_key, entry.seed):
        if (earlier.result_fingerprint, earlier.daily) == (entry.result_fingerprint, entry.daily):
            return earlier
    if scores.was_removed(entry.fingerprint) or scores.was_removed(entry.result_fingerprint):
        raise DuelTaken("This duel was taken off the leaderboard, and cannot be posted again.")
    if first:
        raise DuelTaken("This very duel is already on the leaderboard, under another name.")
    return None


def _name_taken(entry: Entry, held: list[Standing]) -> NameTaken:
    if entry.daily:
        return NameTaken(
            "This name has already posted that day’s duel, and only its first post counts."
            " If that was somebody else, choose another name."
        )
    return NameTaken(
        f"This name already has a score of {min(row.sparks for row in held)} on the board, and"
        " only its best is shown. If that was somebody else, choose another name."
    )
