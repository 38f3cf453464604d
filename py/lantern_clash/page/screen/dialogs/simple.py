"""The dialogs that take only a few lines to fill."""

from collections import Counter

from lantern_clash.engine.cards import CARDS
from lantern_clash.page.flow.state import Question, State
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import narration, sharing
from lantern_clash.page.views.table import table_view


def render_question(page: Page, question: Question) -> None:
    page.write("#question-title", question.title)
    page.set("#question-picture", "hidden", question.title != sharing.CHALLENGE_TITLE)
    page.write("#question-text", question.text)
    page.write("#agree", question.yes)


def render_story(page: Page, state: State) -> None:
    if view := table_view(state):
        story = narration.story(view.record, view.you)
        page.fill("#story-lines", story, lambda line: dom.make("p", *line))


def render_decks(page: Page, state: State) -> None:
    """Counted from the player's view, in the order of the card list, so no order is given away."""
    if play := state.play:
        view = play.duel.view(play.near)
        for selector, pile in ("#own-deck", view.undrawn), ("#moth-deck", view.unseen):
            page.fill(f"{selector} ul", Counter(pile).items(), _deck_card)
            page.write(f"{selector} .total", len(pile))


def _deck_card(counted: tuple[str, int]) -> dom.Node:
    card, copies = counted
    item = dom.from_template("#deck-card", card, name=CARDS[card].short_name, copies=f"×{copies}")
    item.querySelector(".thumb").classList.add(f"art-{card}")
    return item
