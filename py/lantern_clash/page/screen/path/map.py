"""The map of the Path. It is built once and then only relit, so the focus stays where it is."""

from lantern_clash.page.flow.state import AtMap, State
from lantern_clash.page.model import walking
from lantern_clash.page.model.progress import Progress
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import map as text
from lantern_clash.page.views import map as views
from lantern_clash.path import reading
from lantern_clash.path.stops import Glade, Stop
from lantern_clash.phrases import say


def render(page: Page, state: State) -> None:
    """It is called at the map and at a stop, and once more on leaving them."""
    at = state.screen if isinstance(state.screen, AtMap) else None
    has_moved = page.changed("at the map", bool(at))
    if not at:
        return
    glades = reading.glades()
    page.fill("#glades", zip(glades, [*glades[1:], None], strict=True), lambda two: _glade(*two))
    if page.changed("map's progress", state.progress):
        _light(page, state.progress)
    if has_moved:
        _go_to(views.opens_at(state.progress, at.near))


def _glade(glade: Glade, following: Glade | None) -> dom.Node:
    words = {"name": say(glade.name), "line": say(glade.line)}
    node = dom.from_template("#map-glade", "", **words).firstElementChild
    node.id = f"glade-{glade.id}"
    node.style.setProperty("--stops", len(glade.stops))
    node.querySelector(".painting").classList.add(f"art-glade-{glade.id}")
    node.querySelector(".cameo").classList.add(views.host_picture(glade))
    stops = map(_stop, glade.stops, views.places(glade), views.trails_html(glade, following))
    node.querySelector("ol").append(*stops)
    return node


def _stop(stop: Stop, place: views.Point, trails: list[str]) -> dom.Node:
    node = dom.from_template("#map-stop", stop.id, name=say(stop.name)).firstElementChild
    node.id = f"stop-{stop.id}"
    node.style.setProperty("--x", place[0])
    node.style.setProperty("--y", place[1])
    node.querySelector(".aim").classList.add(f"art-goal-{stop.kind}")
    medals = (dom.make("i", f"art-medal-{medal}") for medal in walking.medals(Progress(), stop))
    node.querySelector(".medals").append(*medals)
    node.prepend(*map(dom.from_html, trails))
    return node


def _light(page: Page, progress: Progress) -> None:
    up_next, stops = walking.up_next(progress), reading.stops()
    for glade in reading.glades():
        glow = views.glow(progress, glade, up_next)
        page.set(f"#glade-{glade.id}", "data-glow", glow)
        name = text.host_name(glade, is_finished=glow == "done")
        page.set(f"#glade-{glade.id} .host", "aria-label", name)
    for id, stop in stops.items():
        light, medals = views.light(progress, stop), walking.medals(progress, stop)
        page.set(f"#stop-{id}", "data-light", light)
        page.set(f"#stop-{id} button", "aria-label", text.stop_name(stop, light, medals))
        page.set(f"#stop-{id} button", "aria-current", "step" if stop == up_next else "false")
        for medal, is_won in medals.items():
            page.set(f"#stop-{id} .art-medal-{medal}", "data-won", is_won)
    lit = len(progress.lit.intersection(stops))
    page.set("#map-count", "aria-label", text.COUNT(lit=lit, n=len(stops)))
    page.write("#map-count b", f"{lit}/{len(stops)}")


def _go_to(stop_id: str) -> None:
    """Put its glade in the middle. `scrollIntoView` would also move a host's page."""
    pane, button = dom.fixture("#map .scrolls"), dom.fixture(f"#stop-{stop_id} button")
    glade = button.closest(".glade")
    spare = pane.clientHeight - glade.offsetHeight
    pane.scrollTop = glade.offsetTop - min(spare, spare / 2)  # If too tall, show its lanterns.
    dom.focus(button)
