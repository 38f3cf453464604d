"""The player's preferences, and what the host may set over them."""

from lantern_clash.page.flow.messages import Prefer, Toggle
from lantern_clash.page.flow.state import State
from lantern_clash.page.wire.host import Mute, Pause


def update(state: State, message: Prefer | Toggle | Mute | Pause) -> State:
    match message:
        case Prefer(changes):
            return state.prefer(**changes)
        case Toggle.MUTE:
            return state.prefer(muted=not state.preferences.muted)
        case Mute(muted):
            return state._replace(overrides={**state.overrides, "muted": muted})
        case Pause(paused):
            return state._replace(paused=paused)


def drop_old_words(state: State) -> State:
    """The few sentences that the state holds are in the language that has just been left."""
    dialogs = tuple(each._replace(status="") for each in state.dialogs)
    return state._replace(table=state.table._replace(notice=""), dialogs=dialogs, speech="")
