"""The review's card, its chart, its controls and its notes."""

import js

from lantern_clash.engine import Record
from lantern_clash.page.flow import lesson_view
from lantern_clash.page.flow.effects import Effects
from lantern_clash.page.flow.lesson_view import LessonView, Paragraph
from lantern_clash.page.flow.review_state import InReview
from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.table_view import positions
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.review.arrows import Arrows
from lantern_clash.page.screen.review.chart import chart
from lantern_clash.page.screen.review.thinker import Thinker
from lantern_clash.page.screen.table.stage import Stage
from lantern_clash.page.text import reviewing as text
from lantern_clash.page.text import watching
from lantern_clash.page.text.reasons import Voice


class ReviewPanel:
    def __init__(self, send: dom.Send, stage: Stage) -> None:
        self._stage = stage
        self._thinker, self._arrows = Thinker(send), Arrows(stage.table)
        self._shown: tuple[Record, str] | None = None  # The duel, and the card's mode.

    def draw(self, state: State, effects: Effects) -> None:
        self._thinker.follow(state)
        if isinstance(screen := state.screen, InReview):
            card = lesson_view.card(screen)
            _draw_voice(screen.voice)
            _draw_card(card)
            _draw_step(screen.step, len(screen.record.moves), screen.playing)
            studied = InReview(screen.record, "", screen.by_link, findings=screen.findings)
            _draw_findings(studied, lesson_view.notes(screen))
            self._move_focus(screen.record, card.mode)
        else:
            _draw_voice("own")
            self._shown = None
        self._arrows.draw(lesson_view.arrows(state))

    def _move_focus(self, record: Record, mode: str) -> None:
        """A riddle is played on the table. Any other change of card may hide what had focus."""
        last, self._shown = self._shown, (record, mode)
        if last == self._shown:
            return
        active = js.document.activeElement
        is_in_use = active.matches("#review :is(button, input)") and active.getClientRects().length
        if mode == "riddle":
            self._stage.focus.rest()
        elif (not last or not is_in_use) and active != dom.find("#review-title"):
            dom.focus(dom.find("#review-title"))


@dom.when_changed
def _draw_card(card: LessonView) -> None:
    dom.find("#table").dataset.review = card.mode
    dom.write("#review-title", card.heading)
    dom.find("#lesson-ways").replaceChildren(*map(_paragraph, card.paragraphs))


def _paragraph(paragraph: Paragraph) -> dom.Node:
    label = dom.make("b", "", paragraph.label)
    return dom.make("p", paragraph.rank or "", label, " ", paragraph.words)


@dom.when_changed
def _draw_step(step: int, moves: int, playing: bool) -> None:
    slider = dom.find("#step")
    slider.max, slider.value = moves, step
    slider.setAttribute("aria-valuetext", text.STEP.format(step=step, moves=moves))
    dom.find("#watch").setAttribute("aria-pressed", playing)


@dom.when_changed
def _draw_findings(screen: InReview, notes: dict[int, tuple[Paragraph, ...]]) -> None:
    turns = screen.findings.chances if screen.findings else ()
    moves, winner = len(screen.record.moves), positions(screen.record)[-1].winner
    chances = [(turn.start, chance) for turn, chance in turns]
    if winner:
        chances.append((moves, 100 if winner == "keeper" else 0))
    marks = {lesson.turn.start: lesson.kind for lesson in screen.lessons}
    dom.find("#chart svg").innerHTML = chart(chances, moves, marks) if turns else ""

    rows = []
    for turn, chance in turns:
        lesson = dom.make("div", "ways", *map(_paragraph, notes.get(turn.start, ())))
        rows.append(dom.row(str(turn.round), f"{chance}%", lesson))
    dom.find("#notes-rows").replaceChildren(*rows)
    dom.write("#notes-summary", lesson_view.summary(screen))


@dom.when_changed
def _draw_voice(voice: Voice) -> None:
    """The table's own labels, which only a screen reader tells."""
    for zone, label in watching.ZONES[voice].items():
        dom.find(f"[data-zone={zone}]").setAttribute("aria-label", label)
    deck, hand = watching.PILES[voice]
    dom.write("#keeper-side .deck .unseen", deck)
    dom.write("#keeper-side .piles p", hand)
