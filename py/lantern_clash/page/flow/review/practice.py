"""Playing on from a review, as practice, with the lesson at hand."""

from lantern_clash.engine import Move
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.messages import Practise
from lantern_clash.page.flow.review import reviewing
from lantern_clash.page.flow.review.state import Advice, InReview, Riddle
from lantern_clash.page.flow.state import Question, State, Table
from lantern_clash.page.model.play import positions
from lantern_clash.page.text import reasons
from lantern_clash.page.text import reviewing as text


def update(state: State, message: Practise) -> State:
    review = state.review or advice_at_hand(state)
    assert review
    match message:
        case Practise.FROM_HERE:
            return _ask_to_practise(state, review)
        case Practise.FROM_ANSWER:
            assert review.riddle
            state = _begin(state, review, review.riddle.play.moves)
            return state.with_table(Table(notice=text.PLAYING_ON))
        case Practise.SEE_ADVICE:
            return navigation.open_review(state, review)


def advice_at_hand(state: State) -> InReview | None:
    """The review, open at the lesson that the duel on the table began from."""
    if state.at_table and state.advice and state.advice.duel_id == state.held.id:
        return None if state.table.chosen else state.advice.review
    return None


def can_play_on(riddle: Riddle) -> bool:
    """Whether it has been solved by a turn that leaves some duel to play."""
    duel = riddle.play.duel
    return riddle.solved and not duel.winner and not duel.apply(riddle.play.moves[-1])[0].winner


def _begin(state: State, review: InReview, answer: tuple[Move, ...] = ()) -> State:
    moves = review.record.moves[: review.step] + answer
    state = dealing.deal(state, review.record._replace(moves=moves, daily=None, practice=True))
    if not review.lesson:
        return state
    return state._replace(advice=Advice(state.held.id, review._replace(riddle=None)))


def _ask_to_practise(state: State, review: InReview) -> State:
    """From the start of the Keeper's turn on show, or of the one just before."""
    round = review.duel.round
    first = next(step for step, duel in enumerate(positions(review.record)) if duel.round == round)

    def agreed(state: State) -> State:
        at_first = reviewing.show(state, review, first).review
        assert at_first
        state = _begin(state, at_first)
        if not (lesson := at_first.lesson):
            return state
        words = reasons.sentences(lesson.turn.view, lesson.better.statements)
        return state.with_table(Table(notice=text.AT_HAND.format(words=words)))

    question = Question(text.TRY_TITLE, text.TRY_COSTS.format(round=round), text.TRY_YES, agreed)
    return navigation.ask(reviewing.show(state, review, review.step), question)
