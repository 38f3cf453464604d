"""What the review's card says, and the arrows on the table that go with its words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lantern_clash.engine import View
from lantern_clash.page.flow.practice import advice_at_hand
from lantern_clash.page.flow.review_state import InReview, Riddle
from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.table_view import positions
from lantern_clash.page.table.choice import Spot, Zone
from lantern_clash.page.text import reasons
from lantern_clash.page.text import reviewing as text
from lantern_clash.review.deeds import Actor, Deed, Home, deeds_of
from lantern_clash.review.lessons import Lesson, Way
from lantern_clash.review.reasons import contrast, in_full
from lantern_clash.review.tutor import line_of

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
    heading = summary(screen) if is_first else text.lesson_heading(lesson, screen.voice)
    return LessonView("lesson", heading, both_ways(lesson, screen.voice))


def summary(screen: InReview) -> str:
    """One sentence on the whole duel."""
    if screen.by_link:
        return text.friends_result(positions(screen.record)[-1])
    return text.summary(screen.findings) if screen.findings else text.THINKING


def both_ways(lesson: Lesson, voice: reasons.Voice) -> tuple[Paragraph, Paragraph]:
    better, worse = text.WAYS[lesson.kind, voice]
    view = lesson.turn.view
    return (
        Paragraph("better", better, reasons.facts(view, lesson.better.facts)),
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
        words[step] = (_first_try(lesson),) if is_secret else both_ways(lesson, screen.voice)
    return words


def arrows(state: State) -> tuple[Arrow, ...]:
    screen = state.screen
    if not isinstance(screen, InReview):
        return _advice_still_to_follow(state)
    if riddle := screen.riddle:
        tried = riddle.miss or riddle.lesson
        is_untouched = not riddle.moves and not riddle.chosen
        return tuple(_arrows(tried.turn.view, tried.worse, "worse")) if is_untouched else ()
    if not (lesson := screen.lesson):
        return ()
    better = list(_arrows(lesson.turn.view, lesson.better, "better"))
    # A move that both ways make is drawn once.
    shared = [arrow._replace(rank="worse", told=False) for arrow in better]
    worse = _arrows(lesson.turn.view, lesson.worse, "worse")
    return (*(arrow for arrow in worse if arrow not in shared), *better)


def _riddle_card(screen: InReview, riddle: Riddle) -> LessonView:
    lesson, voice = riddle.lesson, screen.voice
    view = lesson.turn.view
    if riddle.solved:
        is_the_advice = line_of(view, riddle.moves) == line_of(view, lesson.better.moves)
        tell = in_full if is_the_advice or riddle.duel.winner else contrast
        own = tell(view, riddle.moves, lesson.worse.moves)
        answer = Paragraph("better", text.ANSWER, reasons.facts(view, own))
        if is_the_advice:
            before = Paragraph("worse", text.FIRST_TRY, _cost(lesson, voice))
            return LessonView("solved", text.RIGHT, (answer, before))
        advice = Paragraph(None, text.ADVICE, reasons.facts(view, lesson.better.facts))
        return LessonView("solved", text.AS_GOOD, (answer, advice))
    if riddle.answered:
        return LessonView("riddle", text.JUDGING, _clue(screen, riddle))
    heading = text.wrong(riddle.miss.chances) if riddle.miss else text.riddle(lesson)
    return LessonView("riddle", heading, _clue(screen, riddle))


def _clue(screen: InReview, riddle: Riddle) -> tuple[Paragraph]:
    if riddle.miss:
        return (Paragraph("worse", text.ANSWER, _cost(riddle.miss, screen.voice)),)
    return (_first_try(riddle.lesson),)


def _first_try(lesson: Lesson) -> Paragraph:
    """Without its upshot, which may tell of the better way."""
    return Paragraph("worse", text.FIRST_TRY, reasons.facts(lesson.turn.view, lesson.worse.facts))


def _cost(lesson: Lesson, voice: reasons.Voice) -> str:
    done = reasons.facts(lesson.turn.view, lesson.worse.facts)
    return f"{done} {reasons.upshot(lesson.upshot, voice)}"


def _advice_still_to_follow(state: State) -> tuple[Arrow, ...]:
    """In practice, the better way stays drawn for as long as the player keeps to it."""
    review = advice_at_hand(state)
    if not review or not review.lesson or state.table.chosen or state.table.pointed:
        return ()
    advice, made = review.lesson.better.moves, state.held.record.moves[review.step :]
    if not made:
        return tuple(_arrows(review.lesson.turn.view, review.lesson.better, "better"))
    if advice[: len(made)] != made:
        return ()
    view = state.held.duel.view()
    return tuple(_arrow(deed, "better", told=True) for deed in deeds_of(view, advice[len(made) :]))


def _arrows(view: View, way: Way, rank: Rank) -> Iterator[Arrow]:
    told = [deed for fact in way.facts for deed in fact.deeds]
    for deed in deeds_of(view, way.moves):
        yield _arrow(deed, rank, told=deed in told)
    held_back = (doer for fact in way.facts if not fact.deeds for doer in fact.doers)
    for piece in held_back:
        yield Arrow(rank, _spot(piece), None, told=True)


def _arrow(deed: Deed, rank: Rank, *, told: bool) -> Arrow:
    if deed.target:
        target = _spot(deed.target)
    elif deed.doer.card == "lighting":
        target = Spot("keeper")
    elif deed.doer.card == "thorn" or deed.doer.home == "own":
        target = Spot("moth")
    else:
        target = Spot("keeper-field")
    return Arrow(rank, _spot(deed.doer), target, told)


def _spot(piece: Actor) -> Spot:
    return Spot(_ZONES[piece.home], piece.place)
