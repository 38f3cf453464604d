"""Keeps each board in order, and finds a rank or a page without counting the rows above it.

A row's *rung* is a number that sorts it: a byte for the Sparks it lacks, then four for its entry's
id. So more Sparks come first, and then the earlier post. The tallies count the rungs that share
their first one, two, three and four bytes. They form a tree with at most 256 branches at each
step, so any walk through it is short, however long the board and however many rows are tied.
"""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, text

from lantern_clash.leaderboard.stores.sql.schema import standings

SHIFTS = (32, 24, 16, 8)

# Built once: building a statement takes longer than running it.
_HELD = select(standings).filter_by(holder=bindparam("holder"))
_HELD_ON = _HELD.where(standings.c.board.in_(bindparam("boards")))
_REMOVE = standings.delete().filter_by(board=bindparam("board"), rung=bindparam("rung"))
_ROWS_FROM = text(
    "SELECT board, rung, holder, name, sparks FROM standings"
    " WHERE board = :board AND rung >= :start ORDER BY rung LIMIT :count OFFSET :skip"
)
_BRANCHES = text(
    "SELECT prefix, total FROM tallies WHERE board = :board AND shift = :shift"
    " AND prefix BETWEEN :first AND :last ORDER BY prefix"
)
_ADD_TO_TALLY = text(
    "INSERT INTO tallies (board, shift, prefix, total) VALUES (:board, :shift, :prefix, :change)"
    " ON CONFLICT (board, shift, prefix) DO UPDATE SET total = tallies.total + excluded.total"
)
# The rows up to a rung within its own leaf, and at each step the branches that come before its own.
_RUNG = "CAST(:rung AS BIGINT)"
_RANK = text(
    "SELECT (SELECT count(*) FROM standings"
    f" WHERE board = :board AND rung BETWEEN {_RUNG} & ~255 AND {_RUNG})"
    + "".join(
        f" + (SELECT coalesce(sum(total), 0) FROM tallies WHERE board = :board AND shift = {shift}"
        f" AND prefix >= ({_RUNG} >> {shift}) & ~255 AND prefix < {_RUNG} >> {shift})"
        for shift in SHIFTS
    )
)


class Standing(NamedTuple):
    """A name's one row on a board."""

    board: str
    rung: int
    holder: str
    name: str
    sparks: int


def rung_for(sparks: int, entry_id: int) -> int:
    return (255 - sparks) << 32 | entry_id


def held_by(connection: Connection, holder: str, boards: list[str] | None = None) -> list[Standing]:
    query = _HELD if boards is None else _HELD_ON
    rows = connection.execute(query, {"holder": holder, "boards": boards})
    return [Standing(*row) for row in rows]


def add(connection: Connection, rows: list[Standing]) -> None:
    if rows:
        connection.execute(standings.insert(), [row._asdict() for row in rows])
        _tally(connection, rows, +1)


def remove(connection: Connection, rows: list[Standing]) -> None:
    if rows:
        connection.execute(_REMOVE, [row._asdict() for row in rows])
        _tally(connection, rows, -1)


def rank(connection: Connection, row: Standing) -> int:
    return int(connection.execute(_RANK, row._asdict()).scalar_one())


def rows_after(connection: Connection, board: str, skip: int, count: int) -> list[Standing]:
    """Walk down the tree, passing over whole branches, to the rows that follow the first `skip`."""
    start = 0
    for shift in SHIFTS if skip else ():
        step = {
            "board": board,
            "shift": shift,
            "first": start >> shift,
            "last": start >> shift | 255,
        }
        for prefix, total in connection.execute(_BRANCHES, step).all():
            if skip < total:
                start = prefix << shift
                break
            skip -= total
        else:
            return []
    leaf = {"board": board, "start": start, "skip": skip, "count": count}
    return [Standing(*row) for row in connection.execute(_ROWS_FROM, leaf)]


def _tally(connection: Connection, rows: list[Standing], change: int) -> None:
    changes = [
        {"board": row.board, "shift": shift, "prefix": row.rung >> shift, "change": change}
        for row in rows
        for shift in SHIFTS
    ]
    connection.execute(_ADD_TO_TALLY, changes)
