"""Hands each message to the module that answers it."""

from typing import assert_never

from lantern_clash.page.flow import messages as m
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import Effect
from lantern_clash.page.flow.ending import posting, sharing
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.messages import Message, Signal
from lantern_clash.page.flow.offers import is_offered
from lantern_clash.page.flow.path import stopping
from lantern_clash.page.flow.review import practice, replaying, reviewing, teaching
from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.table import guarding, helping, matches, playing
from lantern_clash.page.flow.visit import arrival, bookkeeping, settings
from lantern_clash.page.wire import host


def step(state: State, message: Message) -> tuple[State, tuple[Effect, ...]]:
    """A message that is not offered in this state does nothing."""
    if is_offered(state, message):
        after = navigation.settle(_update(state, message))
        after = stopping.settle(after, after.at_stop) if after.at_stop else after
        state = guarding.follow(state, after)
    return state._replace(effects=()), state.effects


def _update(state: State, message: Message) -> State:
    """mypy fails if a message is missing here, or in the `update` that it is handed to."""
    match message:
        case m.Arrive() | m.FollowLink() | m.SavesRead():
            return arrival.update(state, message)
        case m.Prefer() | m.Toggle() | host.Mute() | host.Pause():
            return settings.update(state, message)
        case m.Go() | m.Open() | m.BrowserBack() | m.DialogClosed() | m.Warn():
            return navigation.update(state, message)
        case m.Deal() | m.Resume() | m.Discard() | m.PlayMissed() | host.Restart():
            return dealing.update(state, message)
        case m.Tap() | m.Turn() | m.Press():
            return playing.update(state, message)
        case m.Two() | m.PickBadge():
            return matches.update(state, message)
        case m.Walk() | m.OpenStop():
            return stopping.update(state, message)
        case m.Help.HINT if state.at_stop:
            return stopping.hint(state, state.at_stop)
        case m.Help():
            return helping.update(state, message)
        case m.Review() | m.Replay() | m.Jump():
            return reviewing.update(state, message)
        case m.Learn() | m.Studied() | m.Judged():
            return teaching.update(state, message)
        case m.Practise():
            return practice.update(state, message)
        case m.Post() | m.OpenPostForm() | m.TypeName() | m.PostAnswered():
            return posting.update(state, message)
        case m.Share() | m.ShareBy() | m.Copy() | m.Copied():
            return sharing.update(state, message)
        case m.EditBook() | m.FilePicked():
            return bookkeeping.update(state, message)
        case Signal.MOTH_STEP:
            return playing.bot_steps(state)
        case Signal.REPLAY_STEP:
            return reviewing.replay_next(state)
        case Signal.LESSON_BEAT:
            return replaying.next_beat(state)
        case Signal.POST_IS_SLOW:
            return posting.reassure(state)
        case Signal.BOOK_NOT_SAVED:
            return bookkeeping.not_saved(state)
        case Signal.SHARED:
            return sharing.confirm(state)
        case Signal.NEW_LANGUAGE:
            return settings.drop_old_words(state)
        case Signal.LOWER_GUARD:
            return state._replace(guard=None)
        case Signal.HUSH:
            return state._replace(speech="")
        case Signal.TICK:
            return state
        case _:
            assert_never(message)
