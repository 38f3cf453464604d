"""Playing on from a review, as practice, with the lesson at hand."""

from lantern_clash.engine import Move
from lantern_clash.page.flow import dealing, navigation, reviewing
from lantern_clash.page.flow.actions import Actions, Control, at_table
from lantern_clash.page.flow.review_state import Advice, InReview
from lantern_clash.page.flow.reviewing import current, in_review
from lantern_clash.page.flow.riddles import riddle_of
from lantern_clash.page.flow.state import AtTable, Question, State
from lantern_clash.page.flow.table_view import positions
from lantern_clash.page.text import reasons
from lantern_clash.page.text import reviewing as text


def advice_at_hand(state: State) -> InReview | None:
    """The review, open at the lesson that the duel on the table began from."""
    if at_table(state) and state.advice and state.advice.duel_id == state.held.id:
        return state.advice.review
    return None


def _begin(state: State, review: InReview, moves: tuple[Move, ...]) -> State:
    record = review.record._replace(moves=moves, daily=None, practice=True)
    state = dealing.deal(state, record)
    if not review.lesson:
        return state
    return state._replace(advice=Advice(state.held.id, review._replace(riddle=None)))


def _ask_to_try(state: State) -> State:
    """From the start of the Keeper's turn on show, or of the one just before."""
    screen = current(state)
    round = screen.duel.round
    first = next(step for step, duel in enumerate(positions(screen.record)) if duel.round == round)
    at_first = current(reviewing.show(state, first))

    def agreed(state: State) -> State:
        state = _begin(state, at_first, screen.record.moves[:first])
        if not (lesson := at_first.lesson):
            return state
        words = reasons.facts(lesson.turn.view, lesson.better.facts)
        return state.on(AtTable(notice=text.AT_HAND.format(words=words)))

    question = Question(text.TRY_TITLE, text.TRY_COSTS.format(round=round), text.TRY_YES, agreed)
    return navigation.ask(reviewing.show(state, screen.step), question)


def _can_play_on(state: State) -> bool:
    """Whether a riddle has been solved by a turn that leaves some duel to play."""
    riddle = riddle_of(state)
    if not riddle or not riddle.solved or riddle.duel.winner:
        return False
    return not riddle.duel.apply(riddle.moves[-1])[0].winner


def _play_on_from_answer(state: State) -> State:
    screen = current(state)
    assert screen.riddle
    state = _begin(state, screen, screen.record.moves[: screen.step] + screen.riddle.moves)
    return state.on(AtTable(notice=text.PLAYING_ON))


def _see_the_lesson(state: State) -> State:
    review = advice_at_hand(state)
    assert review
    return navigation.open_review(state, review)


ACTIONS: Actions = {
    "try": Control(_ask_to_try, lambda state: in_review(state) and not riddle_of(state)),
    "practise": Control(_play_on_from_answer, _can_play_on),
    "advice": Control(
        _see_the_lesson, lambda state: advice_at_hand(state) is not None and not state.table.chosen
    ),
}
