"""Shows that a duel is about to be settled: the sky lightens, and a tally says who leads."""

from lantern_clash.page.model.settling import dawn, is_settled
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import verdict
from lantern_clash.page.views import tally
from lantern_clash.page.views.table import TableView


def render(page: Page, view: TableView) -> None:
    duel, temper, near = view.duel, view.temper, view.play.near
    for outcome in "win", "loss":
        page.set(f"#early-{outcome}", "class", f"early art-{outcome}-{temper}")
    risen = dawn(duel, near)
    if page.changed("dawn", risen and (duel, view.you)):
        page.set("#scenery", "data-dawn", bool(risen))
        page.style("#scenery", "--dawn", risen)
        page.set("#far-side", "data-settled", is_settled(duel))
        _show_lead(page, view)


def _show_lead(page: Page, view: TableView) -> None:
    duel, near = view.duel, view.play.near
    warning = verdict.warning(duel, view.you)
    page.set("#settling", "hidden", not warning)
    page.set("#speech", "data-lifted", bool(warning))
    if warning:
        page.write("#settling p", warning)
        page.write("#turns-left", tally.turns_figure(duel, near))
        if page.changed("#lead", html := tally.tally_html(duel, near)):
            dom.find("#lead").innerHTML = html
