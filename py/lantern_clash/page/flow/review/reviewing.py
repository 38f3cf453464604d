"""Opening a review, and going through its whole duel."""

from collections.abc import Callable

from lantern_clash.engine import Record
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.messages import Jump, Replay, Review
from lantern_clash.page.flow.review.state import InReview
from lantern_clash.page.flow.state import LastMove, Question, State
from lantern_clash.page.model import days
from lantern_clash.page.model.choice import source_of
from lantern_clash.page.text import days as days_text
from lantern_clash.page.wire import links


def update(state: State, message: Review | Replay | Jump) -> State:
    if isinstance(message, Review):
        result = state.result(message.id)
        return start(state, result.record) if result else state
    if not (review := state.review):
        return state
    state = navigation.close(state, "notes")
    match message:
        case Replay.STEP_BACK:
            return show(state, review, review.step - 1, stepping=True)
        case Replay.STEP_ON:
            return show(state, review, review.step + 1, stepping=True)
        case Replay.MOVE_BY_MOVE:
            return show(state, review, review.step, stepping=True)
        case Jump(step):
            return show(state, review, step)
        case Replay.WATCH:
            is_watching = review.playing and not review.lesson
            return show(state, review, review.step) if is_watching else replay_next(state)
        case Replay.WHOLE_DUEL:
            return show(state, review, 0, playing=True)


def start(state: State, record: Record, *, by_link: bool = False, step: int | None = None) -> State:
    """With no step it opens on the result, and goes on to a lesson or, for a friend, a replay."""
    last = len(record.moves)
    review = InReview(record, links.to_watch(record), by_link, last)
    if step is not None:
        review = review._replace(step=max(0, min(step, last)), awaited="here")
    elif by_link:
        review = review._replace(playing=last > 0)
    else:
        review = review._replace(awaited="first")
    return navigation.open_review(state, review)


def unless_it_spoils(
    state: State, record: Record, then: Callable[[State], State], link: str = ""
) -> State:
    """Ask first, if the record would give away a daily duel that is still to be played."""
    if not (day := days.at_stake(state.session, record.seed, state.now.today)):
        return then(state)
    title, words = days_text.SPOILER_TITLE(), days_text.spoiler(day, state.now.today)
    return navigation.ask(state, Question(title, words, days_text.SPOILER_YES(), then, link))


def show(
    state: State, review: InReview, step: int, *, playing: bool = False, stepping: bool = False
) -> State:
    """The duel as it was played. Any lesson is put away."""
    moves = review.record.moves
    step = max(0, min(step, len(moves)))
    if step == review.step + 1 and not review.lesson:
        duel, move = review.duel, moves[review.step]
        state = state._replace(last_move=LastMove(duel.apply(move)[1], source_of(duel, move)))
    review = review.at(step)._replace(playing=playing and step < len(moves), stepping=stepping)
    return navigation.within_review(state, review)


def replay_next(state: State) -> State:
    """After the last move comes the deal."""
    review = state.review
    assert review
    return show(state, review, (review.step + 1) % (len(review.record.moves) + 1), playing=True)
