"""Opens SQLite or PostgreSQL and lends out transactions. Their differences end here."""

import os
import sqlite3
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Literal, TypeAlias

from anyio import to_thread
from sqlalchemy import URL, Connection, Engine, create_engine, exc, inspect, make_url, select

from lantern_clash.leaderboard.entries import Change, Entry
from lantern_clash.leaderboard.stores import Scores, StoreTrouble, T
from lantern_clash.leaderboard.stores.sql import migrations, schema
from lantern_clash.leaderboard.stores.sql.scores import SqlScores

Access: TypeAlias = Literal["read", "write", "create"]

PATIENCE = 5  # Seconds to wait for a connection or a lock.

# A reader sees one moment throughout. Writers take turns, across all workers, so that each can
# look before it writes. PostgreSQL's lock needs a number; any will do.
_BEGIN_READING = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}
_BEGIN_WRITING = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": "BEGIN ISOLATION LEVEL READ COMMITTED;"
    f" SET LOCAL lock_timeout = '{PATIENCE}s'; SELECT pg_advisory_xact_lock(192)",
}
# AUTOCOMMIT stops the drivers from beginning transactions in their own ways.
_create_engine = partial(create_engine, isolation_level="AUTOCOMMIT", pool_timeout=PATIENCE)


class Database:
    """A `Store`. The commands use its transactions directly."""

    capacity: int | None = None

    def __init__(self, url: str, access: Access = "create") -> None:
        """Only "create" makes a new leaderboard. Only "read" leaves an older one as it is."""
        self._engine = _engine_for(url, access)
        weakref.finalize(self, self._engine.dispose)
        self.name = describe(url)
        with self._transaction(
            _BEGIN_READING if access == "read" else _BEGIN_WRITING
        ) as connection:
            if not inspect(connection).has_table(schema.version.name):
                if access != "create":
                    raise StoreTrouble(f"There is no leaderboard in {self.name}.")
                schema.tables.create_all(connection, checkfirst=False)
                connection.execute(schema.version.insert().values(version=schema.VERSION))
            self.version = _version(connection)
            if access != "read":
                # A database that cannot be written fails here, and not at the first post.
                connection.execute(schema.version.update().values(version=schema.version.c.version))
                if self.version < schema.VERSION:
                    migrations.upgrade(connection, self.version)
                    self.version = schema.VERSION
        if self._engine.name == "sqlite" and access == "create":
            # This rewrites the file's header, so it waits until the file is known to be ours.
            # SQLite does not wait for a process that is starting too, but that one will do it.
            with self._connection() as connection, suppress(exc.OperationalError):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()

    async def read(self, look: Callable[[Scores], T]) -> T:
        return await to_thread.run_sync(self._read, look)

    async def write(
        self, decide: Callable[[Scores], list[Change]], look: Callable[[Scores], T]
    ) -> tuple[bool, T]:
        def in_one_transaction() -> tuple[bool, T]:
            with self.writing() as scores:
                changes = decide(scores)
                scores.apply(*changes)
                return bool(changes), look(scores)

        return await to_thread.run_sync(in_one_transaction)

    async def repair(self) -> None:
        """A transaction that fails leaves nothing undone. But SQLite's log keeps removed names."""

        def empty_the_log() -> None:
            with self._connection() as connection:
                _version(connection)  # SQLite opens its log only at a connection's first read.
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()

        if self._engine.name == "sqlite":
            await to_thread.run_sync(empty_the_log)

    async def records(self, entries: list[Entry]) -> dict[int, str]:
        return await to_thread.run_sync(self._read, lambda scores: scores.records(entries))

    @contextmanager
    def reading(self) -> Iterator[SqlScores]:
        with self._transaction(_BEGIN_READING) as connection:
            if self.version < schema.VERSION:
                yield migrations.EarlierScores(connection, self.version)
            else:
                yield SqlScores(connection)

    @contextmanager
    def writing(self) -> Iterator[SqlScores]:
        with self._transaction(_BEGIN_WRITING) as connection:
            _version(connection)  # A newer release may have started since this one did.
            yield SqlScores(connection)

    def _read(self, look: Callable[[SqlScores], T]) -> T:
        with self.reading() as scores:
            return look(scores)

    @contextmanager
    def _transaction(self, begin: dict[str, str]) -> Iterator[Connection]:
        with self._connection() as connection:
            connection.exec_driver_sql(begin[self._engine.name])
            yield connection
            connection.commit()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = getattr(error, "orig", error)
            raise StoreTrouble(f"Cannot use the database {self.name}: {cause}") from error


def describe(url: str) -> str:
    """The file's path, or the URL without its password."""
    parsed = _parse(url)
    if parsed.drivername == "sqlite":
        return str(Path(str(parsed.database)).resolve())
    return str(parsed.set(query={}))  # A query may hold a password too.


def _version(connection: Connection) -> int:
    found = connection.scalar(select(schema.version)) or 0
    if found not in range(1, schema.VERSION + 1):
        raise StoreTrouble(
            f"The database has schema version {found}, and this release knows only up to version"
            f" {schema.VERSION}. It was left as it is. Use a newer Lantern Clash."
        )
    return int(found)


def _parse(text: str) -> URL:
    with suppress(exc.ArgumentError, ValueError):
        url = make_url(text)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url
        if url.drivername == "sqlite" and url.database and url.database != ":memory:":
            return url
    raise StoreTrouble("A database URL is postgresql://USER@HOST/NAME or sqlite:///FILE.")


def _engine_for(text: str, access: Access) -> Engine:
    url = _parse(text)
    if url.drivername == "sqlite":
        return _sqlite_engine(Path(str(url.database)).resolve(), access)
    return _postgresql_engine(url)


def _postgresql_engine(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg")
    settings = {"connect_timeout": PATIENCE, "client_encoding": "utf8"}
    try:
        return _create_engine(url, connect_args=settings, pool_pre_ping=True)
    except ImportError:
        raise StoreTrouble(
            "PostgreSQL needs its driver: install lantern-clash with the [postgres] extra."
        ) from None


def _sqlite_engine(file: Path, access: Access) -> Engine:
    if sqlite3.sqlite_version_info < (3, 24):
        raise StoreTrouble(f"The leaderboard needs SQLite 3.24, not {sqlite3.sqlite_version}.")
    try:
        if access != "create" and not file.exists():
            raise StoreTrouble(f"There is no leaderboard in {file}. Give --data or --database.")
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreTrouble(f"Cannot keep scores in {file.parent}: {error.strerror}.") from None

    address = file.as_uri()
    # Even a reader makes a log beside the file. Where it cannot, and none is there, none is needed.
    if access == "read" and not _may_write(file.parent) and not Path(f"{file}-wal").exists():
        address += "?immutable=1"

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(address, PATIENCE, check_same_thread=False, uri=True)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")  # Or a removed name stays in a free page.
        return connection

    return _create_engine(URL.create("sqlite", database=str(file)), creator=connect)


def _may_write(folder: Path) -> bool:
    return os.access(folder, os.W_OK, effective_ids=os.access in os.supports_effective_ids)
