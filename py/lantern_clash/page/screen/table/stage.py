"""Presents the table. One list of events feeds the motion, the log, speech and sound."""

from collections.abc import Callable
from html import escape

from lantern_clash.engine.moves import END
from lantern_clash.page import flow
from lantern_clash.page.flow.actions import at_ending
from lantern_clash.page.flow.effects import Effects, Perform, Refused, Speak
from lantern_clash.page.flow.state import State
from lantern_clash.page.flow.table_view import TableView
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table import sound
from lantern_clash.page.screen.table.board import Table, felled_in
from lantern_clash.page.screen.table.focus import Focus
from lantern_clash.page.screen.table.motion import Motion
from lantern_clash.page.table.appearance import appearances
from lantern_clash.page.table.choice import source_of, target_of, targets
from lantern_clash.page.text import narration, playing, watching


class Stage:
    def __init__(self, state: Callable[[], State]) -> None:
        self.table = Table()
        self.focus = Focus(self.table)
        self._motion = Motion(self.table, lambda: state().tempo)
        self._sound = sound.Sound(lambda: state().preferences.muted)
        self._shown: TableView | None = None
        self._last_line = ""

    def draw(self, state: State, effects: Effects) -> None:
        view, last = flow.table_view(state), self._shown
        self._shown = view
        _set_inert(at_ending(state))
        if view:
            performed = next((each for each in effects if isinstance(each, Perform)), None)
            if not last or last.sitting != view.sitting:
                self._lay(view)
            elif performed:
                self._perform(last, view, performed)
            elif view != last:
                self._redraw(last, view)
            self._draw_words(view)
        for effect in effects:
            match effect:
                case Refused() if view:
                    dom.announce("#notice", view.notice)
                    self._sound.play(sound.REFUSED)
                case Speak(words):
                    dom.announce("#reading", words)

    def read_out(self) -> None:
        if self._shown:
            dom.announce("#reading", watching.read_out(self._shown.duel, self._shown.voice))

    def _lay(self, view: TableView) -> None:
        """Sweep away everything of the last duel, and set out this one."""
        self._motion.clear()
        self.table.clear()
        dom.announce("#reading", "")
        self._retell(view)
        if view.live:
            with self._motion.following([]):  # The hand is dealt.
                self._draw_cards(view)
        else:
            self._draw_cards(view)
        self._point(view)
        if view.live:
            self.focus.rest()

    def _perform(self, last: TableView, view: TableView, move: Perform) -> None:
        events, source = move
        if source and last.live and last.duel.turn == "keeper" and self.focus.on_control:
            self.focus.go_to(source)
        played = [source] if source and source.zone == "hand" else []
        # Focus and motion both need the layout, so all is written first and it is worked out once.
        with self._motion.following(events, source), self.focus.kept():
            if view.record != last.record:
                self._last_line = narration.tell(events)
                dom.find("#log").append(dom.make("p", view.duel.turn, self._last_line))
            self._draw_words(view)
            self.table.take_off(played + felled_in(events))
            self._draw_cards(view)
        self._point(view)
        self._sound.follow(events)

    def _redraw(self, last: TableView, view: TableView) -> None:
        """For a choice, a hint, an undo, a jump in a review, or a move in another tab."""
        by_keys = self.focus.on_control
        if view.record.moves != last.record.moves:
            self._retell(view)
        if view.duel != last.duel:
            self._motion.clear()
        self._draw_cards(view)
        if (view.duel, view.pointed) != (last.duel, last.pointed):
            self._motion.put_down()
            self._point(view)
        if view.chosen and view.chosen != last.chosen:
            self._sound.play(sound.CHOSEN)
            if by_keys:
                self.focus.go_to(min(targets(view.duel, view.chosen)))
        elif last.chosen and not view.chosen and by_keys:
            self.focus.go_to(last.chosen)

    def _draw_cards(self, view: TableView) -> None:
        with self.focus.kept():
            self.table.draw(view.duel, appearances(view.duel, view.chosen, live=view.live))

    def _point(self, view: TableView) -> None:
        """Mark a move that is yet to be made."""
        if move := view.pointed:
            duel = view.duel
            self._motion.hold_up(move.card, source_of(duel, move), target_of(duel.turn, move))

    def _retell(self, view: TableView) -> None:
        """Fill the log with a duel's story so far. Only its last line is spoken."""
        story = watching.story(view.record, view.voice)
        earlier = (
            f'<p class="{seat}" aria-live="off">{escape(text)}</p>' for seat, text in story[:-1]
        )
        dom.find("#log").innerHTML = "".join(earlier)  # One call, as each is dear.
        dom.find("#log").append(dom.make("p", *story[-1]))
        self._last_line = story[-1][1]

    def _draw_words(self, view: TableView) -> None:
        dom.report("#notice", view.notice)
        dom.write("#caption", view.caption or ("" if view.notice else self._last_line))
        dom.write("#moth-note", playing.TEMPER_NOTES[view.record.temper])
        dom.write("#keeper-note", playing.keeper_note(view.record, view.to_beat))
        _draw_temper(view.record.temper)
        _draw_lesson(view.lesson)
        duel = view.duel
        _draw_end_turn(view.live and duel.turn == "keeper" and duel.legal_moves() == [END])


@dom.when_changed
def _set_inert(inert: bool) -> None:
    dom.find("#board").inert = inert


@dom.when_changed
def _draw_temper(temper: str) -> None:
    dom.root.dataset.temper = temper


@dom.when_changed
def _draw_lesson(lesson: str) -> None:
    dom.find("#table").dataset.lesson = lesson


@dom.when_changed
def _draw_end_turn(nothing_else: bool) -> None:
    button = dom.find("#end-turn")
    button.classList.toggle("gold", nothing_else)
    button.title = playing.NOTHING_ELSE if nothing_else else ""
