"""`lantern-clash path` and `lantern-clash scout`."""

import re

import pytest

from lantern_clash import cli
from lantern_clash.lab.path import search
from lantern_clash.lab.path.commands import LARGEST_FILE
from lantern_clash.site.checkout import ROOT
from tests.path.drafts import CLEAR, COMEBACK, COUNT, DUEL, GLADE, SURVIVE, WIN, file_of


@pytest.fixture
def prove(tmp_path, capsys):
    def run(contents, *options):
        (tmp_path / "stops.toml").write_bytes(contents)
        return cli.main(["path", str(tmp_path / "stops.toml"), *options]), *capsys.readouterr()

    return run


def test_it_prints_a_line_for_each_stop(prove):
    drafts = [each | {"id": each["kind"]} for each in (WIN, CLEAR, SURVIVE, COMEBACK, COUNT, DUEL)]
    status, out, err = prove(file_of(*drafts))
    assert (status, err) == (0, "")
    assert [line.split()[0] for line in out.splitlines()] == [each["id"] for each in drafts]


@pytest.mark.parametrize(("options", "lines"), [([], 1), (["--json"], 0)])
def test_it_names_every_bad_stop(prove, options, lines):
    bad = WIN | {"id": "a", "lanterns": 0}, WIN | {"id": "b", "x": 1}, CLEAR | {"moth": {}}
    status, out, err = prove(file_of(*bad, WIN | {"id": "good"}), *options)
    assert (status, len(out.splitlines())) == (1, lines)
    assert re.findall(r"(?m)^Stop (\w+):", err) == ["a", "b", "new"]


def test_a_missing_or_oversized_file_is_refused(prove, tmp_path, capsys):
    status, _, err = prove(b"#" * (LARGEST_FILE + 1))
    assert status == 1 and "too large" in err
    assert cli.main(["path", str(tmp_path / "none.toml")]) == 1
    assert "Cannot read" in capsys.readouterr().err


def test_the_docs_example_proves_as_printed(prove):
    page = (ROOT / "docs" / "path.md").read_text("utf-8")
    [stop], [line] = (re.findall(rf"(?s)```{kind}\n(.*?)```", page) for kind in ("toml", "text"))
    assert prove((GLADE + stop).encode()) == (0, line, "")


@pytest.mark.parametrize(
    "words",
    ["win", "clear", "survive", "comeback", "count", "duel --seed 2265 --temper midnight/1"],
)
def test_what_the_scout_prints_is_ready_to_paste(words, prove, capsys, monkeypatch):
    monkeypatch.setattr(search, "CLIMB", 100)
    monkeypatch.setattr("lantern_clash.lab.path.commands.SCOUTED_DUELS", 1)
    monkeypatch.setattr("lantern_clash.lab.path.proofs.BOT_SEEDS", 1)
    assert cli.main(["scout", *words.split(), "--tries", "1"]) == 0
    assert prove((GLADE + capsys.readouterr().out).encode())[0] == 0


def test_the_scout_refuses_a_bad_deck(capsys):
    assert cli.main(["scout", "duel", "--deck", "hoot=3"]) == 1
    assert "A deck holds 16" in capsys.readouterr().err
