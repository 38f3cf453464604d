"""Enters a checked post, seats it on its boards, and reads the boards back."""

from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from lantern_clash.leaderboard.boards import Board, boards_for
from lantern_clash.leaderboard.posts import Post
from lantern_clash.leaderboard.stores.sql import ranks
from lantern_clash.leaderboard.stores.sql.ranks import Standing
from lantern_clash.leaderboard.stores.sql.schema import blocked, entries
from lantern_clash.names import fold_name

PAGE_SIZE = 10


class BlockedName(Exception):
    """The owner has blocked this name."""


class Entry(NamedTuple):
    """A row of `schema.entries`."""

    id: int
    holder: str
    name: str
    sparks: int
    temper: str
    seed: int
    daily: date | None
    posted: datetime
    record: str

    @property
    def boards(self) -> list[Board]:
        return boards_for(self.temper, self.daily, self.posted.date())


class Page(NamedTuple):
    entries: list[dict[str, int | str]]
    more: bool


class Receipt(NamedTuple):
    is_new: bool
    board: Board
    rank: int
    top: Page


def enter(connection: Connection, post: Post, sparks: int, now: datetime) -> Receipt:
    holder, record = fold_name(post.name), post.record
    if is_blocked(connection, holder):
        raise BlockedName("That name cannot be used here. Please choose another.")
    # The moves are left out, or swapping two of them would make an old duel count as a new one.
    feat = {
        "holder": holder,
        "seed": record.seed,
        "temper": record.temper,
        "daily": record.daily,
        "sparks": sparks,
    }
    earlier = connection.execute(select(entries).filter_by(**feat)).first()
    if earlier:
        entry = Entry(*earlier)
    else:
        details = {"name": post.name, "posted": now, "record": record.to_json()}
        insert = entries.insert().values(feat | details).returning(entries)
        entry = Entry._make(connection.execute(insert).one())
        seat(connection, entry)
    board = entry.boards[0]
    [row] = ranks.held_by(connection, holder, [board.key])
    return Receipt(not earlier, board, ranks.rank(connection, row), read_page(connection, board, 1))


def seat(connection: Connection, entry: Entry) -> None:
    """A name's row holds its most Sparks; on a daily board, its first post."""
    boards = [board.key for board in entry.boards]
    rung = ranks.rung_for(entry.sparks, entry.id)
    held = ranks.held_by(connection, entry.holder, boards)
    kept = {row.board for row in held if entry.daily or row.rung < rung}
    won = [board for board in boards if board not in kept]
    ranks.remove(connection, [row for row in held if row.board in won])
    ranks.add(connection, [Standing(b, rung, entry.holder, entry.name, entry.sparks) for b in won])


def read_page(connection: Connection, board: Board, number: int) -> Page:
    skip = (number - 1) * PAGE_SIZE
    rows = ranks.rows_after(connection, board.key, skip, PAGE_SIZE + 1)
    ranked = enumerate(rows[:PAGE_SIZE], skip + 1)
    return Page(
        [{"rank": rank, "name": row.name, "sparks": row.sparks} for rank, row in ranked],
        more=len(rows) > PAGE_SIZE,
    )


def is_blocked(connection: Connection, holder: str) -> bool:
    return connection.scalar(select(blocked).filter_by(holder=holder)) is not None
