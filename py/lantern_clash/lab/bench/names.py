"""How many unfit names the leaderboard refuses, and how many ordinary ones.

Run with `python -m lantern_clash.lab.bench.names [FOLDER]`.
"""

import argparse
import sys
from pathlib import Path

from lantern_clash.leaderboard.obscenities import is_obscene
from lantern_clash.names import BadName, clean_name
from lantern_clash.site.checkout import ROOT
from lantern_clash.terminal import CommandError, run

FOLDER = ROOT / "tests" / "leaderboard" / "names"


def is_refused(name: str) -> bool:
    try:
        return is_obscene(clean_name(name))
    except BadName:
        return True


def read_names(path: Path) -> list[str]:
    """One name a line. A line that starts with # is a comment."""
    lines = path.read_text("utf-8-sig").splitlines() if path.is_file() else []
    names = [line for line in lines if line.strip() and not line.startswith("#")]
    if not names:
        raise CommandError(f"There are no names in {path}.")
    return names


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=FOLDER, help="holds unfit.txt and ordinary.txt"
    )
    parser.add_argument("--show", action="store_true", help="list the names judged wrongly")
    arguments = parser.parse_args()
    for kind, target in ("unfit", "at least 90%"), ("ordinary", "at most 1%"):
        names = read_names(arguments.folder / f"{kind}.txt")
        verdicts = [(name, is_refused(name)) for name in names]
        count = sum(refused for _, refused in verdicts)
        print(f"{kind}: {count} of {len(names)} refused, {count / len(names):.1%} ({target})")
        for name, refused in verdicts:
            if arguments.show and refused != (kind == "unfit"):
                print(f"  {name}")


if __name__ == "__main__":
    sys.exit(run(main))
