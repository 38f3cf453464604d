"""The coach's tips, and the hint, which makes a deal practice."""

from collections.abc import Set

from lantern_clash.engine import Duel
from lantern_clash.engine.moves import END
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.messages import Help
from lantern_clash.page.flow.state import Question, State, Table
from lantern_clash.page.model import coach, days
from lantern_clash.page.text import narration, playing, reasons, tips
from lantern_clash.path import reading, solving
from lantern_clash.review import hints


def update(state: State, message: Help) -> State:
    match message:
        case Help.HINT:
            return _ask_to_hint(state)
        case Help.SKIP_TIPS:
            return learn(state, coach.TIPS)
        case Help.REPLAY_TIPS:
            return navigation.report(state.prefer(taught=""), "menu", tips.REPLAYING())


def is_coached(state: State) -> bool:
    """Not in a match, where one player would use up the tips of the other."""
    return state.persons_turn and not (state.riddle or state.match)


def tip(state: State) -> str:
    """The one on show, if any."""
    if not (state.at_table and is_coached(state)) or state.table.notice or state.paused:
        return ""
    taught = state.preferences.taught.split()
    return coach.next_tip(state.held.play.duel, state.table.chosen, taught)


def gesture(state: State) -> coach.Gesture | None:
    """For the ghost hand. In a puzzle it makes the right move, so it keeps to the first glade."""
    play, table, taught = state.duel_or_stop, state.table, state.preferences.taught.split()
    if not (play and is_coached(state)) or state.paused or table.pointed:
        return None
    if not play.stop or play.stop.temper:
        return coach.next_gesture(play.duel, table.chosen, taught)
    if play.stop not in reading.glades()[0].stops:
        return None
    right = solving.solver(play.stop).move(play.duel)
    return coach.next_gesture(play.duel, table.chosen, taught, right or END)


def learn(state: State, learned: Set[str]) -> State:
    taught = set(state.preferences.taught.split())
    return state if learned <= taught else state.prefer(taught=" ".join(sorted(taught | learned)))


def hint_for(duel: Duel) -> Table:
    given = hints.hint(duel.view())
    move = playing.HINT(move=narration.intent(duel, given.move, you=duel.turn))
    return Table(notice=f"{move} {reasons.gain(given.gain)}", pointed=given.move)


def _ask_to_hint(state: State) -> State:
    id, deal, today = state.held.id, state.held.deal, state.now.today
    if state.session.hint(deal.seed) == state.session:  # There is nothing left to spend.
        return _hint(state)

    def agreed(state: State) -> State:
        is_same_duel = state.at_table and state.held.id == id
        return _hint(state) if is_same_duel and state.persons_turn else state

    day = days.at_stake(state.session, deal.seed, today)
    costs = playing.hint_costs(day, today, in_practice=deal.practice)
    return navigation.ask(state, Question(playing.HINT_TITLE(), costs, playing.HINT_YES(), agreed))


def _hint(state: State) -> State:
    table = hint_for(state.held.play.duel)
    return state._replace(session=state.session.hint(state.held.deal.seed), table=table)
