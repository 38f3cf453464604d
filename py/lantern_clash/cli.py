"""The `lantern-clash` command. Each part of the package adds its own subcommands."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version

from lantern_clash import terminal, verify
from lantern_clash.lab import commands as lab
from lantern_clash.leaderboard import commands as leaderboard
from lantern_clash.site import commands as site


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="lantern-clash",
        description="A card duel against the Dusk Moth. With no command, opens the game.",
    )
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {version('lantern-clash')}"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for part in site, verify, lab, leaderboard:
        part.add_commands(commands)

    words = list(arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    return parser.parse_args(words)


def main(arguments: Sequence[str] | None = None) -> int:
    def command() -> None:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        options.run(options)

    return terminal.run(command)
