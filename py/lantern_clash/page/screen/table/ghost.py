"""The ghost hand, which makes each gesture for a newcomer. It takes no click, and holds none up."""

import asyncio

from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.table import helping
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.coach import Gesture
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table.animator import Box
from lantern_clash.page.screen.table.board import Board, card_node

_WAIT_SECONDS = 0.9  # For the cards to come to rest.


class Ghost:
    def __init__(self, board: Board) -> None:
        self._board, self._waiting = board, dom.Task()
        self._wanted: tuple[Gesture, object] | None = None
        self._shown: Gesture | None = None
        dom.when_cards_move(self._place)

    def render(self, state: State) -> None:
        gesture = helping.gesture(state)
        wanted = (gesture, state.play) if gesture else None
        if wanted == self._wanted:
            return
        self._wanted = wanted
        self._waiting.stop()
        if self._shown:
            dom.fixture("#ghost").hidden, self._shown = True, None
            dom.fixture("#ghost").replaceChildren()  # The next to look may be the other player.
        if gesture:
            self._waiting.start(self._show(gesture))

    async def _show(self, gesture: Gesture) -> None:
        await asyncio.sleep(_WAIT_SECONDS)
        ghost, self._shown = dom.fixture("#ghost"), gesture
        press, drag_to = gesture
        ghost.className = "drags" if drag_to else "taps"
        ghost.append(dom.make("i", "art-ghost-hand"))
        if press and drag_to:
            ghost.prepend(card_node(self._board.pieces[press].card, self._board.frame("hand")))
        self._place()
        ghost.hidden = False

    def _place(self) -> None:
        if not self._shown:
            return
        press, drag_to = self._shown
        start, end = self._box(press), self._box(drag_to or press)
        if press and not drag_to:  # To one side, clear of the forecast.
            start = start._replace(x=start.x + start.width / 3, y=start.y + start.height / 6)
        table = dom.fixture("#table").getBoundingClientRect()
        dom.fixture("#ghost").style.cssText = (
            f"left:{start.x - table.x}px;top:{start.y - table.y}px;"
            f"--card:{start.width}px;--there:{start.towards(end)}"
        )

    def _box(self, spot: Spot | None) -> Box:
        if not spot:
            return Box.around(dom.fixture("#end-turn"))
        piece = self._board.pieces.get(spot)
        return Box.around(piece.node if piece else self._board.place_of(spot))
