"""The dialogs that take only a few lines to fill."""

from collections import Counter

from lantern_clash.engine.cards import short_name
from lantern_clash.engine.sides import RIVAL
from lantern_clash.page.flow.state import Question, State
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.table.board import card_node
from lantern_clash.page.text import narration, path
from lantern_clash.page.text import table as text
from lantern_clash.page.views import stop
from lantern_clash.page.views.card_markup import FRAMES
from lantern_clash.page.views.table import table_view


def render_question(page: Page, question: Question) -> None:
    page.write("#question-title", question.title)
    page.set("#question-picture", "hidden", not question.has_picture)
    page.write("#question-text", question.text)
    page.write("#agree", question.yes)


def render_story(page: Page, state: State) -> None:
    if view := table_view(state):
        story = narration.story(view.record, view.you)
        page.fill("#story-lines", story, lambda line: dom.make("p", *line))


def render_decks(page: Page, state: State) -> None:
    """Counted from the player's view, in the order of the card list, so no order is given away."""
    if not (shown := table_view(state)):
        return
    play, far = shown.play, RIVAL[shown.play.near]
    view = play.duel.view(play.near)
    for selector, pile in ("#own-deck", view.undrawn), ("#far-deck", view.unseen):
        page.fill(f"{selector} ul", Counter(pile).items(), _deck_card)
        page.write(f"{selector} .total", len(pile))
    page.write("#far-deck-title", text.not_yet_shown(far))
    piles = [(text.hand_heading(far), shown.far_hand, FRAMES[far])] if shown.far_hand else []
    # A puzzle shows its cards instead.
    page.set("#decks", "data-puzzle", bool(play.stop and not play.stop.temper))
    if play.stop and not play.stop.temper:
        titles = (title() for title in path.DRAWS)
        piles += zip(titles, stop.draws(play.stop, play.duel), stop.FRAMES, strict=True)
    page.fill("#open-piles", piles, lambda named: _open_pile(*named))


def forget_cards(page: Page) -> None:
    """Both tell of a player's hand, and the next to look may be the other player."""
    for selector in "#story-lines", "#own-deck ul":
        page.fill(selector, [], str)


def _open_pile(title: str, pile: tuple[str, ...], classes: str) -> dom.Node:
    node = dom.from_template("#open-pile", "", title=title)
    spoken = dom.make(
        "span", "unseen" if pile else "", " ".join(map(text.printed, pile)) or text.NO_CARDS()
    )
    node.querySelector(".cards").append(*(card_node(card, classes) for card in pile), spoken)
    return node


def _deck_card(counted: tuple[str, int]) -> dom.Node:
    card, copies = counted
    item = dom.from_template("#deck-card", card, name=short_name(card), copies=f"×{copies}")
    item.querySelector(".thumb").classList.add(f"art-{card}")
    return item
