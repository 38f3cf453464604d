"""Keeps the `<dialog>` elements in step with the state's stack of dialogs."""

from pyscript import document

from lantern_clash.page.flow.messages import DialogClosed
from lantern_clash.page.flow.state import Dialog, State
from lantern_clash.page.screen import dom, match
from lantern_clash.page.screen.dialogs import book, daily, duels, posting, share, simple
from lantern_clash.page.screen.page import Page


class Dialogs:
    def __init__(self, send: dom.Send, page: Page) -> None:
        self._send, self._page = send, page
        self._open: list[str] = []  # The last is on top.
        dom.listen(document, "close", self._closed)

    def close(self, state: State) -> None:
        wanted = [dialog.name for dialog in state.dialogs]
        while self._open != wanted[: len(self._open)]:
            dom.find(f"#{self._open.pop()}").close()
            simple.forget_cards(self._page)

    def render(self, state: State) -> None:
        for dialog in state.dialogs:
            element, is_new = dom.find(f"#{dialog.name}"), dialog.name not in self._open
            if is_new:
                self._open.append(dialog.name)
            _render_contents(self._page, state, dialog)
            if dom.find(status := f"#{dialog.name}-status"):
                self._page.report(status, dialog.status)
            if is_new and not element.open:
                element.showModal()
                pane = dom.find(f"#{dialog.name} > .scrolls")
                pane.scrollTop = pane.scrollHeight if dialog.name == "story" else 0
                if dialog.name == "book":
                    book.turn_to_new_tale(state, pane)
        # Send it back shares in the press that opens the dialog, so its picture must be ready.
        if (result := state.ended) and result.can_be_sent_back and not state.is_open("share"):
            share.render(self._page, state.site, result)
        if state.dialog:
            _keep_focus_in(dom.find(f"#{state.dialog.name}"))

    def _closed(self, event: dom.Event) -> None:
        """A phone's Back gesture closes a dialog without asking."""
        if event.target.id in self._open and not event.target.open:
            self._send(DialogClosed(event.target.id))


def _render_contents(page: Page, state: State, dialog: Dialog) -> None:
    """The others hold nothing but their markup."""
    match dialog.name:
        case "book":
            book.render(page, state)
        case "unfinished":
            duels.render_unfinished(page, state)
        case "daily":
            daily.render(page, state)
        case "decks":
            simple.render_decks(page, state)
        case "two":
            match.render_choices(page, state)
        case "story":
            simple.render_story(page, state)
        case "question" if dialog.question:
            simple.render_question(page, dialog.question)
        case "share" if result := state.result(dialog.result_id):
            share.render(page, state.site, result)
        case "posting" if dialog.form and (result := state.result(dialog.result_id)):
            posting.render(page, state, dialog.form, result)


def _keep_focus_in(element: dom.Node) -> None:
    """The control that had it may have just been hidden, or drawn anew."""
    focused = document.activeElement
    if focused.hidden or not element.contains(focused):
        dom.focus(element.querySelector("button"))
