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
