"""The player's preferences."""

from collections.abc import Callable

from lantern_clash.page.flow.actions import Actions, Control
from lantern_clash.page.flow.state import State


def _sets(name: str) -> Callable[[State, object], State]:
    return lambda state, value: state.prefer(**{name: value})


ACTIONS: Actions = {
    "set-temper": Control(_sets("temper")),
    "set-pace": Control(_sets("pace")),
    "set-shortcuts": Control(_sets("shortcuts")),
    "set-talk": Control(_sets("talk")),
    "mute": Control(lambda state: state.prefer(muted=not state.preferences.muted)),
}
