"""The Keeper's book: the cards, the tales, the best wins, the totals and the last duels."""

from lantern_clash.engine.cards import CARDS
from lantern_clash.page.flow.state import State
from lantern_clash.page.model import walking
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.dialogs import duels
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.table.board import card_node
from lantern_clash.page.text import book as text
from lantern_clash.page.text.cards import story
from lantern_clash.page.text.table import printed
from lantern_clash.page.views import map as map_views
from lantern_clash.path import reading
from lantern_clash.path.stops import Glade
from lantern_clash.phrases import say

_MARGIN = 12  # Pixels above a tale that is turned to.


def render(page: Page, state: State) -> None:
    book = state.session.book
    page.fill("#gallery", CARDS, _card)
    told = [glade for glade in reading.glades() if walking.is_finished(book.path, glade)]
    untold = [glade for glade in reading.glades() if glade not in told]
    page.fill("#told", told, _tale)
    page.fill("#untold span", untold, lambda glade: dom.make("i", f"art-glade-{glade.id}"))
    page.set("#untold", "hidden", not untold)
    page.fill("#best-wins tbody", text.best_wins(book), lambda cells: dom.row(*cells))
    page.fill("#tally", text.tally(book).items(), _figure)
    duels.render_finished(page, state)


def turn_to_new_tale(state: State, pane: dom.Node) -> None:
    """If the stop on the table has just earned one."""
    at = state.at_stop
    if at and at.gilded and (tale := dom.find(f"#tale-{reading.glade_of(at.stop).id}")):
        pane.scrollTop = tale.offsetTop - pane.offsetTop - _MARGIN
        dom.focus(tale)


def _card(card: str) -> dom.Node:
    spoken = dom.make("span", "unseen", f"{printed(card)} {story(card)}")
    return dom.make("li", "", card_node(card, classes="large"), spoken)


def _tale(glade: Glade) -> dom.Node:
    texts = {"name": say(glade.name), "words": say(glade.story)}
    node = dom.from_template("#tale", "", **texts).firstElementChild
    node.id = f"tale-{glade.id}"
    node.querySelector(".painting").classList.add(f"art-glade-{glade.id}")
    node.querySelector(".cameo").classList.add(map_views.host_picture(glade))
    return node


def _figure(named: tuple[str, int]) -> dom.Node:
    name, figure = named
    return dom.make("div", "", dom.make("dt", "", name), dom.make("dd", "", str(figure)))
