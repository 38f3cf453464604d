"""A lesson is a riddle first, and then its answer. `table/playing.py` makes a riddle's moves."""

from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import RepeatNotice
from lantern_clash.page.flow.messages import Judged, Learn, Studied
from lantern_clash.page.flow.review import replaying
from lantern_clash.page.flow.review.state import InReview, Riddle
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.play import Play
from lantern_clash.review.findings import Findings
from lantern_clash.review.lessons import Lesson


def update(state: State, message: Learn | Studied | Judged) -> State:
    if not (review := state.review):
        return state
    if isinstance(message, Learn):
        state = navigation.close(state, "notes")
    match message:
        case Studied(record, findings):
            return _studied(state, review, findings) if record == review.record else state
        case Judged(answer, miss):
            if not (riddle := review.riddle) or riddle.play != answer:
                return state
            if miss:
                return _pose(state, review, riddle.lesson, miss).do(RepeatNotice())
            solved, revealed = riddle._replace(solved=True), review.revealed | {review.step}
            return state.with_screen(review._replace(riddle=solved, revealed=revealed))
        case Learn.NEXT_LESSON:
            lesson = next_lesson(review)
            assert lesson
            return open_lesson(state, review, lesson)
        case Learn.RIDDLE:
            assert review.lesson
            return _pose(state, review, review.lesson)
        case Learn.REVEAL | Learn.COMPARE:
            assert review.lesson
            return replaying.begin(state, review, review.lesson)
        case Learn.PLAY_OR_PAUSE:
            return replaying.play_or_pause(state, review)


def open_lesson(state: State, review: InReview, lesson: Lesson) -> State:
    """As a riddle, until its answer is known."""
    if lesson.turn.start in review.revealed:
        return replaying.begin(state, review, lesson)
    return _pose(state, review, lesson)


def next_lesson(review: InReview) -> Lesson | None:
    """The one after that which is open. With none open: this turn's, an unseen one or the first."""
    lessons = review.lessons
    if review.lesson:
        return next(iter(lessons[lessons.index(review.lesson) + 1 :]), None)
    unseen = (each for each in lessons if each.turn.start not in review.revealed)
    return review.lesson_here or next(unseen, None) or next(iter(lessons), None)


def _pose(state: State, review: InReview, lesson: Lesson, miss: Lesson | None = None) -> State:
    review = review.at(lesson.turn.start)
    riddle = Riddle(lesson, Play.at(review.duel, keeper="person"), miss)
    return navigation.within_review(state, review._replace(riddle=riddle))


def _studied(state: State, review: InReview, findings: Findings) -> State:
    awaited, review = review.awaited, review._replace(findings=findings, awaited=None)
    lesson = next_lesson(review) if awaited == "first" else awaited and review.lesson_here
    return _pose(state, review, lesson) if lesson else state.with_screen(review)
