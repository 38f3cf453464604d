"""The hint, which makes a deal practice."""

from lantern_clash.page import days
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.actions import Actions, Control, keepers_turn
from lantern_clash.page.flow.state import AtTable, Question, State
from lantern_clash.page.text import narration, playing, reasons
from lantern_clash.review.hints import hint


def _hint(state: State) -> State:
    asked_in = state.held
    seed, today = asked_in.record.seed, state.now.today
    if state.session.hint(seed) == state.session:  # There is nothing left to spend.
        return _give(state)

    def agreed(state: State) -> State:
        return _give(state) if keepers_turn(state) and state.held.id == asked_in.id else state

    day = days.at_stake(state.session, seed, today)
    costs = playing.hint_costs(day, today, in_practice=asked_in.record.practice)
    return navigation.ask(state, Question(playing.HINT_TITLE, costs, playing.HINT_YES, agreed))


def _give(state: State) -> State:
    duel = state.held.duel
    given = hint(duel.view())
    move = playing.HINT.format(move=narration.intent(duel, given.move))
    notice = f"{move} {reasons.why(duel.view(), given)}"
    state = state._replace(session=state.session.hint(state.held.record.seed))
    return state.on(AtTable(notice=notice, pointed=given.move))


ACTIONS: Actions = {"hint": Control(_hint, keepers_turn)}
