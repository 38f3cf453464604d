"""The tests that need no browser need nothing of one."""

import subprocess
import sys
from pathlib import Path

RUN = "import sys, pytest; sys.modules['playwright'] = None; sys.exit(pytest.main(sys.argv[1:]))"


def test_the_engines_tests_run_where_playwright_cannot_be_imported():
    arguments = "-q", "-p", "no:cacheprovider", "tests/engine", "-k", "test_turns"
    command, root = [sys.executable, "-c", RUN, *arguments], Path(__file__).parents[1]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert done.returncode == 0 and " passed" in done.stdout, done.stdout
