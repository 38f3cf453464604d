"""What the review's card, the labels of its replays and its notes say."""

from typing import Literal, NamedTuple

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.moves import END
from lantern_clash.page.flow.review.replaying import merit_of
from lantern_clash.page.flow.review.state import InReview, Rank, Replays, Riddle
from lantern_clash.page.model.play import positions
from lantern_clash.page.text import lessons as text
from lantern_clash.page.text import reasons, reviewing
from lantern_clash.review.lessons import Lesson
from lantern_clash.review.tutor import plan_of

Mode = Literal["thinking", "riddle", "solved", "lesson", "duel", "steps"]

# The way that was played has the Keeper's face. By the kind of lesson, the other has one of these.
_PICTURES = {
    ("slip", "worse"): "keeper",
    ("slip", "better"): "spark",
    ("find", "worse"): "lantern-out",
    ("find", "better"): "keeper",
}


class Card(NamedTuple):
    mode: Mode
    heading: str
    detail: str = ""


class Label(NamedTuple):
    """Of the replay that is on the table."""

    rank: Rank
    picture: str
    name: str
    detail: str


class Paragraph(NamedTuple):
    rank: Rank
    label: str
    words: str


def card(review: InReview) -> Card:
    if review.riddle:
        return _riddle_card(review, review.riddle)
    if lesson := review.lesson:
        return Card("lesson", text.line(lesson, merit_of(review, lesson), friends=review.by_link))
    if review.awaited == "first":
        return Card("thinking", summary(review))
    return Card("steps" if review.stepping else "duel", summary(review))


def summary(review: InReview) -> str:
    """On the whole duel."""
    if review.by_link:
        return reviewing.friends_result(positions(review.record)[-1])
    return reviewing.summary(review.findings) if review.findings else reviewing.THINKING()


def label(review: InReview, replays: Replays) -> Label:
    lesson, (rank, duel, *_) = replays.lesson, replays.beat
    name = text.way(rank, merit_of(review, lesson), friends=review.by_link)
    way = lesson.better if rank == "better" else lesson.worse
    detail = (
        text.THREAT() if duel.turn == "moth" else text.NO_MOVES() if way.moves == (END,) else ""
    )
    return Label(rank, _PICTURES[lesson.kind, rank], name, detail)


def pointed(review: InReview | None) -> tuple[Duel, Move] | None:
    """The move that a replay is about to make, and the table before it."""
    beat = review.replays.beat if review and review.replays else None
    return (beat.duel, beat.pointed) if beat and beat.pointed else None


def play_button(review: InReview) -> str:
    if review.playing:
        return text.PAUSE()
    return text.AGAIN() if review.replays and review.replays.over else text.PLAY()


def why(review: InReview) -> tuple[Paragraph, ...]:
    """The full reasons of the lesson that is open."""
    if (riddle := review.riddle) and riddle.miss and not riddle.solved:
        return (Paragraph("worse", text.ANSWER(), _cost(review, riddle.miss)),)
    if not review.lesson:
        return ()
    return (_worse_way if riddle and not riddle.solved else both_ways)(review, review.lesson)


def notes(review: InReview) -> dict[int, tuple[Paragraph, ...]]:
    """Each lesson's words, by its step. They neither repeat `why` nor give an answer away."""
    words = {}
    for lesson in review.lessons:
        if lesson == review.lesson:
            said: tuple[Paragraph, ...] = (Paragraph("better", "", text.THIS_LESSON()),)
        elif lesson.turn.start in review.revealed:
            said = both_ways(review, lesson)
        else:
            said = (Paragraph("worse", "", text.UNTRIED_LESSON()),)
        words[lesson.turn.start] = said
    return words


def both_ways(review: InReview, lesson: Lesson) -> tuple[Paragraph, ...]:
    merit, friends = merit_of(review, lesson), review.by_link
    moves = reasons.sentences(lesson.turn.view, lesson.better.statements)
    better = f"{moves} {text.pay(merit, friends=friends)}".strip()
    return (
        Paragraph("worse", text.way("worse", merit, friends=friends), _cost(review, lesson)),
        Paragraph("better", text.way("better", merit, friends=friends), better),
    )


def _worse_way(review: InReview, lesson: Lesson) -> tuple[Paragraph, ...]:
    """Without its advantage, which may tell of the better way."""
    name = text.way("worse", merit_of(review, lesson), friends=review.by_link)
    return (Paragraph("worse", name, reasons.sentences(lesson.turn.view, lesson.worse.statements)),)


def _cost(review: InReview, lesson: Lesson) -> str:
    done = reasons.sentences(lesson.turn.view, lesson.worse.statements)
    return f"{done} {reasons.advantage(lesson.advantage, 'friend' if review.by_link else 'own')}"


def _riddle_card(review: InReview, riddle: Riddle) -> Card:
    lesson, view = riddle.lesson, riddle.lesson.turn.view
    clue = text.clue(lesson, merit_of(review, lesson))
    if riddle.solved:
        is_the_advice = plan_of(view, riddle.play.moves) == plan_of(view, lesson.better.moves)
        return Card("solved", text.RIGHT() if is_the_advice else text.AS_GOOD())
    if riddle.play.over:
        return Card("riddle", text.JUDGING())
    if riddle.miss:
        return Card("riddle", text.WRONG(), text.nudge(riddle.miss) or clue)
    return Card("riddle", text.QUESTION(), clue)
