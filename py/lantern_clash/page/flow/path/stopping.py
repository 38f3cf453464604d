"""Going to the map and to a stop, and help at one. `table/playing.py` makes the moves."""

from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.messages import OpenStop, Walk
from lantern_clash.page.flow.state import AtMap, AtStop, State, Table
from lantern_clash.page.flow.table import helping
from lantern_clash.page.model import walking
from lantern_clash.page.model.progress import Progress
from lantern_clash.page.text import narration, playing
from lantern_clash.page.text import path as text
from lantern_clash.path import reading, solving


def update(state: State, message: Walk | OpenStop) -> State:
    at = state.at_stop
    match message:
        case Walk.MAP:
            return open_map(state)
        case OpenStop(id):
            return open_stop(state, id)
        case Walk.BACK_TO_STOP:
            return open_stop(state, state.table.left_stop)
        case Walk.TRY_AGAIN:
            assert at
            return _try_again(state, at)
        case Walk.SHOW_ME:
            assert at
            return navigation.go(state, at.with_play(walking.afresh(at.stop, "solver")))
        case Walk.SKIP | Walk.NEXT:
            assert at
            onward = walking.after(state.progress, at.stop)
            return open_stop(state, onward.id) if onward else open_map(state)


def open_map(state: State) -> State:
    near = state.at_stop.stop.id if state.at_stop else ""
    return navigation.go(gild(_put_down(state)), AtMap(near))


def open_stop(state: State, id: str, *, even_if_over: bool = False) -> State:
    """Where it was left or, if that attempt is over, at its start."""
    if not (stop := reading.stops().get(id)):
        return open_map(state).warn(text.UNKNOWN_STOP)
    play = walking.as_left(state.progress, stop)
    at = AtStop(stop, play)
    state = navigation.go(_put_down(state), at)
    return _try_again(state, at) if play.over and not even_if_over else state


def hint(state: State, at: AtStop) -> State:
    """First the stop's own words, and after that the next move."""
    if at.play.over:
        state, at = _try_again(state, at), at.with_play(walking.afresh(at.stop))
    state = state.with_screen(AtStop(at.stop, at.play, hinted=True))
    return state.with_table(_next_move(at) if at.hinted else Table(notice=at.stop.hint))


def gild(state: State) -> State:
    """For a glade whose stops were lit in two places, and have met in a merge."""
    return state.with_progress(walking.gild(state.progress))


def follow(state: State, at: AtStop, was: Progress) -> State:
    """Show what another tab has done at this stop."""
    attempt = state.progress.attempts.get(at.stop.id)
    if at.watching or not attempt or attempt == was.attempts.get(at.stop.id):
        return state
    at = at.with_play(walking.as_left(state.progress, at.stop))
    return state.with_screen(at).with_table(Table(following=True))


def _put_down(state: State) -> State:
    return state._replace(session=state.session.put_down())


def _try_again(state: State, at: AtStop) -> State:
    play = walking.afresh(at.stop)
    return navigation.go(state, at.with_play(play)).with_play(play)


def _next_move(at: AtStop) -> Table:
    play = at.play
    if at.stop.temper:
        return helping.hint_for(play.duel)
    if not (move := solving.solver(at.stop).move(play.duel)):
        return Table(notice=text.OUT_OF_REACH, stuck=True)
    words = narration.intent(play.duel, move, you=play.near)
    return Table(notice=playing.HINT.format(move=words), pointed=move)
