import gc
import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest
from sqlalchemy import Engine, event, make_url, select

from lantern_clash import Record
from lantern_clash.leaderboard.stores import StoreTrouble
from lantern_clash.leaderboard.stores.sql import schema
from lantern_clash.leaderboard.stores.sql.database import Database
from lantern_clash.leaderboard.stores.sql.location import sqlite_url
from tests.leaderboard.support import SqlService, assert_holds_the_sample, duels, idle
from tests.samples import SAMPLES


def run_sql(url: str, script: str) -> None:
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(str(make_url(url).database))) as connection:
            connection.executescript(script)
    else:
        with psycopg.connect(url) as connection:
            connection.execute(script)


def load_sample(url, name):
    sample = SAMPLES / f"{name}-{make_url(url).drivername}.sql"
    run_sql(url, sample.read_text(encoding="utf-8"))


def test_a_database_of_schema_version_1_still_works(url, command):
    load_sample(url, "leaderboard-1")
    service = SqlService(url)
    assert service.rows(daily="2027-02-03") == [("ليلى", 61)]
    assert service.post("Troll.", idle(1)).status_code == 403
    assert service.post("Pell", idle(1)).json()["rank"] == 3
    command("remove", 2, "--database", url)
    assert service.rows(period="all") == [("Оля", 120), ("李雷", 30), ("Pell", 0)]


def test_an_upgrade_keeps_every_real_entry_and_brings_the_new_rules(sqlite, command, tmp_path):
    load_sample(sqlite, "leaderboard-1-played")
    command("export", tmp_path / "before.json", "--database", sqlite)
    service = SqlService(sqlite)
    command("export", tmp_path / "after.json", "--database", sqlite)
    before = json.loads((tmp_path / "before.json").read_bytes())
    after = json.loads((tmp_path / "after.json").read_bytes())
    assert [each.pop("copy", False) for each in after["entries"]].count(True) == 1
    assert before | {"leaderboard": 2} == after
    for file in "before", "after":
        command("import", tmp_path / f"{file}.json", "--data", tmp_path / file)
        assert SqlService(sqlite_url(tmp_path / file)).rows() == service.rows()
    assert len(before["entries"]) == 7
    # A copy that was taken then keeps its row. The look-alike of a blocked name loses its own.
    assert service.names() == ["Pell", "Copycat", "Mail me@pell.example"]
    first = Record.from_dict(before["entries"][0]["record"])
    assert [service.post(name, first).status_code for name in ("Pell", "Third")] == [200, 409]
    command("unblock", "Troll", "--database", sqlite)
    assert {"Troll", "Troll."} < set(service.names())


@pytest.mark.parametrize("version", [2, 3])
def test_a_database_of_a_later_schema_version_still_works(sqlite, version):
    load_sample(sqlite, f"leaderboard-{version}")
    assert_holds_the_sample(SqlService(sqlite))


def test_listing_neither_waits_for_a_writer_nor_upgrades(url, command):
    load_sample(url, "leaderboard-1")
    assert "Оля" in command("list", "--name", "ОЛЯ!", "--database", url)
    with Database(url, "read").reading() as scores:
        assert scores.connection.scalar(select(schema.version)) == 1
    with Database(url).writing():
        assert "李雷" in command("list", "--database", url)


@pytest.fixture
def read_only_sqlite():
    """Root may write anywhere, so as root the test goes on as nobody."""
    with TemporaryDirectory() as folder:
        url, user = sqlite_url(Path(folder)), os.geteuid()
        SqlService(url).post("Pell", idle(1))
        gc.collect()  # Closes the database, as a service that stops would.
        Path(folder, "scores.sqlite").chmod(0o444)
        Path(folder).chmod(0o555)
        os.seteuid(user or 65534)
        try:
            yield url
        finally:
            os.seteuid(user)


def test_a_read_only_file_is_refused_at_the_start_but_can_be_listed(read_only_sqlite):
    with pytest.raises(StoreTrouble, match=r"readonly|unable to open"):
        Database(read_only_sqlite)
    with Database(read_only_sqlite, "read").reading() as scores:
        assert scores.newest_entries(1)[0].name == "Pell"


