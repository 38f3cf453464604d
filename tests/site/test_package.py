"""The command, and the package away from the checkout."""

import os
import re
import shutil
import socket
import subprocess
import sys

import pytest

from lantern_clash import Duel
from lantern_clash.cli import main
from lantern_clash.site.checkout import ROOT


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder into which the wheel was installed."""
    folder = tmp_path_factory.mktemp("installed")
    pip = sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"
    subprocess.run([*pip, "--no-index", "--target", folder, ROOT], check=True)
    return folder


def test_the_wheel_serves_the_game_with_no_node(installed, visit, tmp_path):
    command = [installed / "bin" / "lantern-clash", "serve", "--port", "0", "--no-open"]
    bare = os.environ | {"PATH": "", "PYTHONPATH": str(installed)}
    with subprocess.Popen(
        [*command, "--data", tmp_path], cwd=tmp_path, env=bare, stdout=subprocess.PIPE, text=True
    ) as serving:
        try:
            keeper = visit()
            keeper.open(re.search(r"http\S+", serving.stdout.readline())[0] + "?seed=7")
            keeper.press("Begin now")
            keeper.expect(Duel.deal(7))
        finally:
            serving.terminate()


def test_the_rules_and_the_moth_need_only_the_standard_library():
    code = "from lantern_clash import *; print(choose_move(Duel.deal(7).view(), 'dusk', 7))"
    done = subprocess.run([sys.executable, "-Sc", code], cwd=ROOT / "py", capture_output=True)
    assert done.stdout.decode().strip() in map(str, Duel.deal(7).legal_moves())


def test_a_busy_port_gets_a_plain_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--no-open", "--port", str(port)]) == 1
    assert capsys.readouterr().err == f"Port {port} is in use. Choose another with --port.\n"


def test_a_missing_node_gets_a_plain_message(tmp_path):
    for name in "run.py", "package.json", "py":
        copy = shutil.copytree if name == "py" else shutil.copy
        copy(ROOT / name, tmp_path / name)
    command = sys.executable, tmp_path / "run.py"
    done = subprocess.run(command, env={"PATH": ""}, capture_output=True, text=True)
    assert done.stderr == "Building the game needs Node 20 or later, but `node` is not on PATH.\n"


def test_an_environment_whose_python_was_removed_is_made_again(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    python = tmp_path / ".venv" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.symlink_to(tmp_path / "removed")
    subprocess.run(
        [sys.executable, "-c", "import run; run.provide_venv()"], cwd=tmp_path, check=True
    )
    assert subprocess.run([python, "-c", "import pip"]).returncode == 0
