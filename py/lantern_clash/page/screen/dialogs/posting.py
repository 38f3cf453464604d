"""The form that posts a score, and the board that comes back."""

from lantern_clash.page.flow import posting
from lantern_clash.page.flow.board_link import board_link
from lantern_clash.page.flow.state import Dialog, State
from lantern_clash.page.screen import dom
from lantern_clash.page.text import posting as text
from lantern_clash.page.wire.replies import RankedName, Ranking


def draw(state: State, dialog: Dialog) -> None:
    if form := dialog.form:
        fixed = posting.fixed_name(state, dialog)
        _fill_name(dialog.result_id, form.name)
        _allow_typing(posting.names_taken(state), fixed)
        result = state.session.book.result(dialog.result_id)
        _draw_ranking(form.ranking)
        dom.find("#whole-board").href = dom.meta("board") + board_link(state, result)


@dom.when_changed
def _fill_name(result_id: int | None, name: str) -> None:
    dom.find("#name").value = name


@dom.when_changed
def _allow_typing(names: str, fixed_name: str) -> None:
    allowed = names != "made-up"
    dom.find("#name").readOnly = not allowed or bool(fixed_name)
    if fixed_name:
        dom.find("#name").value = fixed_name
    dom.find("#name-typed").hidden = not allowed
    dom.find("#name-made-up").hidden = allowed
    dom.find("#name-checked").hidden = names != "approved"


@dom.when_changed
def _draw_ranking(ranking: Ranking | None) -> None:
    dom.show("#post-form, #name", not ranking)
    dom.find("#top-ten").hidden = not (ranking and ranking.top)
    dom.find("#whole-board").hidden = not (ranking and dom.meta("board"))
    if not ranking:
        return
    dom.write("#top-ten caption", ranking.board)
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
        name.append(dom.make("small", "", text.OWN_ROW))
        node.setAttribute("aria-current", "true")
    return node
