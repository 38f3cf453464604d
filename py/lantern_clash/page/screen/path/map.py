"""The map of the Path."""

from lantern_clash.page.flow.state import AtMap, State
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.path import reading


def render(page: Page, state: State) -> None:
    """It is called at the map and at a stop, and once more on leaving them."""
    if isinstance(state.screen, AtMap):
        page.fill(
            "#glades", reading.stops(), lambda id: dom.from_template("#map-stop", id, name=id)
        )
