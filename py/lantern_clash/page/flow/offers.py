"""When each button can be pressed. It is shown only then. One that is not listed always can."""

from collections.abc import Callable
from enum import Enum

from lantern_clash.page.flow import messages as m
from lantern_clash.page.flow.ending import posting
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.messages import Button, Message, Press, Signal
from lantern_clash.page.flow.review import practice, teaching
from lantern_clash.page.flow.review.state import InReview
from lantern_clash.page.flow.state import AtIntro, AtMap, DialogName, State
from lantern_clash.page.flow.table import helping
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.model import walking


def _on_top(state: State, name: DialogName) -> bool:
    return state.dialog is not None and state.dialog.name == name


def _on_the_slider(review: InReview) -> bool:
    return not (review.lesson or review.stepping)


def _is_trying(state: State) -> bool:
    """Whether the player is to move at a stop, or has just missed it."""
    return state.at_stop is not None and (state.persons_turn or state.at_stop.missed)


def _can_hint(state: State) -> bool:
    return _is_trying(state) or (state.at_table and state.persons_turn and not state.match)


def _can_try_again(state: State) -> bool:
    at = state.at_stop
    return bool(at and (at.play.moves or at.watching) and not (at.missed and state.guard))


_OFFERED_IF: dict[Button | Press | Signal, Callable[[State], object]] = {
    m.Go.HOME: lambda state: state.screen != AtIntro(),
    m.Go.LAST_RESULT: lambda state: state.session.book.results,
    m.Go.AGREE: lambda state: _on_top(state, "question"),
    m.Open.DECKS: lambda state: state.duel_or_stop,
    m.Open.MORE: lambda state: state.ended,
    m.Open.NOTES: lambda state: state.review,
    m.Open.STORY: lambda state: state.has_table,
    m.Open.UNFINISHED: lambda state: any(dealing.others(state)),
    m.Deal.REMATCH: lambda state: state.ended,
    m.Deal.NEXT_TEMPER: lambda state: (
        dealing.next_temper(state) and not dealing.daily_is_next(state)
    ),
    m.Deal.DAILY_IS_NEXT: dealing.daily_is_next,
    m.Deal.RESUME_LAST: lambda state: any(not each.restarted for each in dealing.others(state)),
    m.Deal.BRING_BACK: dealing.replaced_duel,
    m.Turn.END: lambda state: state.persons_turn and not (state.guard or state.table.stuck),
    m.Turn.CANCEL: lambda state: state.table.chosen,
    m.Turn.UNDO: lambda state: state.play and state.play.can_undo,
    m.Help.HINT: _can_hint,
    m.Help.SKIP_TIPS: lambda state: helping.tip(state) and not state.table.chosen,
    m.Replay.STEP_BACK: lambda state: state.review,
    m.Replay.STEP_ON: lambda state: state.review,
    m.Replay.WATCH: lambda state: state.review,
    m.Replay.WHOLE_DUEL: lambda state: state.review and not _on_the_slider(state.review),
    m.Replay.MOVE_BY_MOVE: lambda state: state.review and _on_the_slider(state.review),
    m.Learn.NEXT_LESSON: lambda state: state.review and teaching.next_lesson(state.review),
    m.Learn.RIDDLE: lambda state: state.review and state.review.replays,
    m.Learn.REVEAL: lambda state: state.riddle and not state.riddle.solved,
    m.Learn.COMPARE: lambda state: state.riddle and state.riddle.solved,
    m.Learn.PLAY_OR_PAUSE: lambda state: state.review and state.review.replays,
    m.Practise.FROM_HERE: lambda state: state.review and not state.riddle,
    m.Practise.FROM_ANSWER: lambda state: state.riddle and practice.can_play_on(state.riddle),
    m.Practise.SEE_ADVICE: lambda state: state.advice and practice.advice_at_hand(state),
    m.Walk.MAP: lambda state: not isinstance(state.screen, AtMap),
    m.Walk.TRY_AGAIN: _can_try_again,
    m.Walk.SHOW_ME: lambda state: (
        (at := state.at_stop) and at.hinted and _is_trying(state) and not state.table.chosen
    ),
    m.Walk.SKIP: lambda state: (at := state.at_stop) and not at.passed,
    m.Walk.NEXT: lambda state: (
        (at := state.at_stop) and at.passed and walking.after(state.progress, at.stop)
    ),
    m.Walk.BACK_TO_STOP: lambda state: state.table.left_stop,
    m.Two.BEGIN: lambda state: _on_top(state, "two"),
    m.Two.LIFT: lambda state: state.curtained and not (state.guard or state.dialogs),
    m.Two.SWAP_SEATS: lambda state: state.match_ending and not state.held.is_decided,
    m.Two.NEW_MATCH: lambda state: state.match and state.held.is_decided,
    m.Post.OPEN: lambda state: state.ended and posting.can_post(state, state.ended),
    m.Post.SEND: lambda state: _on_top(state, "posting") and posting.to_post(state),
    m.Post.ANOTHER_NAME: lambda state: _on_top(state, "posting") and posting.can_rename(state),
    m.ShareBy.SENDING: lambda state: _on_top(state, "share"),
    m.ShareBy.SENDING_BACK: lambda state: state.ended and state.ended.can_be_sent_back,
    m.ShareBy.FILE: lambda state: _on_top(state, "share"),
    m.EditBook.EXPORT: lambda state: state.is_open("privacy") and not state.session.book.is_empty,
    m.EditBook.IMPORT: lambda state: state.is_open("privacy"),
    m.EditBook.ERASE: lambda state: state.is_open("privacy") and not state.session.book.is_empty,
    Press.ENTER: lambda state: state.persons_turn and not state.table.stuck,
    Press.HURRY: lambda state: state.guard or (state.bots_turn and not state.dialogs),
    Signal.MOTH_STEP: lambda state: Signal.MOTH_STEP in timers(state),
    Signal.REPLAY_STEP: lambda state: Signal.REPLAY_STEP in timers(state),
    Signal.LESSON_BEAT: lambda state: Signal.LESSON_BEAT in timers(state),
    Signal.POST_IS_SLOW: lambda state: Signal.POST_IS_SLOW in timers(state),
}


def is_offered(state: State, message: Message) -> bool:
    """A message that carries a value is checked by the module that answers it."""
    condition = _OFFERED_IF.get(message) if isinstance(message, Enum) else None
    return not condition or bool(condition(state))


def offered_buttons(state: State) -> set[str]:
    """By their `data-act`."""
    return {name for name, button in m.BUTTONS.items() if is_offered(state, button)}
