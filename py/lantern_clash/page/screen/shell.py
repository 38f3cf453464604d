"""What every screen shares: the page's attributes, the banner, preferences and best wins."""

from pyscript import document

from lantern_clash.moth import TEMPERS
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.book import Book
from lantern_clash.page.model.preferences import Preferences
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text.book import BEST, SWIFTEST
from lantern_clash.page.views.board_link import board_link


def render(page: Page, state: State) -> None:
    page.set(":root", "data-phase", navigation.phase(state))
    page.set(":root", "data-gilded", " ".join(sorted(state.progress.gilded)))
    if page.changed("screen", screen := navigation.screen_name(state)):
        _show_screen(screen)
    if page.changed("preferences", preferences := state.preferences):
        _show_preferences(preferences)
    if page.changed("best wins", (state.session.book.bests, state.session.book.swiftest)):
        _show_best_wins(page, state.session.book)
    # There is one choice of temper, which moves to wherever the next duel can be begun.
    if screen == "intro" or state.ended:
        _move_tempers(page, screen)
    elif state.dialogs:
        _move_tempers(page, "menu")
    if not state.at_table:  # It has no links, and a move must be quick.
        _link(page, "arcade", state.site.arcade_page)
        _link(page, "card-game", state.site.card_game)
        _link(page, "board", state.site.board_page and state.site.board_page + board_link(state))
    page.write("#speech", state.speech if preferences.talk else "")
    page.write("#banner-text", " ".join(state.banner))


def _show_screen(name: str) -> None:
    before = dom.root.getAttribute("data-screen")
    dom.root.dataset.screen = name
    if name == "intro" and before and before != name:
        dom.focus(dom.find("#intro-title"))


def _move_tempers(page: Page, holder: str) -> None:
    if page.changed("tempers", holder):
        dom.find(f"#{holder}-tempers").append(dom.find("#tempers"))


def _show_best_wins(page: Page, book: Book) -> None:
    page.write("[data-stat=best]", book.best)
    for temper in TEMPERS:
        best, swiftest = book.bests.get(temper), book.swiftest.get(temper)
        page.write(f"[data-best={temper}]", BEST(score=best) if best else "")
        page.write(f"[data-swiftest={temper}]", SWIFTEST(n=swiftest) if swiftest else "")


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
