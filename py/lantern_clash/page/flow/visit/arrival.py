"""What a visit opens on, what a link does, and what a reload must remember to stay put."""

from contextlib import suppress
from functools import partial

from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.intro import challenges, dealing
from lantern_clash.page.flow.messages import Arrive, FollowLink, SavesRead
from lantern_clash.page.flow.path import stopping
from lantern_clash.page.flow.review import reviewing
from lantern_clash.page.flow.state import (
    AtEnding,
    AtIntro,
    AtMap,
    AtStop,
    AtTable,
    Dialog,
    State,
    Table,
)
from lantern_clash.page.model.preferences import Preferences
from lantern_clash.page.model.session import Session
from lantern_clash.page.text import playing, troubles
from lantern_clash.page.wire import links
from lantern_clash.page.wire.options import read_options

NEWCOMERS_TEMPER = "drowsy"


def update(state: State, message: Arrive | FollowLink | SavesRead) -> State:
    match message:
        case Arrive():
            return _arrive(state, message)
        case FollowLink(link):
            return _follow_link(state, link)
        case SavesRead(session, preferences):
            return _follow_other_tabs(state, session, preferences)


def bookmark(state: State) -> dict[str, object]:
    """Where this tab is, as JSON. Dialogs are left out."""
    marks: dict[str, object] = {"duel": None}
    if review := state.review:
        marks["review"] = {"link": review.link, "by_link": review.by_link, "step": review.step}
    match state.beneath[0] if review else state.screen:
        case AtTable():
            marks["duel"] = state.session.hand_id
        case AtEnding(result_id):
            marks["duel"] = result_id
        case AtMap():
            marks["map"] = True
        case AtStop(stop, play):
            marks |= {"stop": stop.id, "over": play.over}
    return marks


def fragment(state: State) -> str:
    """The link that belongs in the address: one that is being watched, or asked about."""
    for dialog in state.dialogs:
        if dialog.question and dialog.question.link:
            return dialog.question.link
    return state.review.link if state.review and state.review.by_link else ""


def _arrive(state: State, arrival: Arrive) -> State:
    options = read_options(arrival.query)
    state = state._replace(overrides=options.preferences, seed_option=options.seed)
    state = state.warn(*(partial(troubles.bad_option, name) for name in options.bad))
    if options.seed is None and not options.preferences and _has_never_played(state):
        state = state._replace(newcomer=True)
        if not state.saved_preferences:
            state = state.prefer(temper=NEWCOMERS_TEMPER)
    if arrival.ticked:
        state = state.prefer(temper=arrival.ticked)

    if arrival.begun:
        state = _begin_at_once(state)
    elif options.stop and not arrival.bookmark:
        state = stopping.open_stop(state, options.stop)
    else:
        state = _go_back(state, arrival.bookmark)
    if arrival.rules_open:
        state = navigation.open_dialog(state, Dialog("rules"))
    return _follow_link(state, arrival.fragment) if arrival.fragment and not state.review else state


def _has_never_played(state: State) -> bool:
    session = state.session
    return session.book.is_empty and not session.unfinished and not state.preferences.taught


def _begin_at_once(state: State) -> State:
    state = dealing.begin(state)
    if earlier := dealing.to_resume(state):
        return state.with_table(Table(notice=playing.SET_ASIDE(), bring_back=earlier.id))
    return state


def _go_back(state: State, mark: object) -> State:
    match mark:
        case {"duel": int(id)} if chosen := state.session.find(id):
            state = dealing.take_up(state, chosen)
        case {"duel": int(id)} if state.session.book.result(id):
            state = navigation.go(state, AtEnding(id))
        case {"stop": str(stop), "over": bool(over)}:
            state = stopping.open_stop(state, stop, even_if_over=over)
        case {"map": True}:
            state = stopping.open_map(state)
        case {"duel": _}:
            state = navigation.go(state, AtIntro())
        case _:
            return _resume_last_visit(state)
    match mark:
        case {"review": {"link": str(link), "by_link": bool(by_link), "step": int(step)}}:
            return _reopen_review(state, link, by_link, step)
    return state


def _resume_last_visit(state: State) -> State:
    """To the duel that was being played, unless another has been finished since."""
    waiting = dealing.to_resume(state)
    last = next(iter(state.session.book.results), None)
    if waiting and (not last or waiting.played >= last.time):
        return dealing.take_up(state, waiting)
    return state


def _reopen_review(state: State, fragment: str, by_link: bool, step: int) -> State:
    with suppress(links.BadLink):
        if link := links.read_link(fragment):
            return reviewing.start(state, link.record, by_link=by_link, step=step)
    return state


def _follow_link(state: State, fragment: str) -> State:
    try:
        link = links.read_link(fragment)
    except links.BadLink as error:
        return state.warn(partial(troubles.bad_link, error))
    if not link:
        return state
    if link.kind == "deal":
        return challenges.offer(state, link.record, fragment)

    def watch(state: State) -> State:
        return reviewing.start(state, link.record, by_link=True)

    return reviewing.unless_it_spoils(state, link.record, watch, fragment)


def _follow_other_tabs(state: State, session: Session, preferences: Preferences | None) -> State:
    """Take in the saves, which any tab may have changed, but keep the duel on this table."""
    before, after = state.session.in_hand, session.in_hand
    is_on_table = state.at_table or isinstance(state.beneath[0], AtTable)
    was_left = not after or after.restarted
    if before and is_on_table and was_left and not session.book.result(before.id):
        # Another tab may have restarted or discarded it, not knowing that it is being played.
        session = session.update((after or before)._replace(restarted=False))
    state = state._replace(session=session, saved_preferences=preferences)
    if state.at_table and before and after and before.play.moves != after.play.moves:
        return state.with_table(Table(following=True))
    return state
