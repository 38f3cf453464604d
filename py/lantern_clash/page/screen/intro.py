"""What the intro says of the player's own duels."""

from lantern_clash.page import days
from lantern_clash.page.flow import dealing
from lantern_clash.page.flow.effects import Effects
from lantern_clash.page.flow.state import AtIntro, State
from lantern_clash.page.screen import dom
from lantern_clash.page.text import book
from lantern_clash.page.text.days import badge


def draw(state: State, effects: Effects) -> None:
    if not isinstance(state.screen, AtIntro):
        return
    session, today = state.session, state.now.today
    progress = days.progress(session, today)
    dom.find("#daily-badge").dataset.progress = progress
    dom.write("#daily-badge", badge(progress, days.streak(session, today)))
    if waiting := dealing.to_go_on_with(state):
        dom.write("#go-on-where", book.position(waiting))
