"""`lantern-clash verify FILE`: replay a record and print its Sparks."""

import argparse
from pathlib import Path

from lantern_clash import referee
from lantern_clash.engine import BadRecord, Record
from lantern_clash.engine.records import LARGEST_RECORD
from lantern_clash.terminal import CommandError, Commands

_OUTCOMES = {"keeper": "The Keeper won", "moth": "The Moth won", None: "The duel is unfinished"}


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("verify", help="replay a record and print its Sparks")
    parser.add_argument("file", type=Path, help="a record, as the game saves it")
    parser.add_argument(
        "--strict",
        action="store_true",
        help="also require a finished duel in which the Moth played as ours does",
    )
    parser.set_defaults(run=verify)


def verify(options: argparse.Namespace) -> None:
    try:
        with options.file.open("rb") as file:
            record = Record.from_json(file.read(LARGEST_RECORD + 1))
        duel = referee.check(record) if options.strict else record.replay()
    except OSError as error:
        raise CommandError(f"Cannot read {options.file}: {error.strerror}.") from None
    except BadRecord as error:
        raise CommandError(f"{options.file}: {error}") from None
    print(f"Sparks earned: {duel.sparks}")
    print(f"{_OUTCOMES[duel.winner]} in round {duel.round}, against {record.moth}.")
