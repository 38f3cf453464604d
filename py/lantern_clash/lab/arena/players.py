"""Finds a player for the arena by name: a temper, a baseline, or `module:function`."""

import importlib.util
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from lantern_clash.engine import MalformedMove, Move, View
from lantern_clash.lab.arena import baselines
from lantern_clash.moth import TEMPERS, VERSIONS, choose_move
from lantern_clash.terminal import CommandError

BASELINES = {
    bot.__name__: bot
    for bot in (baselines.greedy, baselines.hasty, baselines.wary, baselines.aimless)
}


class Player(NamedTuple):
    name: str
    choose: Callable[[View, int], Move]  # Must pickle, to reach the other cores.


def find(name: str) -> Player:
    if name in TEMPERS or name in VERSIONS:
        return Player(name, partial(_ask_moth, name))
    _bot(name)
    return Player(name, partial(_ask_bot, name))


def _ask_moth(temper: str, view: View, seed: int) -> Move:
    return choose_move(view, temper, seed)


def _ask_bot(name: str, view: View, seed: int) -> Move:
    """A bot is not told the seed, from which it could work out the deal."""
    where = f"in round {view.round} of deal {seed}"
    try:
        move = _bot(name)(view)
    except (Exception, SystemExit) as error:
        raise CommandError(f"{name} failed {where}. {_describe(error)}") from None
    if not isinstance(move, Move | str):
        raise CommandError(f"{name} returned {move!r} {where}, not a Move or its notation.")
    try:
        return move if isinstance(move, Move) else Move.parse(move)
    except MalformedMove as error:
        raise CommandError(f"{name} chose {move!r} {where}. {error}") from None


@cache
def _bot(name: str) -> Callable[[View], object]:
    if name in BASELINES:
        return BASELINES[name]
    module_name, _, function = name.partition(":")
    if not module_name or not function:
        known = ", ".join([*TEMPERS, *BASELINES])
        raise CommandError(f"There is no player called {name!r}. Try {known} or module:function.")
    try:
        module = _import(module_name)
    except (Exception, SystemExit) as error:
        raise CommandError(f"{module_name} does not import. {_describe(error)}") from None
    bot: object = getattr(module, function, None)
    if not callable(bot):
        raise CommandError(f"{module_name} has no function called {function!r}.")
    return bot


def _import(name: str) -> ModuleType:
    """A file in the current folder comes first, even if it is named like a standard module."""
    # An installed command, unlike `python -m`, does not look in the current folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    file = Path.cwd() / f"{name}.py"
    if not file.is_file():
        return importlib.import_module(name)
    # Under another name, so that a bot saved as random.py does not replace the real one.
    spec = importlib.util.spec_from_file_location(f"bot_{name}", file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"It called exit({error.code!r})."
    return f"{type(error).__name__}: {error}"
