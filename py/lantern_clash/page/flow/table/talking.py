"""The Moth's remarks."""

from lantern_clash.engine import events as ev
from lantern_clash.page.flow.effects import Speak
from lantern_clash.page.flow.state import State
from lantern_clash.page.model import banter
from lantern_clash.page.text.moth_lines import LINES, SAYS


def greet(state: State) -> State:
    return state if state.held.play.moves else _say(state, banter.GREETING)


def remark(state: State, events: list[ev.Event]) -> State:
    return _say(state, banter.occasion(events, state.held.play.duel, state.held.said))


def _say(state: State, occasion: str) -> State:
    """What it has said is saved with the duel, so that no reload or undo makes it repeat itself."""
    if not occasion or not state.preferences.talk or state.match:
        return state
    held = state.held
    line = LINES[held.deal.temper][occasion]()
    held = held._replace(said={**held.said, occasion: held.play.duel.round})
    state = state._replace(session=state.session.update(held), speech=line)
    return state.do(Speak(SAYS(line=line)))
