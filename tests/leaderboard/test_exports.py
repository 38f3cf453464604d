"""`leaderboard export` and `leaderboard import`."""

import json
import re
import resource
import subprocess
import sys
from functools import partial

import pytest

from lantern_clash.leaderboard.exports import read_export
from lantern_clash.site.checkout import ROOT
from tests.leaderboard.support import (
    WEDNESDAY,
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
        assert read_export(saved, WEDNESDAY) == read_export(SAMPLE.read_bytes(), WEDNESDAY)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data.update(leaderboard=3), "Use a newer"),
        (lambda data: data.pop("entries"), "not an export"),
        (lambda data: data["blocked"].append(7), "not a name"),
        (
            lambda data: data["entries"][3].update(sparks=255),
            "Entry 4 of the file cannot be read. It claims 255",
        ),
        (lambda data: data["entries"][3]["record"].update(moth="noon/1"), "noon/1, is unknown"),
        (lambda data: data["entries"][3].update(posted="9999-12-31T23:00-05:00"), "in the future"),
        (lambda data: data["entries"][3].update(daily="2027-02-03"), "not of the daily duel"),
        (lambda data: data["entries"][3]["record"].update(practice=True), "a practice duel"),
        (lambda data: data.update(next="4"), "only a part"),
        (lambda data: data.update(total=154), "only a part"),
        (lambda data: data.update(rulings=[{"topic": []}]), "A ruling"),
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


@pytest.mark.parametrize(("size", "reason"), [(3e9, "larger than"), (1.9e9, "not enough memory")])
def test_a_huge_file_is_refused_under_a_memory_cap(size, reason, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(int(size))
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (10**9, 10**9))
    words = sys.executable, "-m", "lantern_clash", "leaderboard", "import", file.name
    done = subprocess.run(
        [*words, "--data", tmp_path], preexec_fn=cap, capture_output=True, text=True
    )
    assert reason in done.stderr and "Traceback" not in done.stderr
