"""The review's long work. Like a timer it follows from the state, so no stale result can land."""

from collections.abc import Callable
from typing import NamedTuple

from lantern_clash.page.flow.messages import Judged, Message, Studied
from lantern_clash.page.flow.review.state import InReview, Riddle
from lantern_clash.review.findings import study
from lantern_clash.review.lessons import judge_answer
from lantern_clash.review.work import Work


class Thinking(NamedTuple):
    topic: object  # While this stays the same, it is the same work.
    work: Callable[[], Work[Message]]


def thinking(review: InReview) -> Thinking | None:
    if not review.findings:
        return Thinking(review.record, lambda: _study(review))
    if (riddle := review.riddle) and riddle.play.over and not riddle.solved:
        return Thinking(riddle, lambda: _judge(riddle))
    return None


def _study(review: InReview) -> Work[Message]:
    return Studied(review.record, (yield from study(review.record)))


def _judge(riddle: Riddle) -> Work[Message]:
    return Judged(riddle.play, (yield from judge_answer(riddle.lesson, riddle.play.moves)))
