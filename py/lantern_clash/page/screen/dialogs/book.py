"""The Keeper's book: the cards, the calendar of daily duels, the totals and the last duels."""

from datetime import date
from itertools import starmap

from lantern_clash.engine.cards import CARDS
from lantern_clash.page.flow.state import State
from lantern_clash.page.model import days
from lantern_clash.page.model.book import DailyFinish
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.dialogs import duels
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.table.board import card_node
from lantern_clash.page.text import book as text
from lantern_clash.page.text.cards import STORIES
from lantern_clash.page.text.table import printed


def render(page: Page, state: State) -> None:
    book, today = state.session.book, state.now.today
    page.fill("#gallery", CARDS, _card)
    weeks = ([(day, book.days.get(day), today) for day in week] for week in days.calendar(today))
    page.fill("#calendar tbody", weeks, lambda week: dom.make("tr", "", *starmap(_day, week)))
    page.fill("#tally", text.tally(book, days.streak(state.session, today)).items(), _figure)
    duels.render_finished(page, state)


def _card(card: str) -> dom.Node:
    spoken = dom.make("span", "unseen", f"{printed(card)} {STORIES.get(card, '')}")
    return dom.make("li", "", card_node(card, classes="large"), spoken)


def _figure(named: tuple[str, int]) -> dom.Node:
    name, figure = named
    return dom.make("div", "", dom.make("dt", "", name), dom.make("dd", "", str(figure)))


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
