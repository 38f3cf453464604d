"""The duel in hand: the Keeper's moves, the Moth's turn, and the coach."""

from lantern_clash.engine import Move
from lantern_clash.engine.moves import END
from lantern_clash.moth import choose_move
from lantern_clash.page.flow import guarding, navigation, talking
from lantern_clash.page.flow.actions import (
    Actions,
    Control,
    Signal,
    at_table,
    keepers_turn,
    moths_turn,
)
from lantern_clash.page.flow.effects import Perform, Refused, Speak, TellHost, Timer
from lantern_clash.page.flow.state import AtEnding, AtTable, State
from lantern_clash.page.flow.table_view import TableView
from lantern_clash.page.table import choice, coach
from lantern_clash.page.table.choice import Choose, Refuse, Spot
from lantern_clash.page.text import narration, playing, tips, verdict
from lantern_clash.page.text.table import prompt

# Seconds at the calm pace: before each of the Moth's moves, and to read what it will do.
_BREATH = 0.65
_READING = {"play": 1.2, "strike": 0.75}
_HURRIED = 0.15
# A tab that only shows a duel leaves the Moth to the tab that plays it, unless that has closed.
_FOLLOWING_SECONDS = 3


def view(state: State) -> TableView:
    held, table, lesson = state.held, state.table, _lesson(state)
    notice = table.notice
    if state.paused:
        notice = playing.PAUSED
    elif state.guard and state.guard.presses > 1 and not notice:
        notice = playing.YOUR_TURN
    elif lesson:
        notice = tips.TIPS[lesson]
    elif table.chosen and not notice:
        notice = prompt(held.duel, table.chosen)
    return TableView(
        sitting=held.id,
        record=held.record,
        duel=held.duel,
        live=True,
        chosen=table.chosen,
        pointed=table.pointed,
        notice=notice,
        lesson=lesson or "",
        caption=_caption(state, lesson) if lesson or not notice else "",
        to_beat=held.to_beat,
    )


def timer(state: State) -> Timer | None:
    """The wait before the Moth's next step. Behind a dialog it would be neither seen nor heard."""
    if not moths_turn(state) or state.dialogs or state.paused:
        return None
    table = state.table
    seconds = state.tempo * (_READING[table.pointed.verb] if table.pointed else _BREATH)
    if table.hurried:
        seconds *= _HURRIED
    elif table.following:
        seconds += _FOLLOWING_SECONDS
    occasion = state.held.id, len(state.held.record.moves), table.pointed, seconds
    return Timer(seconds, "moth-step", occasion)


def _caption(state: State, lesson: str | None) -> str:
    """What the Moth is about to do or, until the Keeper moves, all that it has just done."""
    duel, record, pointed = state.held.duel, state.held.record, state.table.pointed
    if duel.turn == "moth":
        return narration.intent(duel, pointed) if pointed else ""
    if record.moves[-1:] != (END,):
        return ""
    deeds, returned = narration.moths_last_turn(record)
    # Beside a tip there is room only for what the table has not shown.
    return returned if lesson and state.tempo else f"{deeds} {returned}".strip()


def _tap(state: State, spot: Spot) -> State:
    if moths_turn(state):
        return _hurry(state)
    if not at_table(state) or not choice.exists(state.held.duel, spot):
        return state
    chosen = state.table.chosen
    match choice.meaning(state.held.duel, chosen, spot):
        case Refuse(why):
            return state.on(state.table._replace(notice=why)).do(Refused())
        case Choose(newly_chosen):
            return _choose(state, newly_chosen)
        case Move() as move:
            return _keeper_moves(state, move, chosen if chosen and spot.zone != "hand" else spot)


def _choose(state: State, chosen: Spot | None) -> State:
    return state.on(state.table._replace(chosen=chosen, notice="", pointed=None, bring_back=None))


def _enter(state: State) -> State:
    if state.table.chosen:
        return _choose(state, state.table.chosen).do(Refused())
    return _keeper_moves(state, END, None)


def _keeper_moves(state: State, move: Move, source: Spot | None) -> State:
    return _make(_learn(state, coach.learned_by(move, _lesson(state))), move, source)


def _make(state: State, move: Move, source: Spot | None) -> State:
    duel, hurried = state.held.duel, state.table.hurried
    right_twin = choice.is_right_twin(duel, source)
    held, events = state.held.move(move, state.now.time, right_twin=right_twin)
    session = state.session.update(held)
    new_best = session.book.best > state.session.book.best
    state = state._replace(session=session).do(Perform(events, source))
    if held.duel.winner:
        ending = AtEnding(held.id, as_left=held.duel, new_best=new_best)
        return navigation.go(state, ending).do(TellHost("finished", {}))
    table = AtTable(hurried=hurried and held.duel.turn == "moth")
    if move == END and held.duel.turn == "keeper" and (warning := verdict.warning(held.duel)):
        state = state.do(Speak(warning))
    return talking.remark(state.on(table), events)


def _moth_steps(state: State) -> State:
    """First it shows what it is about to do, and then it does it."""
    table, duel, record = state.table, state.held.duel, state.held.record
    move = table.pointed or choose_move(duel.view(), record.moth, record.seed)
    if state.tempo and not table.pointed and move != END:
        return state.on(table._replace(pointed=move, notice="", following=False))
    return _make(state, move, choice.source_of(duel, move))


def _is_waiting(state: State) -> bool:
    return bool(state.guard) or (moths_turn(state) and not state.dialogs)


def _hurry(state: State) -> State:
    if state.guard:
        return guarding.prolong(state)
    return state.on(state.table._replace(hurried=True))


def _undo(state: State) -> State:
    session = state.session.update(state.held.undo())
    return state._replace(session=session).on(AtTable(notice=playing.UNDONE))


def _lesson(state: State) -> str | None:
    if not at_table(state) or state.table.notice or state.paused:
        return None
    return coach.next_lesson(state.held.duel, state.table.chosen, state.preferences.taught.split())


def _learn(state: State, lessons: set[str]) -> State:
    taught = set(state.preferences.taught.split())
    return state if lessons <= taught else state.prefer(taught=" ".join(sorted(taught | lessons)))


def _shows_a_tip(state: State) -> bool:
    return _lesson(state) is not None and not state.table.chosen


def _replay_tips(state: State) -> State:
    return navigation.change_dialog(state.prefer(taught=""), "menu", status=tips.REPLAYING)


ACTIONS: Actions = {
    "tap": Control(_tap),
    "end-turn": Control(
        lambda state: _keeper_moves(state, END, None),
        lambda state: keepers_turn(state) and not state.guard,
    ),
    "cancel": Control(
        lambda state: _choose(state, None),
        lambda state: at_table(state) and state.table.chosen is not None,
    ),
    "undo": Control(_undo, lambda state: at_table(state) and state.held.can_undo),
    "got-it": Control(lambda state: _learn(state, {_lesson(state) or ""}), _shows_a_tip),
    "skip-tips": Control(lambda state: _learn(state, set(coach.LESSONS)), _shows_a_tip),
    "replay-tips": Control(_replay_tips),
    "enter": Signal(_enter, keepers_turn),
    "hurry": Signal(_hurry, _is_waiting),
    "moth-step": Signal(_moth_steps, lambda state: timer(state) is not None),
}
