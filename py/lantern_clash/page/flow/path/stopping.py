"""Going to the map and to a stop, and help at one. `table/playing.py` makes the moves."""

from lantern_clash.engine.moves import END
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import Speak
from lantern_clash.page.flow.messages import OpenStop, Walk
from lantern_clash.page.flow.state import AtMap, AtStop, State, Table
from lantern_clash.page.flow.table import helping
from lantern_clash.page.model import walking
from lantern_clash.page.model.play import Play
from lantern_clash.page.text import narration, playing
from lantern_clash.page.text import path as text
from lantern_clash.path import reading, solving
from lantern_clash.phrases import say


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
            answer = walking.afresh(at.stop, "solver")
            return navigation.go(state, at.with_play(answer, state.progress))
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
    play = walking.afresh(stop) if play.over and not even_if_over else play
    state = navigation.go(_put_down(state), AtStop(stop, play, state.progress.attempts.get(id)))
    state = state._replace(warnings=tuple(it for it in state.warnings if it != text.UNKNOWN_STOP))
    return state.do(Speak(text.spoken_goal(stop, play.duel)))


def hint(state: State, at: AtStop) -> State:
    """First the stop's own words, as at the start of each try, and after that the next move."""
    if at.play.over:
        state = _try_again(state, at)
        assert state.at_stop
        at = state.at_stop
    nudge = say(at.stop.hint)
    is_due = not (at.play.moves or state.table.pointed or state.table.notice == nudge)
    table = _next_move(at)
    if (is_due or not at.hinted) and not table.stuck:
        table = Table(notice=nudge)
    return state.with_screen(AtStop(at.stop, at.play, at.kept, hinted=True)).with_table(table)


def keep(state: State, at: AtStop, play: Play) -> State:
    """A person's attempt goes into the book, with all that it has earned."""
    if at.watching:
        return state.with_screen(at.with_play(play, state.progress))
    progress = walking.note(state.progress, at.stop, play, state.now.time)
    gilded = walking.host_of(at.stop) in progress.gilded - state.progress.gilded
    return state.with_screen(at.with_play(play, progress, gilded=gilded)).with_progress(progress)


def gild(state: State) -> State:
    """For a glade whose stops were lit in two places, and have met in a merge."""
    return state.with_progress(walking.gild(state.progress))


def settle(state: State, at: AtStop) -> State:
    """Follow the book, which another tab, an import or an erasure may have changed."""
    if at.watching or at.kept == state.progress.attempts.get(at.stop.id):
        return state
    at = at.with_play(walking.as_left(state.progress, at.stop), state.progress)
    return state.with_screen(at).with_table(Table(following=True))


def _put_down(state: State) -> State:
    return state._replace(session=state.session.put_down())


def _try_again(state: State, at: AtStop) -> State:
    """A whole duel is too long to lose by watching its answer, so that goes on where it was."""
    play = walking.as_left(state.progress, at.stop)
    if play.over or not (at.watching and at.stop.kind == "duel"):
        play = walking.afresh(at.stop)
    return keep(navigation.go(state, at), at.with_play(play, state.progress), play)


def _next_move(at: AtStop) -> Table:
    play = at.play
    if at.stop.temper:
        return helping.hint_for(play.duel)
    if not (move := solving.solver(at.stop).move(play.duel)):
        # Undo cannot reach an earlier turn.
        return Table(
            notice=text.LONG_OUT_OF_REACH() if END in play.moves else text.OUT_OF_REACH(),
            stuck=True,
        )
    words = narration.intent(play.duel, move, you=play.near)
    return Table(notice=playing.HINT(move=words), pointed=move)
