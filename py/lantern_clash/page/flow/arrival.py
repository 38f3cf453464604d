"""What a visit opens on, what a link does, and what a reload must remember to stay put."""

from contextlib import suppress
from typing import Any, NamedTuple

from lantern_clash.page.flow import dealing, navigation, reviewing
from lantern_clash.page.flow.actions import Actions, Signal, at_table
from lantern_clash.page.flow.review_state import InReview
from lantern_clash.page.flow.state import AtEnding, AtIntro, AtTable, Dialog, State
from lantern_clash.page.saves.preferences import Preferences
from lantern_clash.page.session import Session
from lantern_clash.page.text import playing
from lantern_clash.page.wire.links import BadLink, read_link
from lantern_clash.page.wire.options import read_options

NEWCOMERS_TEMPER = "drowsy"


class Arrival(NamedTuple):
    query: str = ""
    fragment: str = ""
    bookmark: object = None  # After a reload, what `bookmark` gave before it.
    # What the player did on the intro while Python was loading.
    ticked: str | None = None
    begun: bool = False
    rules_open: bool = False


def bookmark(state: State) -> dict[str, Any]:
    """Where this tab is, as JSON. Dialogs are left out."""
    screen, marks = state.screen, dict[str, Any]()
    if isinstance(screen, InReview):
        marks["review"] = {"link": screen.link, "by_link": screen.by_link, "step": screen.step}
        screen = state.beneath[0]
    match screen:
        case AtTable():
            return marks | {"duel": state.session.hand_id}
        case AtEnding(result_id):
            return marks | {"duel": result_id}
    return marks | {"duel": None}


def fragment(state: State) -> str:
    """The link that belongs in the address: one that is being watched, or asked about."""
    for dialog in state.dialogs:
        if dialog.question and dialog.question.link:
            return dialog.question.link
    return state.screen.link if isinstance(state.screen, InReview) and state.screen.by_link else ""


def _arrive(state: State, arrival: Arrival) -> State:
    options = read_options(arrival.query)
    state = state._replace(overrides=options.preferences, seed_option=options.seed)
    state = state.warn(*options.complaints)
    if options.seed is None and not options.preferences and _has_never_played(state):
        state = state._replace(newcomer=True)
        if not state.saved_preferences:
            state = state.prefer(temper=NEWCOMERS_TEMPER)
    if arrival.ticked:
        state = state.prefer(temper=arrival.ticked)

    state = _begin_at_once(state) if arrival.begun else _go_back(state, arrival.bookmark)
    if arrival.rules_open:
        state = navigation.open_dialog(state, Dialog("rules"))
    return state if reviewing.in_review(state) else _follow_link(state, arrival.fragment)


def _has_never_played(state: State) -> bool:
    session = state.session
    return session.book.is_empty and not session.unfinished and not state.preferences.taught


def _begin_at_once(state: State) -> State:
    state = dealing.begin(state)
    earlier = dealing.to_go_on_with(state)
    return state.on(AtTable(notice=playing.SET_ASIDE, bring_back=earlier.id)) if earlier else state


def _go_back(state: State, mark: object) -> State:
    match mark:
        case {"duel": int(id)} if chosen := state.session.find(id):
            state = dealing.take_up(state, chosen)
        case {"duel": int(id)} if state.session.book.result(id):
            state = navigation.go(state, AtEnding(id))
        case {"duel": _}:
            state = navigation.go(state, AtIntro())
        case _:
            return _go_on_from_last_visit(state)
    match mark:
        case {"review": {"link": str(link), "by_link": bool(by_link), "step": int(step)}}:
            return _reopen_review(state, link, by_link, step)
    return state


def _go_on_from_last_visit(state: State) -> State:
    """To the duel that was being played, unless another has been finished since."""
    waiting = dealing.to_go_on_with(state)
    last = next(iter(state.session.book.results), None)
    if waiting and (not last or waiting.played >= last.time):
        return dealing.take_up(state, waiting)
    return state


def _reopen_review(state: State, fragment: str, by_link: bool, step: int) -> State:
    with suppress(BadLink):
        if link := read_link(fragment):
            return reviewing.start(state, link.record, by_link=by_link, step=step)
    return state


def _follow_link(state: State, fragment: str) -> State:
    try:
        link = read_link(fragment)
    except BadLink as error:
        return state.warn(str(error))
    if not link:
        return state
    if link.kind == "deal":
        return dealing.offer(state, link.record, fragment)

    def watch(state: State) -> State:
        return reviewing.start(state, link.record, by_link=True)

    return reviewing.unless_it_spoils(state, link.record, watch, fragment)


def _follow_other_tabs(state: State, session: Session, preferences: Preferences | None) -> State:
    """Take in the saves, which any tab may have changed, but keep the duel on this table."""
    before, after = state.session.in_hand, session.in_hand
    is_on_table = at_table(state) or isinstance(state.beneath[0], AtTable)
    if before and is_on_table and not session.book.result(before.id):
        # Another tab may have restarted or discarded it, not knowing that it is being played.
        session = session.update((after or before)._replace(restarted=False))
    state = state._replace(session=session, saved_preferences=preferences)
    if at_table(state) and before and after and before.record.moves != after.record.moves:
        return state.on(AtTable(following=True))
    return state


ACTIONS: Actions = {
    "arrive": Signal(_arrive),
    "link": Signal(_follow_link),
    "saves-read": Signal(_follow_other_tabs),
}
