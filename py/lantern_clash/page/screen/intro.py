"""What the intro says of the player's own duels."""

from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.state import AtIntro, State
from lantern_clash.page.model import days
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import book
from lantern_clash.page.text.days import badge


def render(page: Page, state: State) -> None:
    if not isinstance(state.screen, AtIntro):
        return
    progress = days.progress(state.session, state.now.today)
    page.set("#daily-tile", "data-progress", progress)
    # Once today's is done, the tile leads to the calendar, which has more to play.
    page.set("#daily-tile", "data-act", "daily" if progress == "done" else "play-daily")
    page.write("#daily-badge", badge(progress, days.streak(state.session, state.now.today)))
    page.write("#path-badge", book.lanterns_lit(len(state.progress.lit)))
    if waiting := dealing.to_resume(state):
        page.write("#go-on-where", book.round_reached(waiting))
