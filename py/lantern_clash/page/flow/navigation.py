"""Moving between screens, and opening and closing dialogs."""

from collections.abc import Callable
from typing import Any

from lantern_clash.page.flow.actions import Actions, Control, Signal, at_table, in_dialog
from lantern_clash.page.flow.effects import TellHost
from lantern_clash.page.flow.review_state import InReview
from lantern_clash.page.flow.state import (
    AtEnding,
    AtIntro,
    AtTable,
    Dialog,
    Question,
    Screen,
    State,
)
from lantern_clash.page.session import Session

_SCREEN_NAMES = {AtIntro: "intro", AtTable: "duel", AtEnding: "ending", InReview: "review"}


def go(state: State, screen: Screen) -> State:
    return state._replace(screen=screen, dialogs=(), beneath=(AtIntro(), ()), speech="")


def sit(state: State, session: Session, table: AtTable) -> State:
    """Go to the table, with the session's duel in hand."""
    state = go(state._replace(session=session), table)
    return state.do(TellHost("started", {"temper": state.held.record.temper}))


def open_review(state: State, review: InReview) -> State:
    """A review lies over whatever was there, which Back returns to."""
    if isinstance(state.screen, InReview):
        return state._replace(screen=review, dialogs=())
    screen = state.screen
    match screen:
        case AtTable():
            screen = AtTable()
        case AtEnding(result_id):
            screen = AtEnding(result_id)
    book = tuple(dialog for dialog in state.dialogs if dialog.name == "book")
    return state._replace(screen=review, dialogs=(), beneath=(screen, book), speech="")


def open_dialog(state: State, dialog: Dialog) -> State:
    """On top of any others, but in place of the menu and of one like itself."""
    others = tuple(each for each in state.dialogs if each.name not in ("menu", dialog.name))
    return state._replace(dialogs=(*others, dialog))


def opens(name: str) -> Callable[[State], State]:
    return lambda state: open_dialog(state, Dialog(name))


def change_dialog(state: State, name: str, **changes: Any) -> State:
    """Does nothing if it has been closed."""
    dialogs = (each._replace(**changes) if each.name == name else each for each in state.dialogs)
    return state._replace(dialogs=tuple(dialogs))


def ask(state: State, question: Question) -> State:
    return open_dialog(state, Dialog("question", question=question))


def back(state: State) -> State:
    """Close the top dialog or, with none, the review."""
    if state.dialogs:
        return state._replace(dialogs=state.dialogs[:-1])
    if isinstance(state.screen, InReview):
        screen, dialogs = state.beneath
        return go(state, screen)._replace(dialogs=dialogs)
    return state


def screen_name(state: State) -> str:
    """The page's `data-screen`."""
    return _SCREEN_NAMES[type(state.screen)]


def phase(state: State) -> str:
    """The page's `data-phase`."""
    if at_table(state):
        return state.held.duel.turn
    return "intro" if isinstance(state.screen, AtIntro) else "over"


def depth(state: State) -> int:
    """How many times Back has something to close."""
    if isinstance(state.screen, InReview):
        return len(state.beneath[1]) + 1 + len(state.dialogs)
    return len(state.dialogs)


def settle(state: State) -> State:
    """Leave whatever is no longer there: another tab, or an erasure, may have taken it."""
    session = state.session
    match state.screen:
        case AtTable() if not session.in_hand:
            result = session.book.result(session.hand_id)
            return go(state, AtEnding(result.id) if result else AtIntro())
        case AtEnding(result_id) if not session.book.result(result_id):
            state = state.on(AtIntro())
    dialogs = tuple(
        dialog
        for dialog in state.dialogs
        if dialog.result_id is None or session.book.result(dialog.result_id)
    )
    return state._replace(dialogs=dialogs)


def _agree(state: State) -> State:
    assert state.dialog and state.dialog.question
    return state.dialog.question.then(back(state))


def _go_back_to(state: State, wanted: int) -> State:
    while depth(state) > max(wanted, 0):
        state = back(state)
    return state


def _closed_by_browser(state: State, name: str) -> State:
    return state._replace(dialogs=tuple(each for each in state.dialogs if each.name != name))


def _leave_for(state: State, screen: Screen) -> State:
    return go(state._replace(session=state.session.put_down()), screen)


def _show_last_result(state: State) -> State:
    return _leave_for(state, AtEnding(state.session.book.results[0].id))


ACTIONS: Actions = {
    "home": Control(
        lambda state: _leave_for(state, AtIntro()),
        lambda state: not isinstance(state.screen, AtIntro),
    ),
    "last-result": Control(_show_last_result, lambda state: bool(state.session.book.results)),
    "rules": Control(opens("rules")),
    "menu": Control(opens("menu")),
    "privacy": Control(opens("privacy")),
    "story": Control(opens("story"), lambda state: not isinstance(state.screen, AtIntro)),
    "decks": Control(opens("decks"), at_table),
    "close": Control(back),
    "agree": Control(_agree, in_dialog("question")),
    "dismiss": Control(lambda state: state._replace(banner=())),
    "browser-back": Signal(_go_back_to),
    "dialog-closed": Signal(_closed_by_browser),
    "warn": Signal(State.warn),
    "tick": Signal(lambda state: state),  # Time has passed, or another tab has saved.
}
