"""What every command shares: its version, closed pipes and narrow consoles."""

import os
import subprocess
import sys
import tomllib

import pytest

from lantern_clash.site.checkout import ROOT


def lantern_clash(*words, **options):
    command = sys.executable, "-m", "lantern_clash", *words
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, **options)


def test_it_tells_its_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert lantern_clash("--version").stdout.decode().strip() == f"lantern-clash {version}"


@pytest.mark.parametrize("words", ["--help", "arena --deals 1 --jobs 1"])
def test_a_closed_pipe_ends_a_command_quietly(words):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed:
        assert lantern_clash(*words.split(), stdout=closed).stderr == b""


def test_a_name_that_the_console_cannot_show_is_escaped(tmp_path):
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = lantern_clash("build", tmp_path / "сайт", env=narrow)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "сайт".encode("cp1252", "backslashreplace") in done.stdout
    assert (tmp_path / "сайт" / "index.html").exists()
