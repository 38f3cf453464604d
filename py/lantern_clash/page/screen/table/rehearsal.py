"""Draws each card once behind the first intro, so that no click has to wait for its picture."""

from lantern_clash import phrases
from lantern_clash.engine import Duel
from lantern_clash.engine.cards import CARDS
from lantern_clash.page.model.play import Play
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.board import Board, card_node
from lantern_clash.page.views.appearance import appearances


async def rehearse(board: Board) -> None:
    """One card a frame, as a picture takes milliseconds to parse and Begin now may come first."""
    await dom.frame_painted()
    dealt = Duel.deal(0)
    bare = dealt._replace(keeper=dealt.keeper._replace(hand=()))
    board.draw(bare, appearances(Play.at(bare)))
    for card in CARDS:
        dom.fixture("#hand").replaceChildren(card_node(card))
        await dom.frame_painted()
    board.clear()
    # The log names the hand, and the browser takes 25 ms over its first list.
    phrases.current().write_list(dealt.keeper.hand)
