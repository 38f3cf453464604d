"""What every screen shares: the page's attributes, the banner, preferences and best scores."""

from collections.abc import Mapping

import js

from lantern_clash.moth import TEMPERS
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.board_link import board_link
from lantern_clash.page.flow.effects import Effects
from lantern_clash.page.flow.state import AtTable, Site, State
from lantern_clash.page.saves.preferences import Preferences
from lantern_clash.page.screen import dom
from lantern_clash.page.text import book


def draw(state: State, effects: Effects) -> None:
    _draw_phase(navigation.phase(state))
    _draw_screen(navigation.screen_name(state))
    _draw_preferences(state.preferences)
    _draw_bests(state.session.book.bests)
    if not isinstance(state.screen, AtTable):  # It has no links, and a move must be quick.
        _draw_links(state.site, dom.meta("board") and dom.meta("board") + board_link(state))
    dom.write("#speech", state.speech if state.preferences.talk else "")
    dom.write("#banner-text", " ".join(state.banner))


@dom.when_changed
def _draw_screen(name: str) -> None:
    is_first_draw = not dom.root.hasAttribute("data-screen")
    dom.root.dataset.screen = name
    if name == "intro" and not is_first_draw:
        dom.focus(dom.find("#intro-title"))
    # There is one choice of temper, which moves to wherever the next duel is begun.
    holder = name if name in ("intro", "ending") else "menu"
    dom.find(f"#{holder}-tempers").append(dom.find("#tempers"))


@dom.when_changed
def _draw_phase(phase: str) -> None:
    dom.root.dataset.phase = phase


@dom.when_changed
def _draw_preferences(preferences: Preferences) -> None:
    dom.find(f"[name=temper][value={preferences.temper}]").checked = True
    dom.find(f"[name=pace][value={preferences.pace}]").checked = True
    dom.find("[name=shortcuts]").checked = preferences.shortcuts
    dom.find("[name=talk]").checked = preferences.talk
    dom.find("#mute").setAttribute("aria-pressed", preferences.muted)


@dom.when_changed
def _draw_bests(bests: Mapping[str, int]) -> None:
    best = max(bests.values(), default=0)
    dom.write("[data-stat=best]", best)
    dom.write("#best-of-all", book.BEST_OF_ALL.format(n=best) if best else "")
    for temper in TEMPERS:
        words = book.BEST.format(n=bests[temper]) if temper in bests else ""
        dom.write(f"[data-best={temper}]", words)


@dom.when_changed
def _draw_links(site: Site, board: str) -> None:
    addresses = {"arcade": site.arcade_page, "card-game": site.card_game, "board": board}
    for name, address in addresses.items():
        for link in js.document.querySelectorAll(f"[data-link={name}]"):
            link.href, link.hidden = address, not address
