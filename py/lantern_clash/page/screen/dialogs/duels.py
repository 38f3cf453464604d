"""The lists of duels: those that are unfinished, and those in the book."""

import js

from lantern_clash.page.flow import dealing, posting
from lantern_clash.page.flow.state import Dialog, State
from lantern_clash.page.saves.book import Result
from lantern_clash.page.screen import dom
from lantern_clash.page.session import Unfinished
from lantern_clash.page.text import book as text


def draw_unfinished(state: State, dialog: Dialog) -> None:
    duels = dealing.set_aside(state)
    dom.write("#restarts-kept", text.RESTARTS_KEPT if any(each.restarted for each in duels) else "")
    _list_unfinished([(each, dealing.can_discard(state, each)) for each in duels])


def draw_finished(state: State) -> None:
    results = state.session.book.results
    _list_finished(
        [(each, posting.can_post(state, each), posting.status(state, each)) for each in results]
    )


@dom.when_changed
def _list_unfinished(duels: list[tuple[Unfinished, bool]]) -> None:
    items = []
    for each, can_discard in duels:
        details = _details(text.tags(each.record, each.challenge, each.restarted), each.played)
        item = _item("#unfinished-duel", each.id, text.position(each), details)
        if not can_discard:
            item.querySelector("[data-act=discard]").remove()
        items.append(item)
    dom.find("#unfinished-duels").replaceChildren(*items)


@dom.when_changed
def _list_finished(duels: list[tuple[Result, bool, str]]) -> None:
    items = []
    for each, can_post, status in duels:
        details = _details([*text.tags(each.record, each.challenge), status], each.time)
        item = _item("#finished-duel", each.id, text.outcome(each), details)
        if not can_post:
            item.querySelector("[data-act=post-listed]").remove()
        items.append(item)
    dom.find("#book-duels").replaceChildren(*items or [dom.make("li", "small", text.NO_DUELS)])


def _item(template: str, id: int, title: str, details: str) -> dom.Node:
    item = dom.from_template(template, id, title=title, details=details)
    item.querySelector("[role=group]").setAttribute("aria-label", title)
    return item


def _details(tags: list[str], time: int) -> str:
    day = js.Date.new(float(time)).toLocaleDateString()
    return " · ".join(filter(None, [day, *tags]))
