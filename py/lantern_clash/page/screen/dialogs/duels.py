"""The lists of duels: those that are unfinished, and those in the book."""

from typing import NamedTuple

from lantern_clash.page.flow.ending import posting
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.session import KEPT_RESTARTS
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.browser import device
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import book as text
from lantern_clash.page.text import dated


class _Item(NamedTuple):
    id: int
    time: int
    title: str
    tags: list[str]
    without: str  # The `data-act` of a button that is not for this duel.


def render_unfinished(page: Page, state: State) -> None:
    duels, items = dealing.set_aside(state), []
    for each in duels:
        tags = text.tags(each.deal, each.challenge, each.restarted, is_match=bool(each.match))
        without = "" if dealing.can_discard(state, each) else "discard"
        items.append(_Item(each.id, each.played, text.position(each), tags, without))
    page.fill("#unfinished-duels", items, lambda item: _node("#unfinished-duel", item))
    page.write(
        "#restarts-kept",
        text.RESTARTS_KEPT(n=KEPT_RESTARTS) if any(it.restarted for it in duels) else "",
    )


def render_finished(page: Page, state: State) -> None:
    items: list[_Item | None] = []
    for each in state.session.book.results:
        tags = [*text.tags(each.record, each.challenge), posting.status(state, each)]
        without = "" if posting.can_post(state, each) else "post-listed"
        items.append(_Item(each.id, each.time, text.outcome(each), tags, without))
    page.fill("#book-duels", items or [None], lambda item: _node("#finished-duel", item))


def _node(template: str, item: _Item | None) -> dom.Node:
    if not item:
        return dom.make("li", "small", text.NO_DUELS())
    day = dated(device.day_of(item.time), "short")
    details = " · ".join(filter(None, [day, *item.tags]))
    node = dom.from_template(template, item.id, title=item.title, details=details)
    node.querySelector("[role=group]").setAttribute("aria-label", item.title)
    if item.without:
        node.querySelector(f"[data-act={item.without}]").remove()
    return node
