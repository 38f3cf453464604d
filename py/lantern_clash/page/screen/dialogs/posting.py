"""The form that posts a score, and the board that comes back."""

from lantern_clash.page.flow.state import Dialog, State
from lantern_clash.page.screen import dom
from lantern_clash.page.wire.replies import Ranking


def draw(state: State, dialog: Dialog) -> None:
    if form := dialog.form:
        _fill_name(dialog.result_id, form.name)
        _draw_ranking(form.ranking)


@dom.when_changed
def _fill_name(result_id: int | None, name: str) -> None:
    dom.find("#name").value = name


@dom.when_changed
def _draw_ranking(ranking: Ranking | None) -> None:
    dom.find("#top-ten").hidden = not (ranking and ranking.top)
    if ranking:
        dom.write("#top-ten caption", ranking.board)
        rows = (
            dom.row(str(rank), dom.make("bdi", "", name), str(sparks))
            for rank, name, sparks in ranking.top
        )
        dom.find("#top-ten tbody").replaceChildren(*rows)
