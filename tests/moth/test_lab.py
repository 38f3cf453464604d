"""`lantern-clash arena` and `lantern-clash train`."""

import re
import subprocess
import sys

import pytest

from lantern_clash import Duel
from lantern_clash.cli import main
from lantern_clash.lab.arena.baselines import greedy
from lantern_clash.lab.arena.matches import win_rate
from lantern_clash.moth import features
from lantern_clash.moth.network import UNITS, ZERO, Network
from lantern_clash.moth.plans import Position
from tests.tables import side, table


@pytest.fixture
def own_bot(tmp_path, monkeypatch, capsys, request):
    def enter(move):
        name = re.sub(r"\W", "_", request.node.name)
        (tmp_path / f"{name}.py").write_text(f"def choose(view):\n    return {move}\n")
        monkeypatch.syspath_prepend(tmp_path)
        status = main(["arena", f"{name}:choose", "--deals", "10", "--jobs", "1"])
        return status, "".join(capsys.readouterr())

    return enter


def test_greedy_takes_the_best_single_move_or_else_ends_the_turn():
    assert str(greedy(table(side("alba"), side("verdi choir")).view())) == "strike 1 2"
    assert str(greedy(table(side(hand="lighting")).view())) == "end"


def test_a_player_against_itself_wins_half_of_its_paired_duels(capsys):
    assert main(["arena", "greedy", "--deals", "40"]) == 0
    as_moth, as_keeper, both = map(float, re.findall(r"([\d.]+)% \(", capsys.readouterr().out))
    assert as_moth < as_keeper and both == 50


def test_the_interval_is_wilsons():
    assert win_rate([1.0] * 81 + [0.0] * 182) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)


def test_the_arena_takes_a_bot_by_import_path(own_bot):
    status, said = own_bot("'end'")
    assert status == 0 and "0.0% (0.0-27.8)" in said


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("'strike 3'", "no creature in place 3"),
        ("None", "not a Move"),
        ("1 / 0", "ZeroDivision"),
        ("exit(0)", "called exit(0)"),
    ],
)
def test_a_faulty_bot_is_told_what_it_did(own_bot, move, reason):
    status, said = own_bot(move)
    assert status == 1 and reason in said and "round 1 of deal 0" in said


def test_a_bot_that_ends_its_process_is_named(own_bot):
    status, said = own_bot("__import__('os')._exit(0)")
    assert status == 1 and "ended its process" in said


@pytest.mark.parametrize(
    ("name", "source", "status", "said"),
    [
        ("test", "def choose(view): return 'end'", 0, "0.0%"),
        ("random", "import random\ndef choose(view): return random.choice(['end'])", 0, "0.0%"),
        ("quitter", "raise SystemExit", 1, "quitter does not import. It called exit(None)."),
    ],
)
def test_a_bot_is_found_in_the_current_folder_whatever_its_name(
    tmp_path, monkeypatch, capsys, name, source, status, said
):
    (tmp_path / f"{name}.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    assert main(["arena", f"{name}:choose", "--deals", "2", "--jobs", "1"]) == status
    assert said in "".join(capsys.readouterr())


def test_the_arena_needs_no_browser():
    code = "import sys, lantern_clash.cli, lantern_clash.lab.arena.duels; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lantern_clash.lab.arena.players" in loaded and "playwright" not in loaded


@pytest.fixture
def train(tmp_path):
    def run(name, seed):
        assert main(["train", str(tmp_path / name), "--duels", "60", "--seed", seed]) == 0
        return (tmp_path / name).read_bytes()

    return run


def test_training_repeats_from_its_seed_and_fits_in_60_kb(train):
    weights = train("first", "1")
    assert weights == train("again", "1") != train("other", "2")
    assert len(weights) < 60_000


def test_the_packed_network_adds_up_like_a_plain_one(train):
    weights = train("weights", "1")
    numbers = [number - ZERO for number in memoryview(weights).cast("H")]
    position = Position.seen_in(Duel.deal(7).view())._replace(lanterns=6)
    for plan in position.plans():
        seen = b"".join(features.of_plan(position, plan))
        units = [sum(map(int.__mul__, seen, numbers[unit::UNITS])) for unit in range(UNITS)]
        plain = sum(max(0, unit) * (-1) ** number for number, unit in enumerate(units))
        assert Network(weights).scores(position, [plan]) == [plain]
