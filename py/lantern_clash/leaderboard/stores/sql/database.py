"""Opens SQLite or PostgreSQL and lends out transactions. Their differences end here."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect, make_url, select

from lantern_clash.leaderboard.stores.sql import schema
from lantern_clash.terminal import Refusal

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


class DatabaseTrouble(Refusal):
    """The message is for the owner, not for players."""


class Database:
    def __init__(self, url: str, create: bool = True) -> None:
        """Connect. With `create`, make the file and the tables if there are none."""
        self._engine = _engine_for(url, create)
        weakref.finalize(self, self._engine.dispose)
        self._place = self._engine.url.set(query={})  # A query may hold a password.
        with self._transaction(_BEGIN_WRITING) as connection:
            if not inspect(connection).has_table(schema.version.name):
                if not create:
                    raise DatabaseTrouble(f"There is no leaderboard in {self._place}.")
                schema.tables.create_all(connection, checkfirst=False)
                connection.execute(schema.version.insert().values(version=schema.VERSION))
            _check_version(connection)
        if self._engine.name == "sqlite":
            # This rewrites the file's header, so it waits until the file is known to be ours.
            # SQLite does not wait for a process that is starting too, but that one will do it.
            with self._connection() as connection, suppress(exc.OperationalError):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction(_BEGIN_READING) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._transaction(_BEGIN_WRITING) as connection:
            _check_version(connection)  # A newer release may have started since this one did.
            yield connection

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
            raise DatabaseTrouble(f"Cannot use the database {self._place}: {cause}") from error


def _check_version(connection: Connection) -> None:
    found = connection.scalar(select(schema.version))
    if found != schema.VERSION:
        raise DatabaseTrouble(
            f"The database has schema version {found}, and this release knows only version"
            f" {schema.VERSION}. It was left as it is. Use a newer Lantern Clash."
        )


def _engine_for(text: str, create: bool) -> Engine:
    with suppress(exc.ArgumentError, ValueError):
        url = make_url(text)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return _postgresql_engine(url)
        if url.drivername == "sqlite" and url.database and url.database != ":memory:":
            return _sqlite_engine(Path(url.database), create)
    raise DatabaseTrouble("A database URL is postgresql://USER@HOST/NAME or sqlite:///FILE.")


def _postgresql_engine(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg")
    settings = {"connect_timeout": PATIENCE, "client_encoding": "utf8"}
    try:
        return _create_engine(url, connect_args=settings, pool_pre_ping=True)
    except ImportError:
        raise DatabaseTrouble(
            "PostgreSQL needs its driver: install lantern-clash with the [postgres] extra."
        ) from None


def _sqlite_engine(file: Path, create: bool) -> Engine:
    try:
        if not create and not file.exists():
            raise DatabaseTrouble(f"There is no leaderboard in {file}. Give --data or --database.")
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DatabaseTrouble(f"Cannot keep scores in {file.parent}: {error.strerror}.") from None
    url = URL.create("sqlite", database=str(file))
    engine = _create_engine(url, connect_args={"timeout": PATIENCE})
    event.listen(engine, "connect", lambda new, _: new.execute("PRAGMA synchronous = FULL"))
    return engine
