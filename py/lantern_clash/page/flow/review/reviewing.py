"""Opening a review, stepping through its duel, and going from lesson to lesson."""

from collections.abc import Callable

from lantern_clash.engine import Record
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.messages import Jump, Replay, Review, Studied
from lantern_clash.page.flow.review.state import InReview, Riddle
from lantern_clash.page.flow.state import LastMove, Question, State, Table
from lantern_clash.page.model import days
from lantern_clash.page.model.choice import source_of
from lantern_clash.page.model.play import Play, positions
from lantern_clash.page.text import days as days_text
from lantern_clash.page.wire import links
from lantern_clash.review.findings import Findings
from lantern_clash.review.lessons import Lesson


def update(state: State, message: Review | Replay | Jump | Studied) -> State:
    if isinstance(message, Review):
        result = state.result(message.id)
        return start(state, result.record) if result else state
    if not (review := state.review):
        return state
    match message:
        case Replay.STEP_BACK:
            return show(state, review, review.step - 1)
        case Replay.STEP_ON:
            return show(state, review, review.step + 1)
        case Jump(step):
            return show(state, review, step)
        case Replay.WATCH:
            return show(state, review, review.step) if review.playing else replay_next(state)
        case Replay.NEXT_LESSON:
            return _next_lesson(state, review)
        case Studied(record, findings):
            return _studied(state, review, findings) if record == review.record else state


def start(state: State, record: Record, *, by_link: bool = False, step: int | None = None) -> State:
    """With no step it opens on the result, and goes on to a lesson or, for a friend, a replay."""
    last = len(record.moves)
    review = InReview(record, links.to_watch(record), by_link, last)
    if step is not None:
        review = review._replace(step=max(0, min(step, last)))
    elif by_link:
        review = review._replace(playing=last > 0)
    else:
        review = review._replace(awaited="lesson")
    return navigation.open_review(state, review)


def unless_it_spoils(
    state: State, record: Record, then: Callable[[State], State], link: str = ""
) -> State:
    """Ask first, if the record would give away a daily duel that is still to be played."""
    if not (day := days.at_stake(state.session, record.seed, state.now.today)):
        return then(state)
    title, words = days_text.SPOILER_TITLE, days_text.spoiler(day, state.now.today)
    return navigation.ask(state, Question(title, words, days_text.SPOILER_YES, then, link))


def show(state: State, review: InReview, step: int, *, playing: bool = False) -> State:
    """Any riddle is put away."""
    moves = review.record.moves
    step = max(0, min(step, len(moves)))
    if step == review.step + 1 and not review.riddle:
        duel, move = review.duel, moves[review.step]
        state = state._replace(last_move=LastMove(duel.apply(move)[1], source_of(duel, move)))
    playing = playing and step < len(moves)
    review = review._replace(step=step, playing=playing, awaited=None, riddle=None)
    if review.lesson:
        review = review._replace(revealed=review.revealed | {step})
    return state._replace(screen=review, table=Table())


def replay_next(state: State) -> State:
    """After the last move comes the deal."""
    review = state.review
    assert review
    return show(state, review, (review.step + 1) % (len(review.record.moves) + 1), playing=True)


def pose(state: State, review: InReview, lesson: Lesson, miss: Lesson | None = None) -> State:
    """Open a lesson as a riddle."""
    step = lesson.turn.start
    riddle = Riddle(lesson, Play.at(positions(review.record)[step], keeper="person"), miss)
    review = review._replace(step=step, playing=False, awaited=None, riddle=riddle)
    return state._replace(screen=review, table=Table())


def other_lessons(review: InReview) -> tuple[Lesson, ...]:
    """From the one after the lesson on show, round to the one before it."""
    if not review.lesson:
        return review.lessons
    shown = review.lessons.index(review.lesson)
    return review.lessons[shown + 1 :] + review.lessons[:shown]


def _studied(state: State, review: InReview, findings: Findings) -> State:
    awaited, review = review.awaited, review._replace(findings=findings, awaited=None)
    if not awaited or not findings.lessons:
        return state.with_screen(review)
    first = findings.lessons[0]
    if awaited == "riddle" and first.kind == "slip":
        return pose(state, review, first)
    return show(state, review, first.turn.start)


def _next_lesson(state: State, review: InReview) -> State:
    """A player's own slip comes as a riddle, until its answer has been seen."""
    lesson = other_lessons(review)[0]
    if lesson.kind == "slip" and not review.by_link and lesson.turn.start not in review.revealed:
        return pose(state, review, lesson)
    return show(state, review, lesson.turn.start)
