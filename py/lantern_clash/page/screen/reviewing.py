"""Steps through a duel on the table, with the Keeper's chances and the turns where it turned."""

import asyncio
from collections.abc import Callable

from lantern_clash import review
from lantern_clash.engine import Record
from lantern_clash.page.chart import chart
from lantern_clash.page.choice import source_of
from lantern_clash.page.screen import actions, dialogs, dom
from lantern_clash.page.screen.play import PRACTICE
from lantern_clash.page.screen.stage import Stage
from lantern_clash.page.text import narration, verdict

_SECONDS_A_MOVE = 1.4
_THINKING_MS = 20  # Between chances for the page to answer the player.


class Reviewing:
    """Built afresh for each duel that is reviewed. Its buttons replace the last one's."""

    def __init__(
        self,
        stage: Stage,
        record: Record,
        try_from: Callable[[Record], None],
        leave: Callable[[], None],
    ) -> None:
        self._stage, self._record, self._try_from = stage, record, try_from
        self._duels = list(record.positions())
        self._story = narration.story(record)
        self._turns: list[review.Turn] = []
        self._points: list[review.Turn] = []
        self._step = 0
        self._watching = False
        actions.on("step-back", lambda: self._jump(self._step - 1))
        actions.on("step-on", lambda: self._jump(self._step + 1))
        actions.on("slide", lambda: self._jump(int(dom.find("#step").value)))
        actions.on("next-point", self._next_point)
        actions.on_button("point", lambda button: self._jump(int(button.dataset.index)))
        actions.on("watch", self._toggle_watching)
        actions.on("try", self._ask_to_try)
        actions.on("leave-review", leave)

    def open(self) -> None:
        self._stage.reset(self._record)
        self._stage.enter("review")
        dom.find("#step").max = len(self._record.moves)
        self._draw_findings()
        self._jump(0)
        dom.focus(dom.find("#review-title"))
        self._stage.study.start(self._study())

    async def _study(self) -> None:
        rested = dom.now()
        for turn in review.study(self._record):
            self._turns.append(turn)
            if dom.now() - rested > _THINKING_MS:
                await asyncio.sleep(0)
                rested = dom.now()
        self._points = review.turning_points(self._turns)
        self._draw_findings()
        if not self._step:
            self._stage.notice(self._summary())

    def _summary(self) -> str:
        if not self._points:
            return "No turn had a clearly better line. Step through the duel, or play it through."
        rounds = ", ".join(str(turn.round) for turn in self._points)
        where = f"round {rounds}" if len(self._points) == 1 else f"rounds {rounds}"
        return f"There was a clearly better line in {where}. The diamond takes you there."

    def _draw_findings(self) -> None:
        moves, winner = len(self._record.moves), self._duels[-1].winner
        chances = [(turn.start, turn.chance) for turn in self._turns]
        chances += [(moves, 100 * (winner == "keeper"))] if winner else []
        advice = {turn.start: turn.better.words for turn in self._points if turn.better}
        dom.find("#chart svg").innerHTML = chart(chances, moves, advice) if self._turns else ""
        dom.show("#next-point", advice)
        points = (
            dom.button("point", t.start, dom.make("b", "", f"Round {t.round}. "), advice[t.start])
            for t in self._points
        )
        dom.find("#points").replaceChildren(*points)
        rows = (dom.row(str(t.round), f"{t.chance}%", advice.get(t.start, "")) for t in self._turns)
        dom.find("#notes-rows").replaceChildren(*rows)
        dom.write("#notes-summary", verdict.why_it_ended(self._duels[-1]) if winner else "")

    def _jump(self, step: int) -> None:
        self._set_watching(False)
        self._show(max(0, min(step, len(self._record.moves))))

    def _show(self, step: int) -> None:
        stage, last, self._step = self._stage, self._step, step
        if step == last + 1:
            before, move = self._duels[last], self._record.moves[last]
            stage.perform(*before.apply(move), source_of(before, move))
        else:
            stage.motion.clear()
            stage.draw(self._duels[step])
        words = self._story[step][1]
        if turn := next((turn for turn in self._turns if turn.start == step), None):
            words += f" Chance of winning: {turn.chance}%."
            if turn in self._points and turn.better:
                words = f"Round {turn.round}, a turning point. {turn.better.words}"
                stage.point_out(self._duels[step], turn.better.moves[0])
        stage.notice(words)
        slider = dom.find("#step")
        slider.value = step
        slider.setAttribute("aria-valuetext", f"{step} of {len(self._record.moves)}")

    def _next_point(self) -> None:
        starts = [turn.start for turn in self._points]
        self._jump(next((start for start in starts if start > self._step), starts[0]))

    def _toggle_watching(self) -> None:
        if self._step == len(self._record.moves):
            self._show(0)
        self._set_watching(not self._watching)

    def _set_watching(self, watching: bool) -> None:
        self._watching = watching
        dom.find("#watch").setAttribute("aria-pressed", watching)
        if watching:
            self._stage.errand.start(self._watch())
        else:
            self._stage.errand.stop()

    async def _watch(self) -> None:
        while self._step < len(self._record.moves):
            self._show(self._step + 1)
            await self._stage.wait(_SECONDS_A_MOVE * max(self._stage.motion.tempo, 0.3))
        self._set_watching(False)

    def _ask_to_try(self) -> None:
        """From the start of the Keeper's turn on show, or of the one just before."""
        self._set_watching(False)
        round = self._duels[self._step].round
        start = next(step for step, duel in enumerate(self._duels) if duel.round == round)
        record = self._record._replace(moves=self._record.moves[:start], daily=None, practice=True)
        text = f"Playing on from the start of round {round} is practice. {PRACTICE}"
        dialogs.ask("Try another way?", text, "Start practice", lambda: self._try_from(record))
