"""A duel being played: input becomes a move, and the move is saved and shown."""

from collections.abc import Callable

from lantern_clash import review
from lantern_clash.engine import Move
from lantern_clash.engine.moves import END
from lantern_clash.moth import choose_move
from lantern_clash.page import choice, coach
from lantern_clash.page.appearance import prompt
from lantern_clash.page.choice import Choose, Refuse, Spot
from lantern_clash.page.desk import Desk
from lantern_clash.page.saves.settings import Settings
from lantern_clash.page.screen import actions, dialogs, dom
from lantern_clash.page.screen.stage import Stage
from lantern_clash.page.screen.table import sound
from lantern_clash.page.text import narration, verdict

PRACTICE = "A practice duel sets no best score and cannot be posted."

# Seconds at the calm pace: before each of the Moth's moves, and to read what it will do.
_BREATH = 0.9
_READING = {"play": 1.5, "strike": 0.9}


class Play:
    def __init__(
        self, stage: Stage, desk: Desk, settings: Settings, on_finish: Callable[[], None]
    ) -> None:
        self._stage, self._desk, self._settings = stage, desk, settings
        self._on_finish = on_finish
        self._chosen: Spot | None = None
        actions.on_button("tap", self._tap)
        actions.on("end-turn", self.end_turn)
        actions.on("cancel", self.cancel)
        actions.on("hint", self.hint)
        actions.on("got-it", self._dismiss_lesson)

    def sit(self) -> None:
        """Lay out the desk's duel, wherever it has got to."""
        stage, record = self._stage, self._desk.record
        self._chosen = None
        stage.reset(record)
        stage.enter("duel")
        self._show_turn()
        stage.recall(record)
        with stage.motion.following([]):
            stage.draw(self._desk.duel)
        stage.focus.rest()
        self._go_on()

    def enter(self) -> None:
        if self._chosen:
            self._choose(self._chosen)
        else:
            self.end_turn()

    def end_turn(self) -> None:
        if self._keepers_turn:
            self._make(END)

    def cancel(self) -> None:
        if chosen := self._chosen:
            by_keys = self._stage.focus.on_control
            self._choose(None)
            if by_keys:
                self._stage.focus.go_to(chosen)

    def hint(self) -> None:
        if not self._keepers_turn:
            self._stage.notice("Hints come on your own turn.")
        elif self._desk.record.practice:
            self._give_hint()
        else:
            text = f"A hint makes this duel practice. {PRACTICE}"
            dialogs.ask("Take a hint?", text, "Show the hint", self._give_hint)

    @property
    def _keepers_turn(self) -> bool:
        return self._stage.screen == "duel" and self._desk.duel.turn == "keeper"

    def _tap(self, node: dom.Node) -> None:
        stage = self._stage
        if stage.screen != "duel" or not (spot := stage.table.spot_of(node)):
            return
        by_keys = stage.focus.on_control
        match choice.meaning(self._desk.duel, self._chosen, spot):
            case Refuse(why):
                stage.notice(why, "cancel" if self._chosen else "")
                stage.sound.play(sound.REFUSED)
            case Choose(chosen):
                self._choose(chosen)
                if chosen and by_keys:
                    stage.focus.go_to(min(choice.targets(self._desk.duel, chosen)))
            case Move() as move:
                source = self._chosen if self._chosen and spot.zone != "hand" else spot
                if by_keys:
                    stage.focus.go_to(source)
                self._make(move, source)

    def _choose(self, chosen: Spot | None) -> None:
        self._chosen = chosen
        self._stage.motion.put_down()
        self._stage.draw(self._desk.duel, chosen)
        if chosen:
            self._stage.notice(prompt(self._desk.duel, chosen), "cancel")
            self._stage.sound.play(sound.CHOSEN)
        else:
            self._teach()

    def _make(self, move: Move, source: Spot | None = None) -> None:
        self._learn(coach.lesson_in(move))
        self._apply(move, source)
        self._go_on()

    def _apply(self, move: Move, source: Spot | None) -> None:
        self._chosen = None
        events = self._desk.apply(move)
        duel = self._desk.duel
        self._show_turn()
        self._stage.log(duel.turn, narration.tell(events))
        self._stage.perform(duel, events, source)
        if move == END and duel.turn == "keeper" and (warning := verdict.warning(duel)):
            dom.announce("#reading", warning)
        if duel.winner:
            self._on_finish()

    def _show_turn(self) -> None:
        duel, end_turn = self._desk.duel, dom.find("#end-turn")
        dom.root.dataset.phase = duel.turn
        nothing_else = duel.turn == "keeper" and duel.legal_moves() == [END]
        end_turn.classList.toggle("gold", nothing_else)
        end_turn.setAttribute("aria-disabled", duel.turn == "moth")
        end_turn.title = "Nothing else can be done this turn" if nothing_else else ""
        self._teach()

    def _go_on(self) -> None:
        if self._desk.in_progress and self._desk.duel.turn == "moth":
            self._stage.errand.start(self._moths_turn())

    async def _moths_turn(self) -> None:
        desk, stage = self._desk, self._stage
        while desk.in_progress and desk.duel.turn == "moth":
            await stage.wait(_BREATH * stage.motion.tempo)
            move = choose_move(desk.duel.view(), desk.record.moth, desk.record.seed)
            if stage.motion.tempo and move != END:
                stage.notice("")
                stage.caption(narration.intent(desk.duel, move))
                stage.point_out(desk.duel, move)
                await stage.wait(_READING[move.verb] * stage.motion.tempo)
            self._apply(move, choice.source_of(desk.duel, move))

    def _give_hint(self) -> None:
        if not self._keepers_turn:
            return
        desk, stage = self._desk, self._stage
        desk.mark_practice()
        stage.name(desk.record)
        self._choose(None)
        move = review.hint(desk.duel.view())
        stage.notice(f"Hint: {narration.intent(desk.duel, move)}")
        stage.point_out(desk.duel, move)

    def _teach(self) -> None:
        if lesson := coach.next_lesson(self._desk.duel, self._settings.now.taught.split()):
            self._stage.notice(coach.LESSONS[lesson], "got-it", lesson)
        else:
            self._stage.notice("")

    def _dismiss_lesson(self) -> None:
        self._learn(dom.find("#table").dataset.lesson)
        self._teach()

    def _learn(self, lesson: str) -> None:
        if lesson not in (taught := self._settings.now.taught.split()):
            self._settings.change(taught=" ".join([*taught, lesson]))
