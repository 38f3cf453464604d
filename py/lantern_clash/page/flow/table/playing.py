"""The moves of whatever is being played, by a person or by the machine."""

from lantern_clash.engine import Move
from lantern_clash.engine.moves import END
from lantern_clash.moth import choose_move
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import RepeatNotice, Speak, TellHostFinished
from lantern_clash.page.flow.messages import Press, Tap, Turn
from lantern_clash.page.flow.path import stopping
from lantern_clash.page.flow.state import AtEnding, AtTable, LastMove, State, Table
from lantern_clash.page.flow.table import helping, talking
from lantern_clash.page.model import choice, coach
from lantern_clash.page.model.choice import Choose, Illegal, Spot
from lantern_clash.page.model.play import Bot, Play
from lantern_clash.page.text import narration, playing, verdict
from lantern_clash.path import solving


def update(state: State, message: Tap | Turn | Press) -> State:
    if not (play := state.play):
        return _hurry(state) if state.guard and state.at_stop else state  # After a miss.
    match message:
        case Tap(spot):
            return _tap(state, play, spot) if state.persons_turn else _hurry(state)
        case Press.ENTER if state.table.chosen:
            return _choose(state, state.table.chosen).do(RepeatNotice())
        case Turn.END | Press.ENTER:
            return _make(state, play, END, None)
        case Turn.CANCEL:
            return _choose(state, None)
        case Turn.UNDO if state.riddle:  # A notice would take the place of its question.
            return _keep(state, play.undo()).with_table(Table()).do(Speak(playing.UNDONE()))
        case Turn.UNDO:
            return _keep(state, play.undo()).with_table(Table(notice=playing.UNDONE()))
        case Press.HURRY:
            return _hurry(state)


def bot_steps(state: State) -> State:
    """First it shows what it is about to do, and then it does it."""
    table, play = state.table, state.play
    assert play
    move = table.pointed or _machines_move(state, play)
    if state.tempo and not table.pointed and move != END:
        return state.with_table(table._replace(pointed=move, notice="", following=False))
    return _make(state, play, move, choice.source_of(play.duel, move, play.near))


def _machines_move(state: State, play: Play) -> Move:
    if play.mover == "recap":
        return state.held.play.moves[len(play.moves)]
    if isinstance(play.mover, Bot):
        return choose_move(play.duel.view(), *play.mover)
    assert play.stop
    return solving.solver(play.stop).move(play.duel) or END


def _tap(state: State, play: Play, spot: Spot) -> State:
    if not choice.exists(play.duel, spot):
        return state
    chosen = state.table.chosen
    match choice.meaning(play.duel, chosen, spot):
        case Illegal(why):
            table = state.table._replace(notice=why or playing.CHOOSE_FIRST())
            return state.with_table(table).do(RepeatNotice())
        case Choose(newly_chosen):
            return _choose(state, newly_chosen)
        case Move() as move:
            return _make(state, play, move, chosen if chosen and spot.zone != "hand" else spot)


def _choose(state: State, chosen: Spot | None) -> State:
    return state.with_table(Table(chosen))


def _hurry(state: State) -> State:
    if guard := state.guard:
        return state._replace(guard=guard._replace(presses=guard.presses + 1))
    return state.with_table(state.table._replace(hurried=True))


def _make(state: State, play: Play, move: Move, source: Spot | None) -> State:
    if helping.is_coached(state):
        state = helping.learn(state, coach.learned_by(move, helping.tip(state)))
    play, events = play.move(move, right_twin=choice.is_right_twin(play.duel, source))
    table = Table(hurried=state.table.hurried and play.is_automatic)
    moved = _keep(state, play)._replace(table=table, last_move=LastMove(events, source))
    if state.riddle:  # It has no log to speak for it.
        return moved.do(Speak(narration.tell(events, play.near)))
    if play.over and state.at_table and not state.match:
        was, now = state.session.book, moved.session.book
        is_swifter = any(now.swiftest[temper] < rounds for temper, rounds in was.swiftest.items())
        ending = AtEnding(state.held.id, play.duel, now.best > was.best, is_swifter)
        return navigation.go(moved, ending).do(TellHostFinished())
    if move == END and moved.persons_turn and (warning := verdict.warning(play.duel, play.near)):
        moved = moved.do(Speak(warning))
    return talking.remark(moved, events) if state.at_table else moved


def _keep(state: State, play: Play) -> State:
    """Put a play that has changed back where it belongs."""
    if (review := state.review) and review.riddle:
        return state.with_screen(review._replace(riddle=review.riddle._replace(play=play)))
    if state.at_stop:
        return stopping.keep(state, state.at_stop, play)
    if "recap" in (play.keeper, play.moth):
        return state.with_screen(AtTable(state.held.turn_id, play if play.is_automatic else None))
    held = state.held._replace(play=play, played=state.now.time, restarted=False)
    return state._replace(session=state.session.update(held))
