"""Posing a marked turn as a riddle, and taking the verdict. `table/playing.py` makes its moves."""

from lantern_clash.page.flow.effects import RepeatNotice
from lantern_clash.page.flow.messages import Judged, Solve
from lantern_clash.page.flow.review import reviewing
from lantern_clash.page.flow.review.state import InReview
from lantern_clash.page.flow.state import State
from lantern_clash.review.lessons import Lesson


def update(state: State, message: Solve | Judged) -> State:
    if message is Solve.FROM_ENDING and state.ended:
        state = reviewing.start(state, state.ended.record)
    if not (review := state.review):
        return state
    match message:
        case Solve.FROM_ENDING:
            return state.with_screen(review._replace(awaited="riddle"))
        case Solve.FROM_LESSON:
            assert review.lesson
            return reviewing.pose(state, review, review.lesson)
        case Solve.REVEAL:
            return reviewing.show(state, review, review.step)
        case Judged(answer, miss):
            if not (riddle := review.riddle) or riddle.play != answer:
                return state
            if miss:
                return reviewing.pose(state, review, riddle.lesson, miss).do(RepeatNotice())
            solved, revealed = riddle._replace(solved=True), review.revealed | {review.step}
            return state.with_screen(review._replace(riddle=solved, revealed=revealed))


def shown_slip(review: InReview) -> Lesson | None:
    lesson = review.lesson
    return lesson if lesson and lesson.kind == "slip" and not review.riddle else None
