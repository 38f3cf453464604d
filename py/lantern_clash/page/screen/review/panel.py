"""The review's chart, its controls and its notes. It also runs the study, between frames."""

import asyncio
from time import monotonic

from lantern_clash import review
from lantern_clash.engine import Record
from lantern_clash.page.flow import reviewing
from lantern_clash.page.flow.effects import Effects
from lantern_clash.page.flow.review_state import InReview
from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.table_view import positions
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.review.chart import chart
from lantern_clash.page.text import reviewing as text
from lantern_clash.page.text import verdict

_THINKING_SECONDS = 0.02  # Between chances for the page to answer the player.


class ReviewPanel:
    def __init__(self, send: dom.Send) -> None:
        self._send = send
        self._shown: Record | None = None
        self._study = dom.Task()

    def draw(self, state: State, effects: Effects) -> None:
        if not isinstance(screen := state.screen, InReview):
            self._shown = None
            self._study.stop()
            return
        moves, slider = len(screen.record.moves), dom.find("#step")
        slider.max, slider.value = moves, screen.step
        slider.setAttribute("aria-valuetext", text.STEP.format(step=screen.step, moves=moves))
        dom.find("#watch").setAttribute("aria-pressed", screen.playing)
        _draw_findings(screen._replace(step=0, playing=False))
        if screen.turns is None and (self._shown != screen.record or not self._study.running):
            self._study.start(self._think(screen.record))
        if self._shown != screen.record:
            self._shown = screen.record
            dom.focus(dom.find("#review-title"))

    async def _think(self, record: Record) -> None:
        turns, rested = [], monotonic()
        for turn in review.study(record):
            turns.append(turn)
            if monotonic() - rested > _THINKING_SECONDS:
                await asyncio.sleep(0)
                rested = monotonic()
        self._send("studied", record, turns)


@dom.when_changed
def _draw_findings(screen: InReview) -> None:
    turns, points = screen.turns or (), reviewing.turning_points(screen)
    moves, last = len(screen.record.moves), positions(screen.record)[-1]
    chances = [(turn.start, turn.chance) for turn in turns]
    if last.winner:
        chances.append((moves, 100 if last.winner == "keeper" else 0))
    advice = {turn.start: turn.better.words for turn in points if turn.better}
    dom.find("#chart svg").innerHTML = chart(chances, moves, advice) if turns else ""
    buttons = (
        dom.from_template(
            "#point", turn.start, round=text.ROUND.format(n=turn.round), advice=advice[turn.start]
        )
        for turn in points
    )
    dom.find("#points").replaceChildren(*buttons)
    rows = (dom.row(str(t.round), f"{t.chance}%", advice.get(t.start, "")) for t in turns)
    dom.find("#notes-rows").replaceChildren(*rows)
    dom.write("#notes-summary", verdict.why_it_ended(last) if last.winner else "")
