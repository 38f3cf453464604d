"""What the review's card says, and the arrows on the table that go with its words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lantern_clash.engine import View
from lantern_clash.engine.cards import TRICK_TARGETS
from lantern_clash.page.flow.review.practice import advice_at_hand
from lantern_clash.page.flow.review.state import InReview, Riddle
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.choice import Spot, Zone
from lantern_clash.page.model.play import positions
from lantern_clash.page.text import reasons
from lantern_clash.page.text import reviewing as text
from lantern_clash.review.lessons import ExplainedTurn, Lesson
from lantern_clash.review.statements import contrast, in_full
from lantern_clash.review.traces import Actor, Home, MoveTrace, traces_of
from lantern_clash.review.tutor import plan_of

Mode = Literal["replay", "lesson", "riddle", "solved"]
Rank = Literal["better", "worse"]

_ZONES: dict[Home, Zone] = {"hand": "hand", "own": "keeper-field", "enemy": "moth-field"}


class Paragraph(NamedTuple):
    rank: Rank | None  # Whose arrows it speaks of.
    label: str
    words: str


class Arrow(NamedTuple):
    rank: Rank
    source: Spot
    target: Spot | None  # None for a card that is held back.
    told: bool  # Whether the words speak of it.


class LessonView(NamedTuple):
    mode: Mode
    heading: str
    paragraphs: tuple[Paragraph, ...] = ()


def card(screen: InReview) -> LessonView:
    if screen.riddle:
        return _riddle_card(screen, screen.riddle)
    lesson = screen.lesson
    if not lesson:
        return LessonView("replay", summary(screen))
    is_first = lesson == screen.lessons[0] and not screen.by_link
    heading = summary(screen) if is_first else text.lesson_heading(lesson, _voice(screen))
    return LessonView("lesson", heading, both_ways(lesson, _voice(screen)))


def summary(screen: InReview) -> str:
    """One sentence on the whole duel."""
    if screen.by_link:
        return text.friends_result(positions(screen.record)[-1])
    return text.summary(screen.findings) if screen.findings else text.THINKING


def both_ways(lesson: Lesson, voice: reasons.Voice) -> tuple[Paragraph, Paragraph]:
    better, worse = text.WAYS[lesson.kind, voice]
    view = lesson.turn.view
    return (
        Paragraph("better", better, reasons.sentences(view, lesson.better.statements)),
        Paragraph("worse", worse, _cost(lesson, voice)),
    )


def notes(screen: InReview) -> dict[int, tuple[Paragraph, ...]]:
    """Each lesson's words, by its step. While a riddle is unsolved, they give no answer away."""
    words: dict[int, tuple[Paragraph, ...]] = {}
    asked = screen.riddle.lesson if screen.riddle and not screen.riddle.solved else None
    for lesson in screen.lessons:
        step = lesson.turn.start
        is_unseen = lesson.kind == "slip" and step not in screen.revealed
        is_secret = asked and (lesson == asked or is_unseen)
        words[step] = (_first_try(lesson),) if is_secret else both_ways(lesson, _voice(screen))
    return words


def arrows(state: State) -> tuple[Arrow, ...]:
    screen = state.screen
    if not isinstance(screen, InReview):
        return _advice_still_to_follow(state)
    if riddle := screen.riddle:
        tried = riddle.miss or riddle.lesson
        is_untouched = not riddle.play.moves and not state.table.chosen
        return tuple(_arrows(tried.turn.view, tried.worse, "worse")) if is_untouched else ()
    if not (lesson := screen.lesson):
        return ()
    better = list(_arrows(lesson.turn.view, lesson.better, "better"))
    # A move that both ways make is drawn once.
    shared = [arrow._replace(rank="worse", told=False) for arrow in better]
    worse = _arrows(lesson.turn.view, lesson.worse, "worse")
    return (*(arrow for arrow in worse if arrow not in shared), *better)


def _voice(screen: InReview) -> reasons.Voice:
    return "friend" if screen.by_link else "own"


def _riddle_card(screen: InReview, riddle: Riddle) -> LessonView:
    lesson, voice = riddle.lesson, _voice(screen)
    view = lesson.turn.view
    if riddle.solved:
        is_the_advice = plan_of(view, riddle.play.moves) == plan_of(view, lesson.better.moves)
        tell = in_full if is_the_advice or riddle.play.duel.winner else contrast
        own = tell(view, riddle.play.moves, lesson.worse.moves)
        answer = Paragraph("better", text.ANSWER, reasons.sentences(view, own))
        if is_the_advice:
            before = Paragraph("worse", text.FIRST_TRY, _cost(lesson, voice))
            return LessonView("solved", text.RIGHT, (answer, before))
        advice = Paragraph(None, text.ADVICE, reasons.sentences(view, lesson.better.statements))
        return LessonView("solved", text.AS_GOOD, (answer, advice))
    if riddle.play.over:
        return LessonView("riddle", text.JUDGING, _clue(screen, riddle))
    heading = text.wrong(riddle.miss.chances) if riddle.miss else text.riddle(lesson)
    return LessonView("riddle", heading, _clue(screen, riddle))


def _clue(screen: InReview, riddle: Riddle) -> tuple[Paragraph]:
    if riddle.miss:
        return (Paragraph("worse", text.ANSWER, _cost(riddle.miss, _voice(screen))),)
    return (_first_try(riddle.lesson),)


def _first_try(lesson: Lesson) -> Paragraph:
    """Without its advantage, which may tell of the better way."""
    return Paragraph(
        "worse", text.FIRST_TRY, reasons.sentences(lesson.turn.view, lesson.worse.statements)
    )


def _cost(lesson: Lesson, voice: reasons.Voice) -> str:
    done = reasons.sentences(lesson.turn.view, lesson.worse.statements)
    return f"{done} {reasons.advantage(lesson.advantage, voice)}"


def _advice_still_to_follow(state: State) -> tuple[Arrow, ...]:
    """In practice, the better way stays drawn for as long as the player keeps to it."""
    review = advice_at_hand(state)
    if not review or not review.lesson or state.table.pointed:
        return ()
    advice, made = review.lesson.better.moves, state.held.play.moves[review.step :]
    if not made:
        return tuple(_arrows(review.lesson.turn.view, review.lesson.better, "better"))
    if advice[: len(made)] != made:
        return ()
    view = state.held.play.duel.view()
    return tuple(
        _arrow(trace, "better", told=True) for trace in traces_of(view, advice[len(made) :])
    )


def _arrows(view: View, way: ExplainedTurn, rank: Rank) -> Iterator[Arrow]:
    told = [trace for statement in way.statements for trace in statement.traces]
    for trace in traces_of(view, way.moves):
        yield _arrow(trace, rank, told=trace in told)
    held_back = (
        doer for statement in way.statements if not statement.traces for doer in statement.doers
    )
    for piece in held_back:
        yield Arrow(rank, _spot(piece), None, told=True)


def _arrow(trace: MoveTrace, rank: Rank, *, told: bool) -> Arrow:
    aim = TRICK_TARGETS.get(trace.doer.card)
    if trace.target:
        target = _spot(trace.target)
    elif aim == "own light":
        target = Spot("keeper")
    elif aim or trace.doer.home == "own":
        target = Spot("moth")
    else:
        target = Spot("keeper-field")
    return Arrow(rank, _spot(trace.doer), target, told)


def _spot(piece: Actor) -> Spot:
    return Spot(_ZONES[piece.home], piece.place)
