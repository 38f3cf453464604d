"""The Moth's remarks: saying one, and letting it fade."""

from lantern_clash.engine.events import Event
from lantern_clash.page.flow.actions import Actions, Signal
from lantern_clash.page.flow.effects import Speak, Timer
from lantern_clash.page.flow.state import State
from lantern_clash.page.table import banter
from lantern_clash.page.text.moth_lines import LINES, SAYS

_SECONDS_SHOWN = 5


def greet(state: State) -> State:
    return state if state.held.record.moves else _say(state, banter.GREETING)


def remark(state: State, events: list[Event]) -> State:
    return _say(state, banter.occasion(events, state.held.duel, state.held.said))


def timer(state: State) -> Timer | None:
    return Timer(_SECONDS_SHOWN, "hush", state.speech) if state.speech else None


def _say(state: State, occasion: str) -> State:
    """What it has said is saved with the duel, so that no reload or undo makes it repeat itself."""
    if not occasion or not state.preferences.talk:
        return state
    held = state.held
    line = LINES[held.record.temper][occasion]
    session = state.session.update(held._replace(said={**held.said, occasion: held.duel.round}))
    return state._replace(session=session, speech=line).do(Speak(SAYS.format(line=line)))


ACTIONS: Actions = {"hush": Signal(lambda state: state._replace(speech=""))}
