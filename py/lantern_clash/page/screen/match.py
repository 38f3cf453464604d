"""What two players add to the page: the choice of badges, the curtain and the standings."""

from lantern_clash.engine import Duel
from lantern_clash.engine.cards import short_name
from lantern_clash.engine.sides import RIVAL
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.match import BADGES, Match, Standing
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import matches as text

_PICKERS = "first-badge", "second-badge"


def render(page: Page, state: State) -> None:
    """It is called during a match, and once more on leaving it."""
    match = state.match
    page.set(":root", "data-match", bool(match))
    page.set("#curtain", "inert", not state.curtained)  # Also while it rises.
    is_new = page.changed("curtain", state.curtained and not state.dialogs and state.held.turn_id)
    if not match:
        return
    near = state.held.play.near
    page.write("#which-duel dd", f"{match.number}/2")
    for holder, seat in ("#near-side", near), ("#far-side", RIVAL[near]), ("#curtain", near):
        page.set(f"{holder} .cameo", "class", f"cameo art-{match.badge(seat)}")
    for part, words in zip(("title", "seat", "plea"), text.curtain(match, near), strict=True):
        page.write(f"#curtain-{part}", words)
    if is_new and state.curtained and not state.dialogs:
        dom.focus(dom.fixture("#curtain-title"))


def render_choices(page: Page, state: State) -> None:
    picked = state.preferences.badges.split()
    for name, own, other in zip(_PICKERS, picked, picked[::-1], strict=True):
        page.fill(f"#{name} div", [(name, badge) for badge in BADGES], lambda each: _option(*each))
        page.write(f"#{name} b", short_name(own))
        for option in dom.fixture(f"#{name}").elements:
            option.checked, option.disabled = option.value == own, option.value == other
    dom.fixture("[name=open-hands]").checked = state.preferences.open_hands


def show_standings(page: Page, match: Match, duel: Duel) -> None:
    crowned = match.leaders(duel) if match.first else []
    players = ((badge, each, badge in crowned) for badge, each in match.standings(duel).items())
    page.fill("#standings", players, lambda each: _player(*each))


def _option(picker: str, badge: str) -> dom.Node:
    node = dom.from_template("#badge-option", "")
    option = node.querySelector("input")
    option.name, option.value, option.ariaLabel = picker, badge, short_name(badge)
    node.querySelector(".cameo").classList.add(f"art-{badge}")
    return node


def _player(badge: str, standing: Standing, is_crowned: bool) -> dom.Node:
    figures = {"wins": str(standing.wins), "sparks": str(standing.sparks)}
    node = dom.from_template("#standing", "", name=short_name(badge), **figures)
    node.querySelector(".cameo").classList.add(f"art-{badge}")
    node.firstElementChild.toggleAttribute("data-crowned", is_crowned)
    return node
