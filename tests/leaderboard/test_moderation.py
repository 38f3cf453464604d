import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

from lantern_clash.cli import main
from lantern_clash.leaderboard.commands import DATABASE_VARIABLE
from lantern_clash.leaderboard.stores.sql.database import Database
from lantern_clash.leaderboard.stores.sql.location import default_data_dir, sqlite_url
from lantern_clash.leaderboard.stores.sql.schema import entries
from tests.leaderboard.support import Arcade, duels, sparks

Owner = Callable[..., str]


@pytest.fixture
def owner(url: str, capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch) -> Owner:
    """Runs an action, and gives what it printed."""
    monkeypatch.setenv(DATABASE_VARIABLE, url)

    def run(*words: str, status: int = 0) -> str:
        assert main(["leaderboard", *words]) == status
        return "".join(capsys.readouterr())

    return run


def test_the_owner_lists_the_newest_entries(arcade: Arcade, owner: Owner) -> None:
    assert owner("list") == "No entries.\n"
    for name in "Оля", "李雷", "Pell":
        arcade.post(name, duels()[0])
    rows = [line.split() for line in owner("list", "--count", "2").splitlines()[1:]]
    alike = ["2027-02-03", "12:00", "dusk", str(sparks(duels()[0]))]
    assert rows == [["3", *alike, "Pell"], ["2", *alike, "李雷"]]
    assert owner("list", "--name", "ОЛЯ").splitlines()[1].endswith("Оля")


def test_removing_an_entry_brings_back_the_names_next_best(arcade: Arcade, owner: Owner) -> None:
    low, middle, high = duels()
    for name, record in ("Pell", low), ("Alba", middle), ("Hoot", low), ("Pell", high):
        arcade.post(name, record)
    assert owner("remove", "4").startswith("Removed 4")
    for period in "today", "week", "all":
        assert [name for name, _ in arcade.rows(period=period)] == ["Alba", "Pell", "Hoot"]
    assert arcade.post("Hoot", low).json()["rank"] == 3


def test_one_wrong_id_removes_nothing(arcade: Arcade, owner: Owner) -> None:
    arcade.post("Pell", duels()[0])
    assert "no entry 9" in owner("remove", "1", "9", status=1)
    assert arcade.rows()


def test_a_blocked_name_is_hidden_and_refused_until_unblocked(arcade: Arcade, owner: Owner) -> None:
    low, _, high = duels()
    arcade.post("Troll", high)
    arcade.post("Pell", low)
    before = arcade.rows()
    owner("block", "troll")
    owner("block", "TROLL")
    assert "Blocked: troll" in owner("list")
    assert arcade.post("Tro\u200dll", low).status_code == 403
    assert arcade.post("Pell", low).json()["rank"] == 1
    owner("unblock", "Troll")
    assert arcade.rows() == before
    assert "not blocked" in owner("unblock", "Troll", status=1)


def test_a_name_edited_into_the_database_cannot_steer_the_terminal(
    arcade: Arcade, owner: Owner
) -> None:
    arcade.post("Pell", duels()[0])
    with Database(arcade.url).writing() as connection:
        connection.execute(entries.update().values(name="\x1b[2J\u202e\n"))
    assert owner("list").endswith("\\x1b[2J\\u202e\\n\n")


def test_moderating_never_makes_a_new_leaderboard(owner: Owner) -> None:
    assert "There is no leaderboard" in owner("block", "Troll", status=1)


def test_the_games_own_file_is_the_default(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.delenv(DATABASE_VARIABLE, raising=False)
    for variable in "HOME", "XDG_DATA_HOME", "LOCALAPPDATA":
        monkeypatch.setenv(variable, str(tmp_path))
    Arcade(sqlite_url(default_data_dir())).post("Pell", duels()[0])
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
