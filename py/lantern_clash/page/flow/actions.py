"""The rows of the table of actions. Each module of the flow ends with its own."""

from collections.abc import Callable
from typing import NamedTuple

from lantern_clash.page.flow.state import AtEnding, AtTable, State


def always(state: State) -> bool:
    return True


def at_table(state: State) -> bool:
    return isinstance(state.screen, AtTable)


def at_ending(state: State) -> bool:
    return isinstance(state.screen, AtEnding)


def keepers_turn(state: State) -> bool:
    return at_table(state) and state.held.duel.turn == "keeper"


def moths_turn(state: State) -> bool:
    return at_table(state) and state.held.duel.turn == "moth"


def in_dialog(name: str) -> Callable[[State], bool]:
    return lambda state: state.dialog is not None and state.dialog.name == name


class Control(NamedTuple):
    """An action that the markup names. Its control is shown only while it is offered."""

    run: Callable[..., State]
    offered: Callable[[State], bool] = always


class Signal(NamedTuple):
    """An action that comes from a key, a timer, the browser, the host or the network."""

    run: Callable[..., State]
    offered: Callable[[State], bool] = always


Actions = dict[str, Control | Signal]
