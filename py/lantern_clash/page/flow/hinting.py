"""The hint, which makes a deal practice."""

from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.actions import Actions, Control, keepers_turn
from lantern_clash.page.flow.state import AtTable, Question, State
from lantern_clash.page.text import narration, playing, reasons
from lantern_clash.review.hints import hint


def _hint(state: State) -> State:
    asked_in = state.held
    if asked_in.record.practice:
        return _give(state)

    def agreed(state: State) -> State:
        return _give(state) if keepers_turn(state) and state.held.id == asked_in.id else state

    costs = playing.HINT_COSTS_THE_DAY if asked_in.record.daily else playing.HINT_COSTS
    return navigation.ask(state, Question(playing.HINT_TITLE, costs, playing.HINT_YES, agreed))


def _give(state: State) -> State:
    duel = state.held.duel
    given = hint(duel.view())
    move = playing.HINT.format(move=narration.intent(duel, given.move))
    notice = f"{move} {reasons.why(duel.view(), given)}"
    state = state._replace(session=state.session.hint(state.held.record.seed))
    return state.on(AtTable(notice=notice, pointed=given.move))


ACTIONS: Actions = {"hint": Control(_hint, keepers_turn)}
