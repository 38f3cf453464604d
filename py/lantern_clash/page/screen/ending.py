"""The ending's panel: why the duel ended, what it earned, and what to do next."""

import asyncio

from pyscript import document

from lantern_clash.page.flow.ending import posting
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.state import AtEnding, State
from lantern_clash.page.model.book import Result
from lantern_clash.page.model.play import positions
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import verdict
from lantern_clash.page.text.ending import NEXT_TEMPER
from lantern_clash.page.views import ending

# The panel waits for the last blow to land, as ending.css says, and then the Sparks are counted.
_WAIT_SECONDS = 1.5
_COUNTING_SECONDS = 0.9
_COUNTS = 24


class EndingPanel:
    def __init__(self, page: Page) -> None:
        self._page, self._counting = page, dom.Task()

    def render(self, state: State) -> None:
        page, screen, result = self._page, state.screen, state.ended
        is_new = page.changed("ending", result and result.id)
        if not result or not isinstance(screen, AtEnding):
            self._counting.stop()
            return
        page.write("#ending-farewell", ending.farewell(state, result))
        page.write("#ending-cheer", ending.cheer(result, new_best=screen.new_best))
        page.write("#ending-note", ending.note(state, result))
        page.write(
            "#ending-posted", "" if result.post == "unsent" else posting.status(state, result)
        )
        next_temper = dealing.next_temper(state)
        page.write("#next-temper", NEXT_TEMPER.get(next_temper, ""))
        is_next_step = not next_temper and not dealing.daily_is_next(state)
        page.set("#play-again", "class", "gold" if is_next_step else "quiet")
        if is_new:
            self._arrive(screen, result, state.tempo)
        # The button that opened a dialog may be gone by the time it closes.
        is_uncovered = page.changed("covered", bool(state.dialogs)) and not state.dialogs
        if is_uncovered and document.activeElement.matches("body, dialog *"):
            dom.focus(dom.find("#ending-title"))

    def _arrive(self, screen: AtEnding, result: Result, tempo: float) -> None:
        page, panel, duel = self._page, dom.find("#ending"), positions(result.record)[-1]
        page.set("#ending-picture", "class", "art-win" if result.won else "art-loss")
        page.write("#ending-title", verdict.heading(duel))
        page.write("#ending-why", ending.why(result))
        page.write("#earned b", result.sparks)
        page.write("#ending-sum", verdict.sum_of_sparks(duel))
        moving = bool(screen.as_left and tempo) and not dom.reduced_motion.matches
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
