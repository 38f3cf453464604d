"""The tables. `entries` and `blocked` hold the facts; `standings` and `tallies` follow them."""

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

VERSION = 1

tables = MetaData()

version = Table("schema_version", tables, Column("version", Integer, nullable=False))

entries = Table(
    "entries",
    tables,
    Column("id", Integer, primary_key=True),  # Rises with each post, and so breaks ties.
    Column("holder", Text, nullable=False),  # The name, folded.
    Column("name", Text, nullable=False),
    Column("sparks", Integer, nullable=False),
    Column("temper", Text, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("daily", Date),
    Column("posted", DateTime, nullable=False),  # In UTC.
    Column("record", Text, nullable=False),
    Index("entries_by_holder", "holder", "seed"),
    sqlite_autoincrement=True,
)

blocked = Table("blocked", tables, Column("holder", Text, primary_key=True))

standings = Table(
    "standings",
    tables,
    Column("board", Text, primary_key=True),
    Column("rung", BigInteger, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("sparks", Integer, nullable=False),
    UniqueConstraint("holder", "board"),
    sqlite_with_rowid=False,
)

# How many of a board's rungs have `rung >> shift == prefix`.
tallies = Table(
    "tallies",
    tables,
    Column("board", Text, primary_key=True),
    Column("shift", Integer, primary_key=True),
    Column("prefix", BigInteger, primary_key=True),
    Column("total", Integer, nullable=False),
    sqlite_with_rowid=False,
)
