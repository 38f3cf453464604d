"""The ending: the count that settles a duel, and the panel with what it earned and what is next."""

from pyscript import document

from lantern_clash.engine import Duel
from lantern_clash.page.flow.ending import posting
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.state import AtEnding, State
from lantern_clash.page.model.book import Result
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.play import Play, positions
from lantern_clash.page.model.settling import decider, is_settled
from lantern_clash.page.screen import dom
from lantern_clash.page.screen import match as match_screen
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import ending as text
from lantern_clash.page.text import matches, verdict
from lantern_clash.page.views import ending, tally


class EndingPanel:
    def __init__(self, page: Page) -> None:
        self._page = page
        dom.listen("#count", "click", _skip_count)
        dom.listen("#ending", "keydown", _skip_count)

    def render(self, state: State) -> None:
        page, screen = self._page, state.screen
        match, result = state.match_ending, state.ended
        is_new = page.changed("ending", (state.held.id, match) if match else result and result.id)
        if match:
            if is_new:
                self._tell_of_match(match, state.held.play)
                self._arrive(state.held.play, moving=bool(state.tempo))
        elif result and isinstance(screen, AtEnding):
            duel = screen.as_left or positions(result.record)[-1]
            self._offer(state, result, duel)
            if is_new:
                self._tell_of_duel(screen, result, duel)
                self._arrive(Play.at(duel), moving=bool(screen.as_left and state.tempo))
        else:
            return
        # The button that opened a dialog may be gone by the time it closes.
        is_uncovered = page.changed("covered", bool(state.dialogs)) and not state.dialogs
        if is_uncovered and document.activeElement.matches("body, dialog *"):
            dom.focus(dom.find("#ending-title"))

    def _offer(self, state: State, result: Result, duel: Duel) -> None:
        """What can change while the panel is on show."""
        page = self._page
        page.write("#ending-farewell", ending.farewell(state, result))
        page.write("#ending-note", ending.note(state, result))
        page.write(
            "#ending-posted", "" if result.post == "unsent" else posting.status(state, result)
        )
        if temper := dealing.next_temper(state):
            page.write("#next-temper span", text.NEXT_TEMPER[temper]())
        is_main = ending.play_again_is_main(state)
        page.set("#play-again", "hidden", not is_main)
        page.set("#more [data-act=restart]", "hidden", is_main)
        page.set("#ending [data-act=share]", "hidden", result.can_be_sent_back)
        if state.is_open("more"):  # Not sooner, as it replays the duel.
            page.write("#more-why", ending.why(result))
            page.write("#more-sum", verdict.sum_of_sparks(duel))

    def _tell_of_duel(self, screen: AtEnding, result: Result, duel: Duel) -> None:
        page, picture = self._page, ending.picture(result)
        why = verdict.cause(duel), ending.outcome(result, duel)
        self._tell(picture, verdict.heading(duel), *why)
        page.write("#earned b", result.sparks)
        page.style("#earned b", "--sparks", result.sparks)
        page.write("#rounds b", duel.round)
        page.set("#swiftness", "hidden", not result.won)
        page.set("#new-best", "hidden", not screen.new_best)
        page.set("#new-swiftest", "hidden", not screen.new_swiftest)
        page.set("#ending", "data-cheered", screen.new_best or screen.new_swiftest)
        page.set("#ending", "data-perfect", is_perfect := ending.is_perfect(result))
        page.write("#ending-cheer", text.PERFECT(score=result.sparks) if is_perfect else "")

    def _tell_of_match(self, match: Match, play: Play) -> None:
        page, duel = self._page, play.duel
        picture = "match" if match.first else "win-dusk" if duel.winner == "keeper" else "loss-dusk"
        why = matches.cause(match, duel), matches.why_it_ended(match, duel)
        self._tell(picture, matches.heading(match, duel), *why)
        match_screen.show_standings(page, match, duel)
        page.write("#ending-note", matches.note(match, duel))
        page.set("#ending", "data-cheered", bool(match.first))
        page.set("#ending", "data-perfect", False)

    def _tell(self, picture: str, heading: str, cause: str, why: str) -> None:
        page = self._page
        page.set("#ending-picture", "class", f"art-{picture}")
        page.set("#ending-picture", "aria-label", text.PICTURES[picture]())
        page.write("#ending-title", heading)
        page.write("#ending-cause", cause)
        page.write("#ending-why", why)

    def _arrive(self, play: Play, *, moving: bool) -> None:
        """The style sheets time all that follows, so nothing is left to stop."""
        duel, near = play.duel, play.near
        dom.find("#ending-tally").innerHTML = (
            tally.tally_html(duel, near) if is_settled(duel) else ""
        )
        moving = moving and not dom.reduced_motion.matches
        counted = moving and is_settled(duel)
        self._page.set("#ending", "data-arriving", moving)
        self._page.set("#ending", "data-counted", counted)
        if counted:
            dom.find("#count-tally").innerHTML = tally.tally_html(duel, near, one_by_one=True)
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
