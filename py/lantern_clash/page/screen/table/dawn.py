"""Shows that a duel is about to be settled."""

from lantern_clash.page.flow.state import State
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import verdict
from lantern_clash.page.views.table import TableView


def render(page: Page, state: State, view: TableView) -> None:
    page.write("#settling", verdict.warning(view.duel))
