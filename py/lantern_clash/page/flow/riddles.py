"""Playing a marked turn again, to find the better way before it is shown. Nothing is saved."""

from collections.abc import Callable

from lantern_clash.engine import Move
from lantern_clash.engine.moves import END
from lantern_clash.page import twins
from lantern_clash.page.flow import reviewing
from lantern_clash.page.flow.actions import Actions, Control, Signal, at_ending
from lantern_clash.page.flow.dealing import ended
from lantern_clash.page.flow.effects import Perform, Refused, Speak
from lantern_clash.page.flow.review_state import Riddle
from lantern_clash.page.flow.reviewing import current, in_review
from lantern_clash.page.flow.state import State
from lantern_clash.page.table import choice
from lantern_clash.page.table.choice import Choose, Refuse, Spot
from lantern_clash.page.text import narration, playing
from lantern_clash.review.lessons import Lesson


def riddle_of(state: State) -> Riddle | None:
    return current(state).riddle if in_review(state) else None


def is_open(state: State) -> bool:
    """Whether the table is waiting for the moves of an answer."""
    return _riddle_that(lambda riddle: not riddle.answered)(state)


def has_chosen(state: State) -> bool:
    return _riddle_that(lambda riddle: riddle.chosen)(state)


def _riddle_that(holds: Callable[[Riddle], object]) -> Callable[[State], bool]:
    return lambda state: (riddle := riddle_of(state)) is not None and bool(holds(riddle))


def _riddle(state: State) -> Riddle:
    riddle = riddle_of(state)
    assert riddle
    return riddle


def _change(state: State, riddle: Riddle) -> State:
    return state.on(current(state)._replace(riddle=riddle))


def _open_from_ending(state: State) -> State:
    state = reviewing.start(state, ended(state).record)
    return state.on(current(state)._replace(awaited="riddle"))


def _shown_slip(state: State) -> Lesson | None:
    lesson = current(state).lesson if in_review(state) and not riddle_of(state) else None
    return lesson if lesson and lesson.kind == "slip" else None


def _open_from_lesson(state: State) -> State:
    slip = _shown_slip(state)
    assert slip
    return reviewing.pose(state, slip)


def _tap(state: State, spot: Spot) -> State:
    riddle = _riddle(state)
    if not choice.exists(riddle.duel, spot):
        return state
    match choice.meaning(riddle.duel, riddle.chosen, spot):
        case Refuse(why):
            return _change(state, riddle._replace(notice=why)).do(Refused())
        case Choose(chosen):
            return _choose(state, chosen)
        case Move() as move:
            source = riddle.chosen if riddle.chosen and spot.zone != "hand" else spot
            right_twin = choice.is_right_twin(riddle.duel, source)
            duel, events = twins.apply(riddle.duel, move, right_twin=right_twin)
            state = state.do(Perform(events, source), Speak(narration.tell(events)))
            moves, earlier = (*riddle.moves, move), (*riddle.earlier, riddle.duel)
            moved = Riddle(riddle.lesson, duel, moves, miss=riddle.miss, earlier=earlier)
            return _change(state, moved)


def _choose(state: State, chosen: Spot | None) -> State:
    return _change(state, _riddle(state)._replace(chosen=chosen, notice=""))


def _answer(state: State) -> State:
    riddle = _riddle(state)
    return _change(state, riddle._replace(moves=(*riddle.moves, END), chosen=None, notice=""))


def _enter(state: State) -> State:
    chosen = _riddle(state).chosen
    return _choose(state, chosen).do(Refused()) if chosen else _answer(state)


def _undo(state: State) -> State:
    riddle = _riddle(state)
    *earlier, duel = riddle.earlier
    undone = Riddle(riddle.lesson, duel, riddle.moves[:-1], miss=riddle.miss, earlier=(*earlier,))
    return _change(state, undone).do(Speak(playing.UNDONE))


def _judged(state: State, asked: Riddle, miss: Lesson | None) -> State:
    """After a wrong answer the table is laid again for the next."""
    screen = current(state)
    if asked != screen.riddle:
        return state
    if miss:
        return _change(state, Riddle(asked.lesson, screen.duel, miss=miss)).do(Refused())
    solved = asked._replace(solved=True)
    return state.on(screen._replace(riddle=solved, revealed=screen.revealed | {screen.step}))


ACTIONS: Actions = {
    "find-better": Control(
        _open_from_ending, lambda state: at_ending(state) and not ended(state).won
    ),
    "riddle": Control(_open_from_lesson, lambda state: _shown_slip(state) is not None),
    "reveal": Control(
        lambda state: reviewing.show(state, current(state).step),
        _riddle_that(lambda riddle: not riddle.solved),
    ),
    "judged": Signal(_judged, in_review),
}

TABLE_ACTIONS: Actions = {
    "tap": Control(_tap),
    "end-turn": Control(_answer),
    "cancel": Control(lambda state: _choose(state, None), has_chosen),
    "undo": Control(_undo, _riddle_that(lambda riddle: riddle.moves)),
    "enter": Signal(_enter),
}
"""While a riddle is open, these stand in for the actions of the same names."""
