"""The daily duel's dialog: how today's stands, and the calendar, where missed days are played."""

from datetime import date

from lantern_clash.page.flow.state import State
from lantern_clash.page.model import days
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import dated
from lantern_clash.page.text import days as text


def render(page: Page, state: State) -> None:
    session, today = state.session, state.now.today
    page.write("#play-daily", text.PLAY[days.progress(session, today)]())
    page.write("#daily-standing", text.standing(session, state.now))
    weeks = days.calendar(today)
    if page.changed("calendar", (today, session.book.days)):
        page.write("#calendar caption", text.months(weeks[0][0], weeks[-1][-1]))
        page.fill("#calendar thead tr", (dated(day, "weekday") for day in weeks[0]), _heading)
        rows = (dom.make("tr", "", *(_day(state, day) for day in week)) for week in weeks)
        dom.find("#calendar tbody").replaceChildren(*rows)


def _heading(weekday: str) -> dom.Node:
    cell = dom.make("th", "", weekday)
    cell.scope = "col"
    return cell


def _day(state: State, day: date) -> dom.Node:
    session, today, number = state.session, state.now.today, str(day.day)
    if finish := session.book.days.get(day):
        sparks = dom.make("b", "", str(finish.sparks))
        sparks.ariaHidden = "true"
        spoken = dom.make("span", "unseen", text.DAY_DONE(n=finish.sparks))
        cell = dom.make("td", "done", number, sparks, spoken)
    elif day <= today:
        cell = dom.from_template("#open-day", day.isoformat(), day=number).firstElementChild
        button = cell.firstElementChild
        button.setAttribute("aria-label", text.play_day(day))
        if day == today:
            button.dataset.act = "play-daily"
    else:
        cell = dom.make("td", "", number)
    if day == today:
        cell.setAttribute("aria-current", "date")
    return cell
