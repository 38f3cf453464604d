"""Draws what a stop adds to the table: its goal, the cards that lie face up, and a pass."""

from lantern_clash.engine.cards import short_name
from lantern_clash.page.flow.state import AtStop, State
from lantern_clash.page.model.settling import is_settled
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.table.board import card_node, lay_face_up
from lantern_clash.page.text import path as text
from lantern_clash.page.text import verdict
from lantern_clash.page.views import stop as views
from lantern_clash.path import reading
from lantern_clash.path.stops import Medal, Stop
from lantern_clash.phrases import say

_PILES = "#moths-draws", "#own-draws"


def render(page: Page, state: State) -> None:
    at = state.at_stop
    mode = views.mode(state, at) if at else ""
    page.set("#table", "data-stop", mode)
    page.set("#table", "data-puzzle", bool(at and not at.stop.temper))
    _show_draws(page, views.draws(at.stop, at.play.duel) if at else views.Draws())
    if at:
        _show_goal(page, at)
    if at and at.passed:
        _show_pass(page, state, at)
    if page.changed("stop's mode", mode) and not state.dialogs and mode not in ("", "playing"):
        dom.focus(dom.fixture("#passed-title" if mode == "passed" else "#try-again"))


def _show_goal(page: Page, at: AtStop) -> None:
    stop, duel = at.stop, at.play.duel
    page.set("#goal-picture", "class", f"art-goal-{stop.kind}")
    page.write("#goal-name", say(stop.name))
    page.write("#goal-words", text.goal(stop))
    page.set("#goal-figures", "hidden", not (stop.swift or stop.bright))
    page.write("#goal-turn", text.turn_of(stop, duel))
    figures: dict[Medal, tuple[int, int]] = {
        "swift": (stop.rounds(duel), stop.swift),
        "bright": (duel.sparks, stop.bright),
    }
    for medal, (so_far, par) in figures.items():
        page.set(f"#goal-{medal}", "hidden", not par)
        page.set(f"#goal-{medal}", "title", f"{text.MEDALS[medal]()}: {text.par(stop, medal)}")
        page.write(f"#goal-{medal} b", f"{so_far}/{par}")


def _show_draws(page: Page, piles: views.Draws) -> None:
    for pile in zip(_PILES, piles, views.FRAMES, text.spoken_draws(*piles), strict=True):
        lay_face_up(page, *pile)


def _show_pass(page: Page, state: State, at: AtStop) -> None:
    stop, duel, glade = at.stop, at.play.duel, reading.glade_of(at.stop)
    is_last = stop == reading.glades()[-1].stops[-1]
    page.set("#passed", "data-last", is_last)
    page.set("#passed-picture", "class", "art-path-end" if is_last else f"art-glade-{glade.id}")
    page.write("#passed-title", text.LAST_LIT() if is_last else text.LIT())
    page.write("#passed-why", verdict.why_it_ended(duel) if is_last or is_settled(duel) else "")
    page.write("#passed-words", say(glade.story if is_last else stop.idea))
    lanterns = ((each.id in state.progress.lit, each == stop) for each in glade.stops)
    page.fill("#passed-lanterns", lanterns, lambda each: _lantern(*each))
    medals = ((stop, *each) for each in views.medals(at, state.progress).items())
    page.fill("#passed-medals", medals, lambda each: _medal(*each))
    page.set("#passed-prize", "hidden", not at.gilded)
    page.set("#passed-story", "hidden", not at.gilded)
    page.fill("#passed-card", [glade.host] if at.gilded else [], card_node)
    prize = text.GILDED(card=short_name(glade.host)) if at.gilded else ""
    page.write("#passed-prize p", prize)


def _lantern(is_lit: bool, is_new: bool) -> dom.Node:
    return dom.make("i", ("art-lantern" if is_lit else "art-lantern-out") + " new" * is_new)


def _medal(stop: Stop, medal: Medal, state: str) -> dom.Node:
    name, par = text.MEDALS[medal](), text.par(stop, medal)
    node = dom.from_template(
        "#passed-medal", "", name=name, state=text.MEDAL_STATES[state](), par=par
    )
    node.querySelector("i").className = f"art-medal-{medal}"
    node.querySelector("li").dataset.state = state
    return node
