"""The tables. `entries`, `blocked` and `removed` hold the facts; the others follow from them.

Two columns keep the names that they were released with: `holder` and `rung`.
"""

from sqlalchemy import (
    BigInteger,
    Column,
    Date,
    DateTime,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

VERSION = 2

tables = MetaData()

version = Table("schema_version", tables, Column("version", Integer, nullable=False))

entries = Table(
    "entries",
    tables,
    Column("id", Integer, primary_key=True),
    Column("holder", Text, key="name_key", nullable=False),
    Column("name", Text, nullable=False),
    Column("sparks", Integer, nullable=False),
    Column("temper", Text, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("daily", Date),
    Column("posted", DateTime, nullable=False),
    Column("record", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("skeleton", Text, nullable=False),
    Index("entries_by_holder", "name_key", "seed"),
    Index("entries_by_fingerprint", "fingerprint"),
    Index("entries_by_skeleton", "skeleton"),
    sqlite_autoincrement=True,
)

blocked = Table(
    "blocked",
    tables,
    Column("holder", Text, key="name_key", primary_key=True),
    Column("skeleton", Text, nullable=False),
    Index("blocked_by_skeleton", "skeleton"),
)

removed = Table("removed", tables, Column("fingerprint", Text, primary_key=True))

standings = Table(
    "standings",
    tables,
    Column("board", Text, primary_key=True),
    Column("rung", BigInteger, key="sort_key", primary_key=True),
    Column("holder", Text, key="name_key", nullable=False),
    Column("name", Text, nullable=False),
    Column("sparks", Integer, nullable=False),
    UniqueConstraint("name_key", "board"),
    sqlite_with_rowid=False,
)

# How many of a board's rows have `sort_key >> shift == prefix`.
tallies = Table(
    "tallies",
    tables,
    Column("board", Text, primary_key=True),
    Column("shift", Integer, primary_key=True),
    Column("prefix", BigInteger, primary_key=True),
    Column("total", Integer, nullable=False),
    sqlite_with_rowid=False,
)
