"""Keeps each board's rows, in the order of their table's key. A rank is a count along that key."""

from typing import Any

from sqlalchemy import BigInteger, Connection, Row, bindparam, func, select, tuple_

from lantern_clash.leaderboard.entries import Standing
from lantern_clash.leaderboard.stores.sql.schema import standings

_KEY = standings.c["minus_sparks", "posted", "entry_id"]
_ON_BOARD = standings.c.board == bindparam("board")

# Built once: building a statement takes longer than running it.
_HELD = select(standings).filter_by(name_key=bindparam("name_key"))
_HELD_ON = _HELD.where(standings.c.board.in_(bindparam("boards")))
_REMOVE = standings.delete().where(_ON_BOARD).filter_by(name_key=bindparam("name_key"))
# Two counts are quicker than one that compares the whole key at every row.
_SPARKS, _POSTED, _ID = (bindparam(column.key, type_=column.type) for column in _KEY)
_COUNT = select(func.count()).where(_ON_BOARD)
_ABOVE = _COUNT.where(standings.c.minus_sparks < _SPARKS)
_TIED = _COUNT.where(
    standings.c.minus_sparks == _SPARKS,
    tuple_(standings.c.posted, standings.c.entry_id) <= tuple_(_POSTED, _ID),
)
_RANK = select(_ABOVE.scalar_subquery() + _TIED.scalar_subquery())
# Rows are skipped in the index alone, which is several times quicker in PostgreSQL.
_KEY_AFTER = (
    select(*_KEY)
    .where(_ON_BOARD)
    .order_by(*_KEY)
    .offset(bindparam("skip", type_=BigInteger))
    .limit(1)
)
_ROWS_AFTER = (
    select(standings)
    .where(_ON_BOARD, tuple_(*_KEY) >= _KEY_AFTER.correlate(None).scalar_subquery())
    .order_by(*_KEY)
    .limit(bindparam("count"))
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


def remove(connection: Connection, rows: list[Standing]) -> None:
    if rows:
        connection.execute(_REMOVE, list(map(_columns, rows)))


def rank(connection: Connection, row: Standing) -> int:
    return int(connection.execute(_RANK, _columns(row)).scalar_one())


def rows_after(connection: Connection, board: str, skip: int, count: int) -> list[Standing]:
    rows = connection.execute(_ROWS_AFTER, {"board": board, "skip": skip, "count": count})
    return list(map(_standing, rows))


def _columns(row: Standing) -> dict[str, Any]:
    return dict(zip(standings.c.keys(), row._replace(sparks=-row.sparks), strict=True))


def _standing(row: Row[*tuple[Any, ...]]) -> Standing:
    board, minus_sparks, *rest = row
    return Standing(board, -minus_sparks, *rest)
