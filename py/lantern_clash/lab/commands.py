"""`lantern-clash arena`, `train`, `path` and `scout`."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import get_args

from lantern_clash.engine import DECK
from lantern_clash.engine.duel import LARGEST_SEED
from lantern_clash.lab.arena import players
from lantern_clash.lab.path import commands as path_commands
from lantern_clash.moth import DEFAULT_TEMPER, TEMPERS, VERSIONS
from lantern_clash.path.reading import MOST_TURNS
from lantern_clash.path.stops import Kind
from lantern_clash.terminal import CommandError, Commands

TRAINING_DUELS = 500_000


def add_commands(commands: Commands) -> None:
    arena = commands.add_parser("arena", help="play tempers, baselines and your own bots")
    arena.add_argument(
        "players",
        nargs="*",
        default=list(TEMPERS),
        metavar="PLAYER",
        help=f"{', '.join([*TEMPERS, *players.BASELINES])}, or module:function for a function "
        "from a view to a move (default: every temper)",
    )
    arena.add_argument("--against", default="greedy", metavar="PLAYER", help="default: greedy")
    arena.add_argument(
        "--deals",
        type=whole_number(1, 1_000_000),
        default=4000,
        help="each is played from both seats (default: %(default)s)",
    )
    arena.add_argument(
        "--seed", type=whole_number(0, LARGEST_SEED // 2), default=0, help="of the first deal"
    )
    arena.add_argument("--jobs", type=whole_number(1, 61), help="default: one for each core")
    arena.set_defaults(run=_arena)

    train = commands.add_parser("train", help="teach the Moth's network by self-play")
    train.add_argument("file", type=Path, metavar="FILE", help="where to write the weights")
    train.add_argument(
        "--duels",
        type=whole_number(1, 100_000_000),
        default=TRAINING_DUELS,
        help="default: %(default)s",
    )
    train.add_argument("--seed", type=whole_number(0, LARGEST_SEED), default=1, help="default: 1")
    train.set_defaults(run=_train)
    _add_path_commands(commands)


def _add_path_commands(commands: Commands) -> None:
    path = commands.add_parser("path", help="prove every stop of the Lantern Path")
    path.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: the game's own")
    path.add_argument("--json", action="store_true", help="print each stop's start and solution")
    path.set_defaults(run=path_commands.prove)

    scout = commands.add_parser("scout", help="search for hard stops, and print them as TOML")
    scout.add_argument("kind", choices=get_args(Kind))
    scout.add_argument(
        "--tries", type=whole_number(1, 1_000_000), default=20, help="default: %(default)s"
    )
    scout.add_argument(
        "--seed", type=whole_number(0, LARGEST_SEED // 2), default=0, help="of the first try"
    )
    scout.add_argument(
        "--turns", type=whole_number(2, MOST_TURNS), default=2, help="of a comeback (default: 2)"
    )
    scout.add_argument(
        "--temper",
        choices=VERSIONS,
        default=TEMPERS[DEFAULT_TEMPER],
        help="of the Moth in a duel (default: %(default)s)",
    )
    scout.add_argument(
        "--deck",
        nargs="+",
        type=_copies,
        default=[],
        metavar="CARD=COPIES",
        help="the Moth's in a duel (default: the standard deck)",
    )
    scout.set_defaults(run=path_commands.scout)


def _copies(text: str) -> tuple[str, int]:
    card, _, copies = text.partition("=")
    return card, whole_number(1, len(DECK))(copies)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return read


def _arena(options: argparse.Namespace) -> None:
    from lantern_clash.lab.arena import matches

    rival, *entrants = map(players.find, [options.against, *options.players])
    seeds = range(options.seed, options.seed + options.deals)
    width = max(map(len, options.players))
    print(f"{options.deals:,} deals from each seat against {rival.name}, with 95% intervals.")
    print(matches.heading(width), flush=True)
    for player in entrants:
        pairs = matches.match(player, rival, seeds, options.jobs)
        print(matches.summary(width, player.name, pairs), flush=True)


def _train(options: argparse.Namespace) -> None:
    # The matrices are small: more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from lantern_clash.lab import training
    except ModuleNotFoundError as error:
        raise CommandError(f"Training needs {error.name}: pip install -e '.[train]'") from None
    try:
        # Opened first, so that a bad path is refused now and not when the work is done.
        with options.file.open("xb") as file:
            file.write(training.train(options.seed, options.duels))
    except OSError as error:
        raise CommandError(f"Cannot write {options.file}: {error.strerror}.") from None
    print(f"Wrote {options.file}.")
