"""Keeps each board in order, and finds a rank or a page without counting the rows above it.

A row's sort key is `Standing.order` as one number: a byte for 255 less its Sparks, then four for
its entry's id. The tallies count the keys that share their first one, two, three and four bytes.
They form a tree with at most 256 branches at each step, so any walk through it is short, however
long the board and however many rows are tied.
"""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, select, text

from lantern_clash.leaderboard.entries import Standing
from lantern_clash.leaderboard.stores.sql.schema import standings

SHIFTS = (32, 24, 16, 8)
_ID_BITS = 32

# Built once: building a statement takes longer than running it.
_HELD = select(standings).filter_by(name_key=bindparam("name_key"))
_HELD_ON = _HELD.where(standings.c.board.in_(bindparam("boards")))
_REMOVE = standings.delete().filter_by(board=bindparam("board"), sort_key=bindparam("sort_key"))
_ROWS_FROM = (
    select(standings)
    .where(standings.c.board == bindparam("board"), standings.c.sort_key >= bindparam("start"))
    .order_by(standings.c.sort_key)
    .limit(bindparam("count"))
    .offset(bindparam("skip"))
)
_BRANCHES = text(
    "SELECT prefix, total FROM tallies WHERE board = :board AND shift = :shift"
    " AND prefix BETWEEN :first AND :last ORDER BY prefix"
)
_ADD_TO_TALLY = text(
    "INSERT INTO tallies (board, shift, prefix, total) VALUES (:board, :shift, :prefix, :change)"
    " ON CONFLICT (board, shift, prefix) DO UPDATE SET total = tallies.total + excluded.total"
)
# The rows up to a key within its own leaf, and at each step the branches that come before its own.
_KEY = "CAST(:sort_key AS BIGINT)"
_RANK = text(
    "SELECT (SELECT count(*) FROM standings"
    f" WHERE board = :board AND rung BETWEEN {_KEY} & ~255 AND {_KEY})"
    + "".join(
        f" + (SELECT coalesce(sum(total), 0) FROM tallies WHERE board = :board AND shift = {shift}"
        f" AND prefix >= ({_KEY} >> {shift}) & ~255 AND prefix < {_KEY} >> {shift})"
        for shift in SHIFTS
    )
)


def held_by(
    connection: Connection, name_key: str, boards: list[str] | None = None
) -> list[Standing]:
    query = _HELD if boards is None else _HELD_ON
    rows = connection.execute(query, {"name_key": name_key, "boards": boards})
    return list(map(_standing, rows))


def add(connection: Connection, rows: list[Standing]) -> None:
    if rows:
        connection.execute(standings.insert(), list(map(_columns, rows)))
        _tally(connection, rows, +1)


def remove(connection: Connection, rows: list[Standing]) -> None:
    if rows:
        connection.execute(_REMOVE, list(map(_columns, rows)))
        _tally(connection, rows, -1)


def rank(connection: Connection, row: Standing) -> int:
    return int(connection.execute(_RANK, _columns(row)).scalar_one())


def rows_after(connection: Connection, board: str, skip: int, count: int) -> list[Standing]:
    """Walk down the tree, passing over whole branches, to the rows that follow the first `skip`."""
    start = 0
    for shift in SHIFTS if skip else ():
        first = start >> shift
        step = {"board": board, "shift": shift, "first": first, "last": first | 255}
        for prefix, total in connection.execute(_BRANCHES, step).all():
            if skip < total:
                start = prefix << shift
                break
            skip -= total
        else:
            return []
    leaf = {"board": board, "start": start, "skip": skip, "count": count}
    return list(map(_standing, connection.execute(_ROWS_FROM, leaf)))


def sort_key(row: Standing) -> int:
    negated_sparks, entry_id = row.order()
    return (255 + negated_sparks) << _ID_BITS | entry_id


def _columns(row: Standing) -> dict[str, Any]:
    return row._asdict() | {"sort_key": sort_key(row)}


def _standing(row: Row[*tuple[Any, ...]]) -> Standing:
    board, key, name_key, name, sparks = row
    return Standing(board, key % 2**_ID_BITS, name_key, name, sparks)


def _tally(connection: Connection, rows: list[Standing], change: int) -> None:
    changes = [
        {"board": row.board, "shift": shift, "prefix": sort_key(row) >> shift, "change": change}
        for row in rows
        for shift in SHIFTS
    ]
    connection.execute(_ADD_TO_TALLY, changes)
