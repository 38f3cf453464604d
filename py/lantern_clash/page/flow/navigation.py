"""Moving between screens, and opening and closing dialogs."""

from lantern_clash.page.flow.messages import BrowserBack, DialogClosed, Go, Open, Warn
from lantern_clash.page.flow.review.state import InReview
from lantern_clash.page.flow.state import (
    AtEnding,
    AtIntro,
    AtMap,
    AtStop,
    AtTable,
    Dialog,
    DialogName,
    Question,
    Screen,
    State,
    Table,
)

_SCREEN_NAMES = {
    AtIntro: "intro",
    AtTable: "duel",
    AtEnding: "ending",
    InReview: "review",
    AtMap: "map",
    AtStop: "stop",
}
_DEPTHS = {AtMap: 1, AtStop: 2}


def update(state: State, message: Go | Open | BrowserBack | DialogClosed | Warn) -> State:
    match message:
        case Go.HOME:
            return go(state._replace(session=state.session.put_down()), AtIntro())
        case Go.LAST_RESULT:
            last = AtEnding(state.session.book.results[0].id)
            return go(state._replace(session=state.session.put_down()), last)
        case Go.BACK:
            return back(state)
        case Go.AGREE:
            assert state.dialog and state.dialog.question
            return state.dialog.question.then(back(state))
        case Go.DISMISS:
            return state._replace(warnings=())
        case Open():
            return open_dialog(state, Dialog(message.value))
        case BrowserBack(wanted):
            while depth(state) > max(wanted, 0):
                state = back(state)
            return state
        case DialogClosed(name):
            return close(state, name)
        case Warn(sentence):
            return state.warn(sentence)


def go(state: State, screen: Screen) -> State:
    beneath = AtIntro(), ()
    return state._replace(screen=screen, dialogs=(), beneath=beneath, table=Table(), speech="")


def open_review(state: State, review: InReview) -> State:
    """A review lies over whatever was there, which Back returns to."""
    screen = AtEnding(state.ended.id) if state.ended else state.screen
    book = tuple(dialog for dialog in state.dialogs if dialog.name == "book")
    return go(state, review)._replace(beneath=state.beneath if state.review else (screen, book))


def within_review(state: State, review: InReview) -> State:
    """Another moment of the review that is open."""
    return state._replace(screen=review, table=Table())


def open_dialog(state: State, dialog: Dialog) -> State:
    """On top of any others, but in place of the menu and of one like itself."""
    others = tuple(each for each in state.dialogs if each.name not in ("menu", dialog.name))
    return state._replace(dialogs=(*others, dialog))


def close(state: State, name: str) -> State:
    return state._replace(dialogs=tuple(it for it in state.dialogs if it.name != name))


def report(state: State, name: DialogName, status: str) -> State:
    """In a dialog. It does nothing if that has been closed."""
    dialogs = (it._replace(status=status) if it.name == name else it for it in state.dialogs)
    return state._replace(dialogs=tuple(dialogs))


def ask(state: State, question: Question) -> State:
    return open_dialog(state, Dialog("question", question=question))


def back(state: State) -> State:
    """Close the top dialog or, with none, the review, the stop or the map."""
    if state.dialogs or not depth(state):
        return state._replace(dialogs=state.dialogs[:-1])
    if state.review:
        screen, dialogs = state.beneath
        return go(state, screen)._replace(dialogs=dialogs)
    return go(state, AtMap(state.at_stop.stop.id) if state.at_stop else AtIntro())


def screen_name(state: State) -> str:
    """The page's `data-screen`."""
    if state.match_ending:
        return "ending"
    if state.curtained:
        return "curtain"
    return _SCREEN_NAMES[type(state.screen)]


def phase(state: State) -> str:
    """The page's `data-phase`."""
    if play := state.held.play if state.curtained else state.duel_or_stop:
        return play.duel.turn
    return "over" if state.has_table else "intro"


def depth(state: State) -> int:
    """How many times Back has something to close."""
    screen, dialogs = state.beneath if state.review else (state.screen, ())
    return _DEPTHS.get(type(screen), 0) + len(dialogs + state.dialogs) + bool(state.review)


def settle(state: State) -> State:
    """Leave whatever is no longer there: another tab, or an erasure, may have taken it."""
    book = state.session.book
    if state.at_table and not state.session.in_hand:
        result = book.result(state.session.hand_id)
        return go(state, AtEnding(result.id) if result else AtIntro())
    if isinstance(state.screen, AtEnding) and not state.ended:
        state = state.with_screen(AtIntro())
    if not state.duel_or_stop:
        state = close(state, "decks")
    if not state.has_table:
        state = close(state, "story")
    dialogs = (it for it in state.dialogs if it.result_id is None or book.result(it.result_id))
    return state._replace(dialogs=tuple(dialogs))