def test_a_read_only_postgresql_is_refused_at_the_start_but_can_be_listed(postgresql, command):
    SqlService(postgresql).post("Pell", idle(1))
    url = postgresql + "&options=-c%20default_transaction_read_only%3Don"
    assert "read-only" in command("serve", "--port", 0, "--database", url, status=1)
    assert "Pell" in command("list", "--database", url)


def test_sqlite_needs_nothing_newer_than_it_says(sqlite, monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    statements = []

    def note(connection, cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    service = SqlService(sqlite)
    assert (service.post("Pell", idle(1)).status_code, service.remove_newest().status_code) == (
        201,
        200,
    )
    event.remove(Engine, "before_cursor_execute", note)
    assert statements and not [each for each in statements if "RETURNING" in each]
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(StoreTrouble, match=r"needs SQLite 3\.24"):
        Database(sqlite)


def test_a_newer_schema_is_refused_by_a_running_service_and_a_new_one(sql_service) -> None:
    run_sql(sql_service.url, "UPDATE schema_version SET version = 4")
    assert sql_service.post("Pell", duels()[0]).status_code == 503
    with pytest.raises(StoreTrouble, match="schema version 4"):
        SqlService(sql_service.url)


def test_a_newer_file_is_left_untouched(sqlite: str, tmp_path: Path) -> None:
    run_sql(sqlite, "CREATE TABLE schema_version AS SELECT 4 AS version")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StoreTrouble, match="schema version 4"):
        Database(sqlite)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_trouble_half_way_gives_a_503_and_keeps_nothing(
    sql_service, caplog: pytest.LogCaptureFixture
) -> None:
    run_sql(sql_service.url, "ALTER TABLE standings RENAME TO mislaid")
    for reply in sql_service.post("Pell", duels()[0]), sql_service.get(page=2):
        assert reply.status_code == 503
        assert "standings" not in reply.json()["error"]
    assert "standings" in caplog.text
    run_sql(sql_service.url, "ALTER TABLE mislaid RENAME TO standings")
    assert sql_service.post("Pell", duels()[0]).status_code == 201


def test_the_service_outlasts_a_postgresql_that_goes_away(postgresql: str) -> None:
    sql_service = SqlService(postgresql.replace("postgresql://", "postgres://"))
    with psycopg.connect(postgresql, dbname="template1", autocommit=True) as other:
        other.execute("ALTER DATABASE postgres ALLOW_CONNECTIONS false")
        other.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
            " WHERE datname = 'postgres'"
        )
        try:
            assert sql_service.post("Pell", duels()[0]).status_code == 503
        finally:
            other.execute("ALTER DATABASE postgres ALLOW_CONNECTIONS true")
    assert sql_service.post("Pell", duels()[0]).status_code == 201


@pytest.mark.parametrize("url", ["scores.sqlite", "sqlite://", "mysql:///x", "postgres://:x/"])
def test_an_unusable_url_is_refused_with_the_right_form(url: str) -> None:
    with pytest.raises(StoreTrouble, match="postgresql://USER@HOST/NAME"):
        Database(url)


def test_trouble_is_told_without_the_password(tmp_path: Path) -> None:
    with pytest.raises(StoreTrouble, match="Cannot use") as trouble:
        Database(f"postgresql://keeper:hush@/scores?host={tmp_path}&password=hush")
    assert "hush" not in str(trouble.value)


def test_a_missing_driver_is_named(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreTrouble, match=r"\[postgres\] extra"):
        Database(f"postgresql:///scores?host={tmp_path}")


def test_a_file_that_is_no_database_is_refused(sqlite: str, tmp_path: Path) -> None:
    (tmp_path / "scores.sqlite").write_text("Dear diary, " * 20)
    with pytest.raises(StoreTrouble, match="not a database"):
        Database(sqlite)


def test_a_data_folder_may_have_any_name(tmp_path: Path) -> None:
    folder = tmp_path / "Оля's 100%25 scores? #1"
    Database(sqlite_url(folder))
    assert (folder / "scores.sqlite").exists()
