"""The review's card, its chart, its controls and its notes."""

from pyscript import document

from lantern_clash.engine import Record
from lantern_clash.page.flow.review.state import InReview
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.play import positions
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.review.arrows import Arrows
from lantern_clash.page.screen.review.chart import chart
from lantern_clash.page.screen.table.stage import Stage
from lantern_clash.page.text import reviewing as text
from lantern_clash.page.views import review as views
from lantern_clash.page.views.review import Paragraph


class ReviewPanel:
    def __init__(self, page: Page, stage: Stage) -> None:
        self._page, self._stage, self._arrows = page, stage, Arrows(stage.board)
        self._shown: tuple[Record, str] | None = None  # The duel, and the card's mode.

    def render(self, state: State) -> None:
        if review := state.review:
            page, card, notes = self._page, views.card(review), views.notes(review)
            page.set("#table", "data-review", card.mode)
            page.write("#review-title", card.heading)
            page.fill("#lesson-ways", card.paragraphs, _paragraph)
            page.write("#notes-summary", views.summary(review))
            if page.changed("step", (review.step, review.record, review.playing)):
                _show_step(review.step, len(review.record.moves), review.playing)
            if page.changed("findings", (review.record, review.findings, notes)):
                _show_findings(review, notes)
            self._move_focus(review.record, card.mode)
        else:
            self._shown = None
        self._arrows.draw(views.arrows(state))

    def _move_focus(self, record: Record, mode: str) -> None:
        """A riddle is played on the table. Any other change of card may hide what had focus."""
        last, self._shown = self._shown, (record, mode)
        if last == self._shown:
            return
        active = document.activeElement
        is_in_use = active.matches("#review :is(button, input)") and active.getClientRects().length
        if mode == "riddle":
            self._stage.focus.rest()
        elif (not last or not is_in_use) and active != dom.find("#review-title"):
            dom.focus(dom.find("#review-title"))


def _paragraph(paragraph: Paragraph) -> dom.Node:
    label = dom.make("b", "", paragraph.label)
    return dom.make("p", paragraph.rank or "", label, " ", paragraph.words)


def _show_step(step: int, moves: int, playing: bool) -> None:
    slider = dom.find("#step")
    slider.max, slider.value = moves, step
    slider.setAttribute("aria-valuetext", text.STEP.format(step=step, moves=moves))
    dom.find("#watch").setAttribute("aria-pressed", playing)


def _show_findings(review: InReview, notes: dict[int, tuple[Paragraph, ...]]) -> None:
    turns = review.findings.chances if review.findings else ()
    moves, winner = len(review.record.moves), positions(review.record)[-1].winner
    chances = [(turn.start, chance) for turn, chance in turns]
    if winner:
        chances.append((moves, 100 if winner == "keeper" else 0))
    marks = {lesson.turn.start: lesson.kind for lesson in review.lessons}
    dom.find("#chart svg").innerHTML = chart(chances, moves, marks) if turns else ""

    rows = []
    for turn, chance in turns:
        lesson = dom.make("div", "ways", *map(_paragraph, notes.get(turn.start, ())))
        rows.append(dom.row(str(turn.round), f"{chance}%", lesson))
    dom.find("#notes-rows").replaceChildren(*rows)
