import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

from lantern_clash.leaderboard import moderation
from lantern_clash.leaderboard.stores.sql.database import Database, DatabaseTrouble
from lantern_clash.leaderboard.stores.sql.location import sqlite_url
from tests.leaderboard.support import Arcade, duels, idle
from tests.samples import SAMPLES


def run_sql(url: str, script: str) -> None:
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(str(make_url(url).database))) as connection:
            connection.executescript(script)
    else:
        with psycopg.connect(url) as connection:
            connection.execute(script)


def test_a_database_of_schema_version_1_still_works(url: str) -> None:
    sample = SAMPLES / f"leaderboard-1-{make_url(url).drivername}.sql"
    run_sql(url, sample.read_text(encoding="utf-8"))
    arcade = Arcade(url)
    assert arcade.rows(daily="2027-02-03") == [("ليلى", 61)]
    assert arcade.post("Troll", idle(1)).status_code == 403
    assert arcade.post("Pell", idle(1)).json()["rank"] == 3
    with Database(url).writing() as connection:
        moderation.remove(connection, 2)
    assert arcade.rows(period="all") == [("Оля", 120), ("李雷", 30), ("Pell", 0)]


def test_a_newer_schema_is_refused_by_a_running_service_and_a_new_one(arcade: Arcade) -> None:
    run_sql(arcade.url, "UPDATE schema_version SET version = 2")
    assert arcade.post("Pell", duels()[0]).status_code == 503
    with pytest.raises(DatabaseTrouble, match="schema version 2"):
        Arcade(arcade.url)


def test_a_newer_file_is_left_untouched(sqlite: str, tmp_path: Path) -> None:
    run_sql(sqlite, "CREATE TABLE schema_version AS SELECT 2 AS version")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(DatabaseTrouble, match="schema version 2"):
        Database(sqlite)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_trouble_half_way_gives_a_503_and_keeps_nothing(
    arcade: Arcade, caplog: pytest.LogCaptureFixture
) -> None:
    run_sql(arcade.url, "ALTER TABLE tallies RENAME TO mislaid")
    for reply in arcade.post("Pell", duels()[0]), arcade.get(page=2):
        assert reply.status_code == 503
        assert "tallies" not in reply.json()["error"]
    assert "tallies" in caplog.text
    run_sql(arcade.url, "ALTER TABLE mislaid RENAME TO tallies")
    assert arcade.post("Pell", duels()[0]).status_code == 201


def test_the_service_outlasts_a_postgresql_that_goes_away(postgresql: str) -> None:
    arcade = Arcade(postgresql.replace("postgresql://", "postgres://"))
    with psycopg.connect(postgresql, dbname="template1", autocommit=True) as other:
        other.execute("ALTER DATABASE postgres ALLOW_CONNECTIONS false")
        other.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
            " WHERE datname = 'postgres'"
        )
        try:
            assert arcade.post("Pell", duels()[0]).status_code == 503
        finally:
            other.execute("ALTER DATABASE postgres ALLOW_CONNECTIONS true")
    assert arcade.post("Pell", duels()[0]).status_code == 201


@pytest.mark.parametrize("url", ["scores.sqlite", "sqlite://", "mysql:///x", "postgres://:x/"])
def test_an_unusable_url_is_refused_with_the_right_form(url: str) -> None:
    with pytest.raises(DatabaseTrouble, match="postgresql://USER@HOST/NAME"):
        Database(url)


def test_trouble_is_told_without_the_password(tmp_path: Path) -> None:
    with pytest.raises(DatabaseTrouble, match="Cannot use") as trouble:
        Database(f"postgresql://keeper:hush@/scores?host={tmp_path}&password=hush")
    assert "hush" not in str(trouble.value)


def test_a_missing_driver_is_named(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(DatabaseTrouble, match=r"\[postgres\] extra"):
        Database(f"postgresql:///scores?host={tmp_path}")


def test_a_file_that_is_no_database_is_refused(sqlite: str, tmp_path: Path) -> None:
    (tmp_path / "scores.sqlite").write_text("Dear diary, " * 20)
    with pytest.raises(DatabaseTrouble, match="not a database"):
        Database(sqlite)


def test_a_data_folder_may_have_any_name(tmp_path: Path) -> None:
    folder = tmp_path / "Оля's 100%25 scores? #1"
    Database(sqlite_url(folder))
    assert (folder / "scores.sqlite").exists()
