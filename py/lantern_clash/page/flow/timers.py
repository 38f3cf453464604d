"""All that happens by itself. It follows from the state, so no stale work can land."""

from collections.abc import Iterator
from typing import NamedTuple

from lantern_clash.page.flow.messages import Signal
from lantern_clash.page.flow.review.state import InReview, Replays
from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.table import guarding
from lantern_clash.page.model.clock import MINUTE
from lantern_clash.page.text import posting

# Seconds at the calm pace: before each of the Moth's moves, and to read what it will do.
_BREATH = 0.65
_READING = {"play": 1.2, "strike": 0.75}
_HURRIED = 0.15
# A tab that only shows a duel leaves the Moth to the tab that plays it, unless that has closed.
_FOLLOWING = 3
# Longer than the gap between impatient presses, and shorter than it takes to read a new hand.
_GUARD = 0.8
_LONG_GUARD = 1.5
_SPEECH = 5
_SLOW_POST = 3
_REPLAYED_MOVE = 1.4
_REPLAYED_RESULT = 3.5
_FASTEST_REPLAY_TEMPO = 0.3
# In a lesson: to read a way's label, to see a move pointed out and made, and to see what it leaves.
_WAY_BEGINS = 1.1
_POINTED = 0.9
_MADE = 0.9
_WAY_ENDS = 2.0
_FASTEST_LESSON_TEMPO = 0.5


class Timer(NamedTuple):
    seconds: float
    occasion: object  # While this stays the same, it is the same wait.


def timers(state: State) -> dict[Signal, Timer]:
    """Each signal that is due after a wait. One that is no longer listed is cancelled."""
    return dict(_timers(state))


def _timers(state: State) -> Iterator[tuple[Signal, Timer]]:
    minutes, into_minute = divmod(state.now.time, MINUTE)
    yield Signal.TICK, Timer((MINUTE - into_minute) / 1000, minutes)
    if state.speech:
        yield Signal.HUSH, Timer(_SPEECH, state.speech)
    if state.guard:
        seconds = _LONG_GUARD if state.guard.is_long else _GUARD
        yield Signal.LOWER_GUARD, Timer(seconds, (guarding.turn_on_show(state), state.guard))
    for dialog in state.dialogs:
        if dialog.form and dialog.status == posting.SENDING():
            yield Signal.POST_IS_SLOW, Timer(_SLOW_POST, dialog.result_id)
    if state.dialogs or state.paused:  # A move would be neither seen nor heard.
        return
    if state.bots_turn:
        yield Signal.MOTH_STEP, _moths_wait(state)
    if (review := state.review) and review.playing:
        if review.replays:
            yield Signal.LESSON_BEAT, _lessons_wait(review.replays, state.tempo)
        else:
            yield Signal.REPLAY_STEP, _replays_wait(review, state.tempo)


def _moths_wait(state: State) -> Timer:
    table = state.table
    seconds = state.tempo * (_READING[table.pointed.verb] if table.pointed else _BREATH)
    if table.hurried:
        seconds *= _HURRIED
    elif table.following:
        seconds += _FOLLOWING
    return Timer(seconds, (state.session.hand_id, state.play, table.pointed, seconds))


def _lessons_wait(replays: Replays, tempo: float) -> Timer:
    beat = replays.beat
    if replays.beats[replays.at + 1].rank != beat.rank:
        seconds = _WAY_ENDS
    else:
        seconds = _POINTED if beat.pointed else _MADE if beat.made else _WAY_BEGINS
    return Timer(seconds * max(tempo, _FASTEST_LESSON_TEMPO), replays)


def _replays_wait(review: InReview, tempo: float) -> Timer:
    if review.step == len(review.record.moves):
        return Timer(_REPLAYED_RESULT, review.step)
    return Timer(_REPLAYED_MOVE * max(tempo, _FASTEST_REPLAY_TEMPO), review.step)
