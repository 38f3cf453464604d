"""The dialogs that take only a few lines to fill."""

from lantern_clash.engine import Record, View
from lantern_clash.engine.cards import CARDS
from lantern_clash.page import days, flow
from lantern_clash.page.flow import sharing
from lantern_clash.page.flow.state import Dialog, Site, State
from lantern_clash.page.screen import dom
from lantern_clash.page.text import days as days_text
from lantern_clash.page.text import narration


def draw_question(state: State, dialog: Dialog) -> None:
    if question := dialog.question:
        dom.write("#question-title", question.title)
        dom.write("#question-text", question.text)
        dom.write("#agree", question.yes)


def draw_daily(state: State, dialog: Dialog) -> None:
    dom.write("#play-daily", days_text.PLAY[days.progress(state.session, state.now.today)])
    dom.write("#daily-standing", days_text.standing(state.session, state.now))


def draw_story(state: State, dialog: Dialog) -> None:
    if view := flow.table_view(state):
        _draw_story(view.record)


def draw_decks(state: State, dialog: Dialog) -> None:
    if view := flow.table_view(state):
        _draw_decks(view.duel.view("keeper"))


def draw_share(state: State, dialog: Dialog) -> None:
    if result := state.session.book.result(dialog.result_id):
        _draw_share(state.site, result.record)


@dom.when_changed
def _draw_story(record: Record) -> None:
    lines = (dom.make("p", seat, text) for seat, text in narration.story(record))
    dom.find("#story-lines").replaceChildren(*lines)


@dom.when_changed
def _draw_decks(view: View) -> None:
    """Counted from the Keeper's view, in the order of the card list, so no order is given away."""
    for selector, pile in ("#own-deck", view.undrawn), ("#moth-deck", view.unseen):
        items = []
        for card in dict.fromkeys(pile):
            name, copies = CARDS[card].short_name, f"×{pile.count(card)}"
            item = dom.from_template("#deck-card", card, name=name, copies=copies)
            item.querySelector(".thumb").classList.add(f"art-{card}")
            items.append(item)
        dom.find(f"{selector} ul").replaceChildren(*items)
        dom.write(f"{selector} .total", len(pile))


@dom.when_changed
def _draw_share(site: Site, record: Record) -> None:
    shared = sharing.shared(site, record)
    dom.find("#share-text").value = shared.text
    dom.find("#deal-link").value = shared.deal_link
    dom.find("#watch-link").value = shared.watch_link
