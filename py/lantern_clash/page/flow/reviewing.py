"""Opening a review, stepping through its duel, and going from lesson to lesson."""

from collections.abc import Callable
from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.page import days
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.actions import Actions, Control, Signal
from lantern_clash.page.flow.effects import Perform, Timer
from lantern_clash.page.flow.ending import subject
from lantern_clash.page.flow.review_state import InReview, Riddle
from lantern_clash.page.flow.state import Question, State
from lantern_clash.page.flow.table_view import TableView, positions
from lantern_clash.page.table.choice import source_of
from lantern_clash.page.text import days as days_text
from lantern_clash.page.text import watching
from lantern_clash.page.text.table import prompt
from lantern_clash.page.wire import links
from lantern_clash.review.findings import Findings, study
from lantern_clash.review.lessons import Lesson, judge_answer
from lantern_clash.review.work import Work

_SECONDS_A_MOVE = 1.4
_FASTEST_TEMPO = 0.3
_SECONDS_ON_THE_RESULT = 3.5


class Thinking(NamedTuple):
    """Work for the page to do between frames. The action takes the topic and the result."""

    action: str
    topic: object  # While this stays the same, it is the same work.
    work: Callable[[], Work[object]]


def start(state: State, record: Record, *, by_link: bool = False, step: int | None = None) -> State:
    """With no step it opens on the result, and goes on to a lesson or, for a friend, a replay."""
    last = len(record.moves)
    screen = InReview(record, links.to_watch(record), by_link, last)
    if step is not None:
        screen = screen._replace(step=max(0, min(step, last)))
    elif by_link:
        screen = screen._replace(playing=last > 0)
    else:
        screen = screen._replace(awaited="lesson")
    return navigation.open_review(state, screen)


def unless_it_spoils(
    state: State, record: Record, then: Callable[[State], State], link: str = ""
) -> State:
    """Ask first, if the record would give away a daily duel that is still to be played."""
    if not (day := days.at_stake(state.session, record.seed, state.now.today)):
        return then(state)
    title, words = days_text.SPOILER_TITLE, days_text.spoiler(day, state.now.today)
    return navigation.ask(state, Question(title, words, days_text.SPOILER_YES, then, link))


def in_review(state: State) -> bool:
    return isinstance(state.screen, InReview)


def current(state: State) -> InReview:
    assert isinstance(state.screen, InReview)
    return state.screen


def view(state: State) -> TableView:
    screen = current(state)
    table = TableView(screen.link, screen.record, screen.duel, voice=screen.voice)
    if riddle := screen.riddle:
        asked = prompt(riddle.duel, riddle.chosen) if riddle.chosen else ""
        return table._replace(
            duel=riddle.duel,
            live=not riddle.answered,
            chosen=riddle.chosen,
            notice=riddle.notice or asked,
        )
    if screen.lesson or screen.awaited:
        return table
    return table._replace(notice=watching.story(screen.record, screen.voice)[screen.step][1])


def timer(state: State) -> Timer | None:
    if not in_review(state) or not current(state).playing or state.dialogs or state.paused:
        return None
    screen = current(state)
    if screen.step == len(screen.record.moves):
        return Timer(_SECONDS_ON_THE_RESULT, "play-on", screen.step)
    return Timer(_SECONDS_A_MOVE * max(state.tempo, _FASTEST_TEMPO), "play-on", screen.step)


def thinking(state: State) -> Thinking | None:
    """Like a timer, it follows from the state, so no stale result can land."""
    if not in_review(state):
        return None
    screen, riddle = current(state), current(state).riddle
    if not screen.findings:
        return Thinking("studied", screen.record, lambda: study(screen.record))
    if riddle and riddle.answered and not riddle.solved:
        return Thinking("judged", riddle, lambda: judge_answer(riddle.lesson, riddle.moves))
    return None


def show(state: State, step: int, *, playing: bool = False) -> State:
    """Any riddle is put away."""
    screen = current(state)
    moves = screen.record.moves
    step = max(0, min(step, len(moves)))
    if step == screen.step + 1 and not screen.riddle:
        move = moves[screen.step]
        state = state.do(Perform(screen.duel.apply(move)[1], source_of(screen.duel, move)))
    playing = playing and step < len(moves)
    screen = screen._replace(step=step, playing=playing, awaited=None, riddle=None)
    return state.on(screen._replace(revealed=screen.revealed | {step}) if screen.lesson else screen)


def pose(state: State, lesson: Lesson) -> State:
    """Open a lesson as a riddle."""
    screen, step = current(state), lesson.turn.start
    riddle = Riddle(lesson, positions(screen.record)[step])
    return state.on(screen._replace(step=step, playing=False, awaited=None, riddle=riddle))


def _open(state: State, id: str | None = None) -> State:
    result = subject(state, id)
    return start(state, result.record) if result else state


def _studied(state: State, record: Record, findings: Findings) -> State:
    screen = current(state)
    if screen.record != record:
        return state
    state = state.on(screen._replace(findings=findings, awaited=None))
    if not screen.awaited or not findings.lessons:
        return state
    first = findings.lessons[0]
    if screen.awaited == "riddle" and first.kind == "slip":
        return pose(state, first)
    return show(state, first.turn.start)


def _other_lessons(state: State) -> list[Lesson]:
    """From the one after the lesson on show, round to the one before it."""
    if not in_review(state):
        return []
    lessons, shown = list(current(state).lessons), current(state).lesson
    if not shown:
        return lessons
    return lessons[lessons.index(shown) + 1 :] + lessons[: lessons.index(shown)]


def _next_lesson(state: State) -> State:
    """A player's own slip comes as a riddle, until its answer has been seen."""
    screen, lesson = current(state), _other_lessons(state)[0]
    if lesson.kind == "slip" and not screen.by_link and lesson.turn.start not in screen.revealed:
        return pose(state, lesson)
    return show(state, lesson.turn.start)


def _play_on(state: State) -> State:
    screen = current(state)
    at_the_end = screen.step == len(screen.record.moves)
    return show(state, 0 if at_the_end else screen.step + 1, playing=True)


def _toggle_playing(state: State) -> State:
    return show(state, current(state).step) if current(state).playing else _play_on(state)


ACTIONS: Actions = {
    "review": Control(_open),
    "step-back": Control(lambda state: show(state, current(state).step - 1), in_review),
    "step-on": Control(lambda state: show(state, current(state).step + 1), in_review),
    "jump": Control(lambda state, step: show(state, int(step)), in_review),
    "next-lesson": Control(_next_lesson, lambda state: bool(_other_lessons(state))),
    "watch": Control(_toggle_playing, in_review),
    "notes": Control(navigation.opens("notes"), in_review),
    "studied": Signal(_studied, in_review),
    "play-on": Signal(_play_on, lambda state: timer(state) is not None),
}
