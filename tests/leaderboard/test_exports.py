"""`leaderboard export` and `leaderboard import`."""

import json
import re

import pytest

from lantern_clash.leaderboard.exports import read_export
from lantern_clash.site.checkout import ROOT
from tests.leaderboard.support import (
    SqlService,
    assert_holds_the_sample,
    fill_like_the_samples,
    idle,
)
from tests.samples import SAMPLES, as_editors_save_it

SAMPLE = SAMPLES / "leaderboard-export-1.json"


def test_an_export_of_format_1_still_imports(sql_service, command):
    printed = command("import", SAMPLE, "--database", sql_service.url)
    assert "Added what was new. Entries: 4. Blocked names: 1." in printed
    assert_holds_the_sample(sql_service)


def test_a_backup_taken_while_the_service_runs_is_whole(sqlite_service, command, tmp_path):
    fill_like_the_samples(sqlite_service)
    backup = tmp_path / "backup.json"
    assert "Entries: 4" in command("export", backup, "--data", tmp_path)
    assert "File exists" in command("export", backup, "--data", tmp_path, status=1)
    command("import", backup, "--data", tmp_path / "restored")
    assert_holds_the_sample(SqlService(f"sqlite:///{tmp_path}/restored/scores.sqlite"))


def test_the_documented_moderation_and_backup_work_as_printed(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    service = SqlService("sqlite:///scores/scores.sqlite")
    for seed, name in enumerate(["Troll", "Pell"]):
        service.post(name, idle(seed))
    page = (ROOT / "docs" / "leaderboard.md").read_text("utf-8")
    for line in re.findall(r"(?m)^lantern-clash leaderboard ((?!serve).*)", page):
        command(*line.split())
    assert service.names() == SqlService("sqlite:///restored/scores.sqlite").names() == ["Pell"]


def test_importing_again_adds_nothing_and_brings_no_removed_entry_back(sqlite_service, command):
    command("import", SAMPLE, "--database", sqlite_service.url)
    sqlite_service.remove_newest()
    sqlite_service.post("Alba", idle(5))
    printed = command("import", SAMPLE, "--database", sqlite_service.url)
    assert "Added what was new. Entries: 0." in printed
    assert sqlite_service.names() == ["Оля", "Alba"]


def test_an_export_reads_the_same_however_it_was_saved():
    for saved in as_editors_save_it(SAMPLE.read_text("utf-8")):
        assert read_export(saved) == read_export(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data.update(leaderboard=2), "Use a newer"),
        (lambda data: data.pop("entries"), "not an export"),
        (lambda data: data["blocked"].append(7), "not a name"),
        (lambda data: data["entries"][3].update(sparks=999), "Entry 4"),
        (lambda data: data["entries"][3].update(posted="2027-02-03 12:00"), "needs its zone"),
        (lambda data: data["entries"][3]["record"].update(moves=["strike 1"]), "is illegal"),
    ],
)
def test_a_damaged_export_is_refused_whole(spoil, reason, command, tmp_path):
    data = json.loads(SAMPLE.read_bytes())
    spoil(data)
    (tmp_path / "bad.json").write_text(json.dumps(data))
    assert reason in command("import", tmp_path / "bad.json", "--data", tmp_path, status=1)
    assert not (tmp_path / "scores.sqlite").exists()
