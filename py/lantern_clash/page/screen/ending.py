"""The ending's panel: why the duel ended, what it earned, and what to do next."""

import asyncio

import js

from lantern_clash.page.flow import dealing, ending, posting
from lantern_clash.page.flow.effects import Effects
from lantern_clash.page.flow.state import AtEnding, State
from lantern_clash.page.flow.table_view import positions
from lantern_clash.page.screen import dom
from lantern_clash.page.text import verdict
from lantern_clash.page.text.ending import NEXT_TEMPER

# The panel waits for the last blow to land, as ending.css says, and then the Sparks are counted.
_WAIT_SECONDS = 1.5
_COUNTING_SECONDS = 0.9
_COUNTS = 24


class EndingPanel:
    def __init__(self) -> None:
        self._shown: int | None = None
        self._counting = dom.Task()
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")

    def draw(self, state: State, effects: Effects) -> None:
        if not isinstance(screen := state.screen, AtEnding):
            self._shown = None
            self._counting.stop()
            return
        result = dealing.ended(state)
        dom.write("#ending-farewell", ending.farewell(state))
        dom.write("#ending-cheer", ending.cheer(state))
        dom.write("#ending-note", ending.note(state))
        was_sent = result.post != "unsent"
        dom.write("#ending-posted", posting.status(state, result) if was_sent else "")
        next_temper = dealing.next_temper(state)
        dom.write("#next-temper", NEXT_TEMPER[next_temper] if next_temper else "")
        is_next_step = not next_temper and not dealing.daily_is_next(state)
        dom.find("#play-again").className = "gold" if is_next_step else "quiet"
        if self._shown != result.id:
            self._shown = result.id
            self._arrive(state, screen)

    def _arrive(self, state: State, screen: AtEnding) -> None:
        result, panel = dealing.ended(state), dom.find("#ending")
        duel = positions(result.record)[-1]
        dom.find("#ending-picture").className = "art-win" if result.won else "art-loss"
        dom.write("#ending-title", verdict.heading(duel))
        dom.write("#ending-why", ending.why(result))
        dom.write("#earned b", result.sparks)
        dom.write("#ending-sum", verdict.sum_of_sparks(duel))
        moving = bool(screen.as_left and state.tempo) and not self._reduced_motion.matches
        panel.toggleAttribute("data-arriving", moving)
        panel.toggleAttribute("data-new-best", screen.new_best)
        panel.toggleAttribute("data-perfect", ending.is_perfect(result))
        panel.scrollTop = 0
        dom.find("#earned b").removeAttribute("data-count")
        if moving:
            self._counting.start(_count_up(result.sparks))
        dom.focus(dom.find("#ending-title"))


async def _count_up(sparks: int) -> None:
    """The count is drawn over the true figure, which is there all along for a screen reader."""
    figure = dom.find("#earned b")
    figure.dataset.count = 0
    await asyncio.sleep(_WAIT_SECONDS)
    for count in range(_COUNTS):
        figure.dataset.count = sparks * count // _COUNTS
        await asyncio.sleep(_COUNTING_SECONDS / _COUNTS)
    figure.removeAttribute("data-count")
