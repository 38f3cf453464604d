"""Empty databases. A test that takes `url` or `arcade` runs on SQLite and on PostgreSQL."""

from collections.abc import Iterator
from pathlib import Path

import psycopg
import pytest

from lantern_clash.lab.rigs.services import private_postgresql
from lantern_clash.leaderboard.stores.sql.location import sqlite_url
from tests.leaderboard.support import Arcade


@pytest.fixture(scope="session")
def cluster() -> Iterator[str]:
    with private_postgresql() as url:
        yield url


@pytest.fixture
def postgresql(cluster: str) -> str:
    with psycopg.connect(cluster, autocommit=True) as connection:
        connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE backend_type = 'client backend' AND pid != pg_backend_pid()"
        )
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return cluster


@pytest.fixture
def sqlite(tmp_path: Path) -> str:
    return sqlite_url(tmp_path)


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request: pytest.FixtureRequest) -> str:
    return str(request.getfixturevalue(request.param))


@pytest.fixture
def arcade(url: str) -> Arcade:
    return Arcade(url)


@pytest.fixture
def gate(sqlite: str) -> Arcade:
    """For what is settled before any database is asked."""
    return Arcade(sqlite)
