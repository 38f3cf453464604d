import subprocess
import sys
from pathlib import Path

import pytest

from lantern_clash.cli import main, parse
from lantern_clash.leaderboard.commands import DATABASE_VARIABLE, database_url
from lantern_clash.leaderboard.stores.sql.database import Database, describe
from lantern_clash.leaderboard.stores.sql.location import default_data_dir, sqlite_url
from lantern_clash.leaderboard.stores.sql.schema import entries
from tests.leaderboard.support import SqlService, duels, idle


@pytest.fixture
def owner(url, command, monkeypatch):
    monkeypatch.setenv(DATABASE_VARIABLE, url)
    return command


def test_the_owner_lists_the_newest_entries(sql_service, owner):
    assert owner("list").startswith("No entries.\n")
    for seed, name in enumerate(["Оля", "李雷", "Pell"]):
        sql_service.post(name, idle(seed))
    rows = [line.split() for line in owner("list", "--count", "2").splitlines()[1:-1]]
    alike = ["2027-02-03", "12:00", "dusk", "0"]
    assert rows == [["3", *alike, "Pell"], ["2", *alike, "李雷"]]
    assert owner("list", "--name", "ОЛЯ").splitlines()[1].endswith("Оля")


def test_one_wrong_id_removes_nothing(sql_service, owner):
    sql_service.post("Pell", duels()[0])
    assert "no entry 9" in owner("remove", "1", "9", status=1)
    assert sql_service.rows()


def test_each_action_names_its_database_and_says_what_it_changed(sql_service, owner):
    sql_service.post("Troll", idle(1))
    for words, said in [
        ("block Trlol", "Nobody has posted under that name"),
        ("block troll", "Entries hidden: 1"),
        ("block TROLL", "Already blocked"),
        ("list", "Blocked: troll"),
        ("unblock Troll", "Entries restored: 1"),
        ("remove 1", "Removed 1  2027-02-03 12:00"),
    ]:
        printed = owner(*words.split())
        assert said in printed and f"Database: {describe(sql_service.url)}\n" in printed
    assert "not blocked" in owner("unblock", "Troll", status=1)


def test_a_block_names_who_else_it_hides_and_they_can_be_spared(sql_service, owner):
    sql_service.post("Ian", idle(1))
    assert "--spare: Ian" in owner("block", "Lan") and not sql_service.names()
    owner("block", "Lan", "--spare", "Ian")
    assert sql_service.names() == ["Ian"]


@pytest.mark.parametrize("options", [[], ["--data", "scores"], ["--database", "sqlite:///a.db"]])
@pytest.mark.parametrize("variable", ["", "postgresql://keeper@/scores"])
def test_every_command_finds_the_same_database(options, variable, monkeypatch):
    monkeypatch.setenv(DATABASE_VARIABLE, variable)
    commands = "serve", "leaderboard serve", "leaderboard remove 1", "leaderboard export x"
    [found] = {database_url(parse([*each.split(), *options])) for each in commands}
    assert (found == variable) == (bool(variable) and not options)


def test_a_name_edited_into_the_database_cannot_steer_the_terminal(sql_service, owner) -> None:
    sql_service.post("Pell", duels()[0])
    with Database(sql_service.url).writing() as scores:
        scores.connection.execute(entries.update().values(name="\x1b[2J\u202e\n"))
    assert "\\x1b[2J\\u202e\\n\n" in owner("list")


def test_moderating_never_makes_a_new_leaderboard(owner) -> None:
    assert "There is no leaderboard" in owner("block", "Troll", status=1)


def test_the_games_own_file_is_the_default(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.delenv(DATABASE_VARIABLE, raising=False)
    for variable in "HOME", "XDG_DATA_HOME", "LOCALAPPDATA":
        monkeypatch.setenv(variable, str(tmp_path))
    SqlService(sqlite_url(default_data_dir())).post("Pell", duels()[0])
    main(["leaderboard", "list"])
    assert "Pell" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("platform", "variables", "home"),
    [
        ("linux", {}, ".local/share"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "relative"),
        ("darwin", {"XDG_DATA_HOME": "/elsewhere"}, "Library/Application Support"),
        ("win32", {"LOCALAPPDATA": "Local"}, "Local"),
    ],
)
def test_the_folder_of_version_1_is_still_found(tmp_path, monkeypatch, platform, variables, home):
    Database(sqlite_url(tmp_path / home / "lantern-clash"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    for variable, value in {"HOME": str(tmp_path), **variables}.items():
        monkeypatch.setenv(variable, value)
    monkeypatch.setattr(sys, "platform", platform)
    assert default_data_dir().resolve() == tmp_path / home / "lantern-clash"


def test_other_commands_do_not_wait_for_the_services_libraries() -> None:
    script = "import sys, lantern_clash.leaderboard.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"sqlalchemy", "starlette", "uvicorn"} & set(loaded)
