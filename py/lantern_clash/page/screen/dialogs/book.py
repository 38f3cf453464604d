"""The Keeper's book: the cards, the calendar of daily duels, the totals and the last duels."""

from collections.abc import Mapping
from datetime import date

from lantern_clash.engine.cards import CARDS
from lantern_clash.page import days
from lantern_clash.page.flow.state import Dialog, State
from lantern_clash.page.saves.book import DailyFinish
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.dialogs import duels
from lantern_clash.page.screen.table.board import card_node
from lantern_clash.page.text import book as text
from lantern_clash.page.text.cards import STORIES
from lantern_clash.page.text.table import printed


def draw(state: State, dialog: Dialog) -> None:
    book, today = state.session.book, state.now.today
    _draw_gallery()
    _draw_calendar(book.days, today)
    _draw_tally(text.tally(book, days.streak(state.session, today)))
    duels.draw_finished(state)


@dom.when_changed
def _draw_gallery() -> None:
    items = []
    for card in CARDS:
        spoken = dom.make("span", "unseen", f"{printed(card)} {STORIES.get(card, '')}")
        items.append(dom.make("li", "", card_node(card, classes="large"), spoken))
    dom.find("#gallery").replaceChildren(*items)


@dom.when_changed
def _draw_tally(tally: dict[str, int]) -> None:
    figures = (
        dom.make("div", "", dom.make("dt", "", name), dom.make("dd", "", str(figure)))
        for name, figure in tally.items()
    )
    dom.find("#tally").replaceChildren(*figures)


@dom.when_changed
def _draw_calendar(finishes: Mapping[date, DailyFinish], today: date) -> None:
    weeks = (
        dom.make("tr", "", *(_day(day, finishes.get(day), today) for day in week))
        for week in days.calendar(today)
    )
    dom.find("#calendar tbody").replaceChildren(*weeks)


def _day(day: date, finish: DailyFinish | None, today: date) -> dom.Node:
    cell = dom.make("td", "to-come" if day > today else "", dom.make("span", "day", str(day.day)))
    if day == today:
        cell.setAttribute("aria-current", "date")
    if finish:
        cell.className = "done"
        sparks = dom.make("b", "", str(finish.sparks))
        sparks.ariaHidden = "true"
        spoken = dom.make("span", "unseen", text.DAY_DONE.format(sparks=finish.sparks))
        cell.append(sparks, spoken)
    return cell
