"""The ending: the count that settles a duel, and the panel with what it earned and what is next."""

from pyscript import document

from lantern_clash.engine import Duel
from lantern_clash.page.flow.ending import posting
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.state import AtEnding, State
from lantern_clash.page.model.book import Result
from lantern_clash.page.model.play import positions
from lantern_clash.page.model.settling import decider, is_settled
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import ending as text
from lantern_clash.page.text import verdict
from lantern_clash.page.views import ending, tally


class EndingPanel:
    def __init__(self, page: Page) -> None:
        self._page = page
        dom.listen("#count", "click", _skip_count)
        dom.listen("#ending", "keydown", _skip_count)

    def render(self, state: State) -> None:
        page, screen, result = self._page, state.screen, state.ended
        is_new = page.changed("ending", result and result.id)
        if not result or not isinstance(screen, AtEnding):
            return
        duel = screen.as_left or positions(result.record)[-1]
        page.write("#ending-farewell", ending.farewell(state, result))
        page.write("#ending-note", ending.note(state, result))
        page.write(
            "#ending-posted", "" if result.post == "unsent" else posting.status(state, result)
        )
        page.write("#next-temper span", text.NEXT_TEMPER.get(dealing.next_temper(state), ""))
        is_main = ending.play_again_is_main(state)
        page.set("#play-again", "hidden", not is_main)
        page.set("#more [data-act=restart]", "hidden", is_main)
        if state.is_open("more"):  # Not sooner, as it replays the duel.
            page.write("#more-why", ending.why(result))
            page.write("#more-sum", verdict.sum_of_sparks(duel))
        if is_new:
            self._tell(screen, result, duel)
            self._arrive(duel, moving=bool(screen.as_left and state.tempo))
        # The button that opened a dialog may be gone by the time it closes.
        is_uncovered = page.changed("covered", bool(state.dialogs)) and not state.dialogs
        if is_uncovered and document.activeElement.matches("body, dialog *"):
            dom.focus(dom.find("#ending-title"))

    def _tell(self, screen: AtEnding, result: Result, duel: Duel) -> None:
        page, picture = self._page, ending.picture(result)
        page.set("#ending-picture", "class", f"art-{picture}")
        page.set("#ending-picture", "aria-label", text.PICTURES[picture])
        page.write("#ending-title", verdict.heading(duel))
        page.write("#ending-cause", verdict.cause(duel))
        page.write("#ending-why", ending.outcome(result, duel))
        dom.find("#ending-tally").innerHTML = tally.tally_html(duel) if is_settled(duel) else ""
        page.write("#earned b", result.sparks)
        page.style("#earned b", "--sparks", result.sparks)
        page.write("#rounds b", duel.round)
        page.set("#swiftness", "hidden", not result.won)
        page.set("#new-best", "hidden", not screen.new_best)
        page.set("#new-swiftest", "hidden", not screen.new_swiftest)
        page.set("#ending", "data-cheered", screen.new_best or screen.new_swiftest)
        page.set("#ending", "data-perfect", is_perfect := ending.is_perfect(result))
        page.write("#ending-cheer", text.PERFECT if is_perfect else "")

    def _arrive(self, duel: Duel, *, moving: bool) -> None:
        """The style sheets time all that follows, so nothing is left to stop."""
        moving = moving and not dom.reduced_motion.matches
        counted = moving and is_settled(duel)
        self._page.set("#ending", "data-arriving", moving)
        self._page.set("#ending", "data-counted", counted)
        if counted:
            dom.find("#count-tally").innerHTML = tally.tally_html(duel, one_by_one=True)
            self._page.set("#count-tie", "hidden", decider(duel) != "tie")
        dom.focus(dom.find("#ending-title"))


def _skip_count(event: dom.Event) -> None:
    """Wind on the count and all that waits for it, to the moment at which the panel comes."""
    count = dom.find("#count")
    if getattr(event, "repeat", False) or not (counting := count.getAnimations()):
        return
    end = counting[0].effect.getComputedTiming().endTime
    for part in count, dom.find("#ending"), dom.find("#rail"):
        for animation in part.getAnimations(dom.plain({"subtree": True})):
            animation.currentTime = end
