"""The form that posts a score, and the board that comes back."""

from lantern_clash.page.flow.ending import posting
from lantern_clash.page.flow.state import PostForm, State
from lantern_clash.page.model.book import Result
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import posting as text
from lantern_clash.page.views.board_link import board_link
from lantern_clash.page.wire.replies import RankedName, Ranking


def render(page: Page, state: State, form: PostForm, result: Result) -> None:
    names, ranking, board = posting.names_taken(state), form.ranking, state.site.board_page
    field, name = dom.find("#name"), result.sent_as or form.name
    if field.value != name:  # Setting it moves the caret.
        field.value = name
    page.set("#name", "readonly", names == "made-up" or bool(result.sent_as))
    page.set("#name-typed", "hidden", names == "made-up")
    page.set("#name-made-up", "hidden", names != "made-up")
    page.set("#name-checked", "hidden", names != "approved")
    for selector in "#post-form", "#name":
        page.set(selector, "hidden", bool(ranking))
    page.set("#top-ten", "hidden", not (ranking and ranking.top))
    page.set("#whole-board", "hidden", not (ranking and board))
    page.set("#whole-board", "href", board + board_link(state, result))
    if page.changed("ranking", ranking) and ranking:
        _show_ranking(ranking)


def _show_ranking(ranking: Ranking) -> None:
    dom.find("#top-ten caption").textContent = text.title(ranking)
    for selector, rows in ("#top-rows", ranking.top), ("#rows-around", ranking.around):
        dom.find(selector).replaceChildren(*(_row(row, row.rank == ranking.rank) for row in rows))
    follows_on = not ranking.around or ranking.around[0].rank == len(ranking.top) + 1
    dom.find("#rows-around").classList.toggle("after-a-gap", not follows_on)
    if own := dom.find("#top-ten").querySelector("[aria-current]"):
        # Not `scrollIntoView`, which would move a host's page too.
        pane = dom.find("#posting > .scrolls")
        below = own.getBoundingClientRect().bottom - pane.getBoundingClientRect().bottom
        pane.scrollTop += below + 3 * own.offsetHeight


def _row(row: RankedName, is_own: bool) -> dom.Node:
    nickname = dom.make("bdi", "", row.name)
    nickname.setAttribute("translate", "no")
    name = dom.make("span", "poster", nickname)
    node = dom.row(str(row.rank), name, str(row.sparks))
    if is_own:
        name.append(dom.make("small", "", text.OWN_ROW()))
        node.setAttribute("aria-current", "true")
    return node
