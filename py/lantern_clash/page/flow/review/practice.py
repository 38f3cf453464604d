"""Playing on from a review, as practice, with the lesson at hand."""

from lantern_clash.engine import Move
from lantern_clash.engine.moves import END
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.messages import Practise
from lantern_clash.page.flow.review import teaching
from lantern_clash.page.flow.review.state import Advice, InReview, Riddle
from lantern_clash.page.flow.state import Question, State, Table
from lantern_clash.page.model.play import positions
from lantern_clash.page.text import reasons
from lantern_clash.page.text import reviewing as text
from lantern_clash.review.lessons import Lesson


def update(state: State, message: Practise) -> State:
    review = state.review or advice_at_hand(state)
    assert review
    match message:
        case Practise.FROM_HERE:
            return _ask_to_practise(navigation.close(state, "notes"), review)
        case Practise.FROM_ANSWER:
            assert review.riddle
            state = _begin(state, review, review.riddle.play.moves)
            return state.with_table(Table(notice=text.PLAYING_ON()))
        case Practise.SEE_ADVICE:
            assert review.lesson_here
            state = navigation.open_review(state, review)
            return teaching.open_lesson(state, review, review.lesson_here)


def advice_at_hand(state: State) -> InReview | None:
    """The review, at the lesson that the duel on the table began from."""
    if state.at_table and state.advice and state.advice.duel_id == state.held.id:
        return None if state.table.chosen else state.advice.review
    return None


def advised_move(state: State) -> Move | None:
    """The better way's next, for as long as the player keeps to it."""
    if not (review := advice_at_hand(state)) or not (lesson := _known_lesson(review)):
        return None
    advice, made = lesson.better.moves, state.held.play.moves[review.step :]
    rest = advice[len(made) :] if advice[: len(made)] == made else ()
    return next((move for move in rest if move != END), None)


def can_play_on(riddle: Riddle) -> bool:
    """Whether it has been solved by a turn that leaves some duel to play."""
    duel = riddle.play.duel
    return riddle.solved and not duel.winner and not duel.apply(riddle.play.moves[-1])[0].winner


def _known_lesson(review: InReview) -> Lesson | None:
    return review.lesson_here if review.step in review.revealed else None


def _begin(state: State, review: InReview, answer: tuple[Move, ...] = ()) -> State:
    moves = review.record.moves[: review.step] + answer
    state = dealing.deal(state, review.record._replace(moves=moves, daily=None, practice=True))
    if not review.lesson_here:
        return state
    return state._replace(advice=Advice(state.held.id, review.at(review.step)))


def _ask_to_practise(state: State, review: InReview) -> State:
    """From the start of the Keeper's turn on show, or of the one just before."""
    round = review.duel.round
    first = next(step for step, duel in enumerate(positions(review.record)) if duel.round == round)

    def agreed(state: State) -> State:
        at_first = review.at(first)
        state = _begin(state, at_first)
        if not (lesson := _known_lesson(at_first)):
            return state
        words = reasons.sentences(lesson.turn.view, lesson.better.statements)
        return state.with_table(Table(notice=text.AT_HAND(words=words)))

    question = Question(text.TRY_TITLE(), text.TRY_COSTS(round=round), text.TRY_YES(), agreed)
    return navigation.ask(state.with_screen(review._replace(playing=False, awaited=None)), question)
