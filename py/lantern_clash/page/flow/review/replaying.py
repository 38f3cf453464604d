"""Plays a lesson's two ways on the table, a beat at a time, and speaks each."""

from collections.abc import Iterable, Iterator

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.moves import END
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import Speak
from lantern_clash.page.flow.review.state import Beat, InReview, Rank, Replays
from lantern_clash.page.flow.state import LastMove, State
from lantern_clash.page.model.choice import source_of
from lantern_clash.page.model.play import positions
from lantern_clash.page.text import lessons as text
from lantern_clash.page.text import narration
from lantern_clash.review.lessons import Lesson
from lantern_clash.review.merits import Merit, merit
from lantern_clash.review.threats import threat


def begin(state: State, review: InReview, lesson: Lesson) -> State:
    review = review.at(lesson.turn.start)
    review = review._replace(revealed=review.revealed | {review.step})
    return _show(state, review, Replays(lesson, tuple(_script(review.duel, lesson))))


def play_or_pause(state: State, review: InReview) -> State:
    assert review.replays
    if review.replays.over:
        return begin(state, review, review.replays.lesson)
    return state.with_screen(review._replace(playing=not review.playing))


def next_beat(state: State) -> State:
    review = state.review
    assert review and review.replays
    return _show(state, review, review.replays._replace(at=review.replays.at + 1))


def merit_of(review: InReview, lesson: Lesson) -> Merit:
    duels = positions(review.record)
    return merit(lesson, duels[lesson.turn.start], duels[-1])


def _script(began: Duel, lesson: Lesson) -> Iterator[Beat]:
    """The worse way goes on into the Moth's turn if that is where its danger lies."""
    worse = list(_beats("worse", began, lesson.worse.moves))
    yield from (Beat("worse", began), *worse)
    left = worse[-1].duel if worse else began
    moths_turn = left if left.winner else left.apply(END)[0]
    if strikes := threat(moths_turn, lesson.advantage):
        yield Beat("worse", moths_turn, made=END)
        yield from _beats("worse", moths_turn, strikes)
    yield Beat("better", began)
    yield from _beats("better", began, lesson.better.moves)


def _beats(rank: Rank, duel: Duel, moves: Iterable[Move]) -> Iterator[Beat]:
    for move in moves:
        if move != END:
            yield Beat(rank, duel, pointed=move)
            duel, _ = duel.apply(move)
            yield Beat(rank, duel, made=move)


def _show(state: State, review: InReview, replays: Replays) -> State:
    review = review._replace(replays=replays, playing=not replays.over)
    state, beat, lesson = navigation.within_review(state, review), replays.beat, replays.lesson
    if beat.pointed:
        return state
    if not beat.made:
        way = lesson.better if beat.rank == "better" else lesson.worse
        name = text.way(beat.rank, merit_of(review, lesson), friends=review.by_link)
        return state.do(Speak(text.begins(name, has_moves=way.moves != (END,))))
    before = replays.beats[replays.at - 1].duel
    _, events = before.apply(beat.made)
    words = narration.tell(events, None if review.by_link else "keeper")
    state = state._replace(last_move=LastMove(events, source_of(before, beat.made)))
    return state.do(Speak(text.THREAT_BEGINS() if beat.made == END else words))
