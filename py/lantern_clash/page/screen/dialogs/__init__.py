"""Keeps the `<dialog>` elements in step with the state's stack of dialogs."""

from collections.abc import Callable

import js

from lantern_clash.page.flow.effects import Effects
from lantern_clash.page.flow.state import Dialog, State
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.dialogs import book, duels, posting, simple

# Those that are not listed hold nothing but their markup.
_CONTENTS: dict[str, Callable[[State, Dialog], None]] = {
    "book": book.draw,
    "daily": simple.draw_daily,
    "decks": simple.draw_decks,
    "posting": posting.draw,
    "question": simple.draw_question,
    "share": simple.draw_share,
    "story": simple.draw_story,
    "unfinished": duels.draw_unfinished,
}

_open: list[str] = []  # The last is on top.


def listen(send: dom.Send) -> None:
    """A phone's Back gesture closes a dialog without asking."""

    def closed(event: dom.Event) -> None:
        if event.target.id in _open and not event.target.open:
            send("dialog-closed", event.target.id)

    dom.listen(js.document, "close", closed)


def close(state: State, effects: Effects) -> None:
    wanted = [dialog.name for dialog in state.dialogs]
    while _open != wanted[: len(_open)]:
        dom.find(f"#{_open.pop()}").close()


def draw(state: State, effects: Effects) -> None:
    for dialog in state.dialogs:
        element, is_new = dom.find(f"#{dialog.name}"), dialog.name not in _open
        if is_new:
            _open.append(dialog.name)
        if draw_contents := _CONTENTS.get(dialog.name):
            draw_contents(state, dialog)
        if dom.find(status := f"#{dialog.name}-status"):
            dom.report(status, dialog.status)
        if is_new and not element.open:
            element.showModal()
            pane = dom.find(f"#{dialog.name} > .scrolls")
            pane.scrollTop = pane.scrollHeight if dialog.name == "story" else 0
    if state.dialog:
        _keep_focus_in(dom.find(f"#{state.dialog.name}"))


def _keep_focus_in(element: dom.Node) -> None:
    """The control that had it may have just been hidden, or drawn anew."""
    focused = js.document.activeElement
    if focused.hidden or not element.contains(focused):
        dom.focus(element.querySelector("button"))
