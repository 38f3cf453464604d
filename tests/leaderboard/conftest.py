"""Empty leaderboards: `url` and `sql_service` on both databases, `service` on the Function too."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import psycopg
import pytest

from lantern_clash.cli import main
from lantern_clash.lab.rigs.netlify import deployed
from lantern_clash.lab.rigs.services import private_postgresql
from lantern_clash.leaderboard.stores.sql.location import sqlite_url
from tests.leaderboard.support import ARCADE, SECRET, FunctionService, SqlService, build_for_netlify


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
def sql_service(url):
    return SqlService(url)


@pytest.fixture
def sqlite_service(sqlite):
    """For what is settled before any store is asked."""
    return SqlService(sqlite)


@pytest.fixture(scope="session")
def deploy(tmp_path_factory):
    project = tmp_path_factory.mktemp("netlify")
    build_for_netlify(project, "--arcade-origins", ARCADE)
    with deployed(project, LANTERN_CLASH_OWNER_SECRET=SECRET) as running:
        yield running


@pytest.fixture(scope="session")
def instance(deploy):
    with deploy.instance() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql", "function"])
def new_service(request):
    if request.param == "function":
        return partial(FunctionService, request.getfixturevalue("instance"))
    return partial(SqlService, request.getfixturevalue(request.param))


@pytest.fixture
def service(new_service):
    return new_service()


@pytest.fixture
def command(capsys):
    """Runs `lantern-clash leaderboard ...`, and gives what it printed."""

    def run(*words, status=0):
        capsys.readouterr()
        assert main(["leaderboard", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    return run
