"""What every screen shares: the page's attributes, the banner, preferences and best scores."""

from pyscript import document

from lantern_clash.moth import TEMPERS
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.preferences import Preferences
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import book
from lantern_clash.page.views.board_link import board_link


def render(page: Page, state: State) -> None:
    page.set(":root", "data-phase", navigation.phase(state))
    if page.changed("screen", screen := navigation.screen_name(state)):
        _show_screen(screen)
    if page.changed("preferences", state.preferences):
        _show_preferences(state.preferences)
    best, bests = state.session.book.best, state.session.book.bests
    page.write("[data-stat=best]", best)
    page.write("#best-of-all", book.BEST_OF_ALL.format(n=best) if best else "")
    for temper in TEMPERS:
        words = book.BEST.format(n=bests[temper]) if temper in bests else ""
        page.write(f"[data-best={temper}]", words)
    if not state.at_table:  # It has no links, and a move must be quick.
        _link(page, "arcade", state.site.arcade_page)
        _link(page, "card-game", state.site.card_game)
        _link(page, "board", state.site.board_page and state.site.board_page + board_link(state))
    page.write("#speech", state.speech if state.preferences.talk else "")
    page.write("#banner-text", " ".join(state.banner))


def _show_screen(name: str) -> None:
    is_first_draw = not dom.root.hasAttribute("data-screen")
    dom.root.dataset.screen = name
    if name == "intro" and not is_first_draw:
        dom.focus(dom.find("#intro-title"))
    # There is one choice of temper, which moves to wherever the next duel is begun.
    holder = name if name in ("intro", "ending") else "menu"
    dom.find(f"#{holder}-tempers").append(dom.find("#tempers"))


def _show_preferences(preferences: Preferences) -> None:
    dom.find(f"[name=temper][value={preferences.temper}]").checked = True
    dom.find(f"[name=pace][value={preferences.pace}]").checked = True
    dom.find("[name=shortcuts]").checked = preferences.shortcuts
    dom.find("[name=talk]").checked = preferences.talk
    dom.find("[name=night]").checked = preferences.night
    dom.find("#mute").setAttribute("aria-pressed", preferences.muted)


def _link(page: Page, name: str, address: str) -> None:
    if page.changed(selector := f"[data-link={name}]", address):
        for link in document.querySelectorAll(selector):
            link.href, link.hidden = address, not address
