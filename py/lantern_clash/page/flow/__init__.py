"""The one place where the page decides anything: state + action → next state, and effects.

Read in this order: state, actions, navigation, dealing, playing.
"""

from lantern_clash.page.clock import MINUTE
from lantern_clash.page.flow import (
    arrival,
    bookkeeping,
    dealing,
    ending,
    guarding,
    hinting,
    hosted,
    navigation,
    playing,
    posting,
    practice,
    preferences,
    reviewing,
    riddles,
    sharing,
    talking,
)
from lantern_clash.page.flow.actions import Actions, Control, Signal
from lantern_clash.page.flow.effects import Effects, Timer
from lantern_clash.page.flow.state import AtEnding, AtIntro, AtTable, State
from lantern_clash.page.flow.table_view import TableView

ACTIONS: Actions = {
    **arrival.ACTIONS,
    **navigation.ACTIONS,
    **dealing.ACTIONS,
    **playing.ACTIONS,
    **guarding.ACTIONS,
    **talking.ACTIONS,
    **hinting.ACTIONS,
    **reviewing.ACTIONS,
    **riddles.ACTIONS,
    **practice.ACTIONS,
    **sharing.ACTIONS,
    **posting.ACTIONS,
    **bookkeeping.ACTIONS,
    **preferences.ACTIONS,
    **hosted.ACTIONS,
}

CONTROLS = {name: action for name, action in ACTIONS.items() if isinstance(action, Control)}


def step(state: State, name: str, *arguments: object) -> tuple[State, Effects]:
    """An action that is not offered in this state does nothing."""
    action = _action(state, name)
    if action.offered(state):
        state = guarding.follow(state, navigation.settle(action.run(state, *arguments)))
    return state._replace(effects=()), state.effects


def offered_controls(state: State) -> set[str]:
    return {name for name in CONTROLS if _action(state, name).offered(state)}


def timers(state: State) -> set[Timer]:
    """All that happens by itself. It follows from the state, so no stale work can land."""
    sources = playing.timer, guarding.timer, talking.timer, reviewing.timer, _clock_timer
    return {timer for source in sources if (timer := source(state))}


def table_view(state: State) -> TableView | None:
    match state.screen:
        case AtIntro():
            return None
        case AtTable():
            return playing.view(state)
        case AtEnding():
            return ending.view(state)
    return reviewing.view(state)


def _action(state: State, name: str) -> Control | Signal:
    """A riddle is played with the table's own controls."""
    if name in riddles.TABLE_ACTIONS and riddles.is_open(state):
        return riddles.TABLE_ACTIONS[name]
    return ACTIONS[name]


def _clock_timer(state: State) -> Timer:
    """Countdowns and today's date follow the clock."""
    minutes, into_minute = divmod(state.now.time, MINUTE)
    return Timer((MINUTE - into_minute) / 1000, "tick", minutes)
