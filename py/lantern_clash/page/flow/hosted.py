"""What the page that embeds the game can ask of it."""

from lantern_clash.page.flow import dealing
from lantern_clash.page.flow.actions import Actions, Signal
from lantern_clash.page.flow.state import State
from lantern_clash.page.wire.messages import Mute, Order


def _obey(state: State, order: Order | Mute) -> State:
    match order:
        case Mute(muted):
            return state._replace(overrides={**state.overrides, "muted": muted})
        case Order("restart"):
            return dealing.restart(state)
        case Order(type):
            return state._replace(paused=type == "pause")


ACTIONS: Actions = {"host-order": Signal(_obey)}
