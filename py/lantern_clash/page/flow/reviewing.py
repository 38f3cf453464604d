"""Stepping through a duel, with the Keeper's chances and the turns where it turned."""

from collections.abc import Iterable

from lantern_clash import review
from lantern_clash.engine import Record
from lantern_clash.page.choice import source_of
from lantern_clash.page.flow import dealing, navigation
from lantern_clash.page.flow.actions import Actions, Control, Signal
from lantern_clash.page.flow.effects import Perform, Timer
from lantern_clash.page.flow.ending import subject
from lantern_clash.page.flow.review_state import InReview
from lantern_clash.page.flow.state import Question, State
from lantern_clash.page.flow.table_view import TableView, positions
from lantern_clash.page.text import narration
from lantern_clash.page.text import reviewing as text
from lantern_clash.page.wire import links

_SECONDS_A_MOVE = 1.4
_FASTEST_TEMPO = 0.3


def start(state: State, record: Record, *, by_link: bool = False, step: int = 0) -> State:
    step = max(0, min(step, len(record.moves)))
    return navigation.open_review(state, InReview(record, links.to_watch(record), by_link, step))


def in_review(state: State) -> bool:
    return isinstance(state.screen, InReview)


def current(state: State) -> InReview:
    assert isinstance(state.screen, InReview)
    return state.screen


def turning_points(screen: InReview) -> list[review.Turn]:
    return review.turning_points(screen.turns or ())


def view(state: State) -> TableView:
    screen = current(state)
    record, step, points = screen.record, screen.step, turning_points(screen)
    notice, pointed = narration.story(record)[step][1], None
    turn = next((turn for turn in screen.turns or () if turn.start == step), None)
    if turn and turn.better and turn in points:
        notice, pointed = text.turning_point(turn.round, turn.better.words), turn.better.moves[0]
    elif screen.turns is not None and not step:
        notice = text.summary([point.round for point in points])
    elif turn:
        notice = f"{notice} {text.CHANCE.format(n=turn.chance)}"
    return TableView(screen.link, record, positions(record)[step], pointed=pointed, notice=notice)


def timer(state: State) -> Timer | None:
    if not in_review(state) or not current(state).playing or state.dialogs or state.paused:
        return None
    seconds = _SECONDS_A_MOVE * max(state.tempo, _FASTEST_TEMPO)
    return Timer(seconds, "play-on", current(state).step)


def _open(state: State, id: str | None = None) -> State:
    result = subject(state, id)
    return start(state, result.record) if result else state


def _studied(state: State, record: Record, turns: Iterable[review.Turn]) -> State:
    screen = current(state)
    return state.on(screen._replace(turns=tuple(turns))) if screen.record == record else state


def _show(state: State, step: int, *, playing: bool = False) -> State:
    screen = current(state)
    moves = screen.record.moves
    step = max(0, min(step, len(moves)))
    if step == screen.step + 1:
        before, move = positions(screen.record)[screen.step], moves[screen.step]
        state = state.do(Perform(before.apply(move)[1], source_of(before, move)))
    return state.on(screen._replace(step=step, playing=playing and step < len(moves)))


def _jump(state: State, step: str) -> State:
    return _show(state, int(step))


def _next_point(state: State) -> State:
    starts = [turn.start for turn in turning_points(current(state))]
    return _show(state, next((each for each in starts if each > current(state).step), starts[0]))


def _play_on(state: State) -> State:
    return _show(state, current(state).step + 1, playing=True)


def _toggle_playing(state: State) -> State:
    screen = current(state)
    if screen.playing:
        return _show(state, screen.step)
    if screen.step == len(screen.record.moves):
        return _show(state, 0, playing=True)
    return _play_on(state)


def _ask_to_try(state: State) -> State:
    """From the start of the Keeper's turn on show, or of the one just before."""
    record, duels = current(state).record, positions(current(state).record)
    round = duels[current(state).step].round
    first = next(step for step, duel in enumerate(duels) if duel.round == round)
    practice = record._replace(moves=record.moves[:first], daily=None, practice=True)
    costs = text.TRY_COSTS.format(round=round)
    question = Question(text.TRY_TITLE, costs, text.TRY_YES, lambda it: dealing.deal(it, practice))
    return navigation.ask(_show(state, current(state).step), question)


ACTIONS: Actions = {
    "review": Control(_open),
    "step-back": Control(lambda state: _show(state, current(state).step - 1), in_review),
    "step-on": Control(lambda state: _show(state, current(state).step + 1), in_review),
    "jump": Control(_jump, in_review),
    "next-point": Control(
        _next_point, lambda state: in_review(state) and bool(turning_points(current(state)))
    ),
    "watch": Control(_toggle_playing, in_review),
    "try": Control(_ask_to_try, in_review),
    "notes": Control(navigation.opens("notes"), in_review),
    "studied": Signal(_studied, in_review),
    "play-on": Signal(_play_on, lambda state: timer(state) is not None),
}
