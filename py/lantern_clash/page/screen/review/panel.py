"""The review's card, the labels of its replays, its chart and its notes."""

from collections.abc import Iterable
from html import escape

from pyscript import document

from lantern_clash.engine import Record
from lantern_clash.page.flow.review.state import InReview
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.play import positions
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.review.arrow import Arrow
from lantern_clash.page.screen.review.chart import chart
from lantern_clash.page.screen.table.stage import Stage
from lantern_clash.page.text import reviewing as text
from lantern_clash.page.views import review as views
from lantern_clash.page.views.review import Label, Paragraph


class ReviewPanel:
    def __init__(self, page: Page, stage: Stage) -> None:
        self._page, self._stage, self._arrow = page, stage, Arrow(stage.board)
        # The duel, the card's mode and any lesson's step.
        self._shown: tuple[Record, str, int | None] | None = None

    def render(self, state: State) -> None:
        self._arrow.show(views.pointed(state.review))
        if not (review := state.review):
            self._shown = None
            return
        page, card = self._page, views.card(review)
        page.set("#table", "data-review", card.mode)
        page.write("#review-round", text.ROUND(round=review.duel.round))
        page.write("#review-title", card.heading)
        page.write("#review-detail", card.detail)
        page.set("#lesson-actions", "data-begun", bool(state.play and state.play.can_undo))
        if review.replays:
            _show_replays(page, review, views.label(review, review.replays))
        if page.changed("step", (review.step, review.record, review.playing)):
            _show_step(review)
        if page.changed("findings", (review.record, review.findings)):
            _show_chart(review)
        if state.is_open("notes"):
            _show_notes(page, review)
        if not state.dialogs:
            self._move_focus(review, card.mode)

    def _move_focus(self, review: InReview, mode: str) -> None:
        """A riddle is played on the table. Any other change of card may hide what had focus."""
        last = self._shown
        self._shown = review.record, mode, review.step if review.lesson else None
        if last == self._shown:
            return
        if mode == "riddle":
            self._stage.focus.rest()
        elif not (last and _is_in_use(document.activeElement)):
            dom.focus(dom.find("#review-title"))


def _is_in_use(node: dom.Node) -> bool:
    return bool(node.matches("#review :is(button, input)") and node.getClientRects().length)


def _show_replays(page: Page, review: InReview, label: Label) -> None:
    page.set("#table", "data-way", label.rank)
    page.set("#way i", "class", f"art-{label.picture}")
    page.write("#way b", label.name)
    page.write("#way small", label.detail)
    page.write("#play-ways span", views.play_button(review))
    page.set("#play-ways", "data-playing", review.playing)
    for name in "next-lesson", "whole-duel":  # They wait to be seen until the replays have been.
        page.set(f"#lesson-actions [data-act={name}]", "class", "" if review.playing else "gold")


def _show_step(review: InReview) -> None:
    slider, moves = dom.find("#step"), len(review.record.moves)
    slider.max, slider.value = moves, review.step
    slider.setAttribute("aria-valuetext", text.STEP(step=review.step, moves=moves))
    dom.find("#watch").setAttribute("aria-pressed", review.playing and not review.lesson)


def _show_chart(review: InReview) -> None:
    turns = review.findings.chances if review.findings else ()
    moves, winner = len(review.record.moves), positions(review.record)[-1].winner
    chances = [(turn.start, chance) for turn, chance in turns]
    if winner:
        chances.append((moves, 100 if winner == "keeper" else 0))
    marks = {lesson.turn.start: lesson.kind for lesson in review.lessons}
    dom.find("#chart svg").innerHTML = chart(chances, moves, marks) if turns else ""


def _show_notes(page: Page, review: InReview) -> None:
    page.write("#notes-summary", views.summary(review))
    if page.changed("why", why := views.why(review)):
        dom.find("#why").innerHTML = _paragraphs(why)
    turns, notes = review.findings.chances if review.findings else (), views.notes(review)
    if page.changed("notes", (turns, notes)):
        dom.find("#notes-rows").innerHTML = "".join(
            f"<tr><td>{turn.round}<td>{chance}%<td>{_paragraphs(notes.get(turn.start, ()))}"
            for turn, chance in turns
        )


def _paragraphs(paragraphs: Iterable[Paragraph]) -> str:
    return "".join(
        f'<p class="way {rank}"><b>{escape(label)}</b> {escape(words)}</p>'
        for rank, label, words in paragraphs
    )
