"""The tables. `entries`, `rulings` and `removed` hold the facts; `standings` follows from them.

A name's key is in the column `holder`, as it was released.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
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

VERSION = 3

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
    Column("held", Boolean, nullable=False),
    Column("result_fingerprint", Text, nullable=False),
    Index("entries_by_result", "result_fingerprint"),
    Index("entries_by_holder", "name_key", "seed"),
    Index("entries_by_fingerprint", "fingerprint"),
    Index("entries_by_skeleton", "skeleton"),
    sqlite_autoincrement=True,
)

rulings = Table(
    "rulings",
    tables,
    Column("topic", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
    Column("time", DateTime, nullable=False),
)

removed = Table("removed", tables, Column("fingerprint", Text, primary_key=True))

# The key is a board's order. With Sparks negated, all its columns run the same way.
standings = Table(
    "standings",
    tables,
    Column("board", Text, primary_key=True),
    Column("minus_sparks", Integer, primary_key=True),
    Column("posted", DateTime, primary_key=True),
    Column("entry_id", Integer, primary_key=True),
    Column("holder", Text, key="name_key", nullable=False),
    Column("name", Text, nullable=False),
    Column("held", Boolean, nullable=False),
    UniqueConstraint("name_key", "board"),
    sqlite_with_rowid=False,
)
