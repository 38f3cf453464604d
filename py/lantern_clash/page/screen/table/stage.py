"""Presents the table. One list of events feeds the motion, the log, speech and sound."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import Seat
from lantern_clash.page.flow.state import LastMove, State
from lantern_clash.page.model.choice import source_of, target_of, targets
from lantern_clash.page.model.play import Play
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.table import dawn, sound
from lantern_clash.page.screen.table.board import Board, felled_in
from lantern_clash.page.screen.table.focus import Focus
from lantern_clash.page.screen.table.ghost import Ghost
from lantern_clash.page.screen.table.motion import Motion
from lantern_clash.page.screen.table.rehearsal import rehearse
from lantern_clash.page.text import narration, path, playing
from lantern_clash.page.text import table as text
from lantern_clash.page.views import stop as stop_views
from lantern_clash.page.views.appearance import appearances
from lantern_clash.page.views.table import TableView, table_view


class Stage:
    def __init__(self, page: Page) -> None:
        self._page, self.board = page, Board(page)
        self.focus = Focus(self.board)
        self._motion, self._sound = Motion(page, self.board), sound.Sound()
        self._ghost = Ghost(self.board)
        self.view: TableView | None = None  # What is on show.
        self._last_move: LastMove | None = None
        self._last_line = ""
        self._rehearsal = dom.Task()
        self._rehearsal.start(rehearse(self.board))

    @contextmanager
    def rendering(self, state: State) -> Iterator[None]:
        """Wrap the page's other changes. It measures first, while that costs no layout."""
        view, last = table_view(state), self.view
        is_same_table = view and last and last.key == view.key
        is_new_move = is_same_table and state.last_move is not self._last_move
        self.view, self._last_move = view, state.last_move
        self._motion.animator.tempo = state.tempo
        if move := state.last_move if is_new_move else None:
            self._motion.before(*move)
        yield
        self._sound.render(state)
        is_over = state.ended or state.match_ending or (state.at_stop and state.at_stop.passed)
        self._page.set("#board", "inert", bool(is_over or state.curtained))
        self._ghost.render(state)
        if not view:
            if state.curtained:
                self._draw_behind_curtain(state.held.play)
            elif last:
                self._sweep()
                self._wipe_words()
            return
        dawn.render(self._page, view)
        if not (last and is_same_table):
            self._lay(view)
        elif move:
            self._show_move(last, view, move)
        elif view != last:
            self._redraw(last, view)

    def forget(self) -> None:
        """So that the table is laid again."""
        self.view = self.view and self.view._replace(key=None)

    def repeat_notice(self) -> None:
        if self.view:
            dom.announce("#notice", self.view.notice)
            self._sound.play(sound.REFUSED)

    def read_out(self) -> None:
        if view := self.view:
            words = [text.read_out(view.duel, view.play.near, view.you)]
            words.append(narration.holds(self.board.far, None, view.far_hand))
            if stop := view.play.stop:
                words.insert(0, path.spoken_goal(stop, view.duel))
                words += path.spoken_draws(*stop_views.draws(stop, view.duel))
            dom.announce("#reading", " ".join(filter(None, words)))

    def _sweep(self, near: Seat = "keeper") -> None:
        self._rehearsal.stop()
        self._motion.clear()
        self.board.clear(near)

    def _draw_behind_curtain(self, play: Play) -> None:
        """No card, but the figures, as the page's attributes promise those."""
        self._sweep(play.near)
        self._wipe_words()
        self.board.draw(play.duel, {})

    def _wipe_words(self) -> None:
        """All that may tell of a player's hand."""
        page = self._page
        dom.fixture("#log").replaceChildren()
        dom.announce("#reading", "")
        page.report("#notice", "")
        page.write("#caption", "")
        page.set("#table", "data-tip", "")
        self._mark_end_turn(nothing_else=False)

    def _lay(self, view: TableView) -> None:
        self._sweep(view.play.near)
        dom.announce("#reading", "")
        self._retell(view)
        self._draw_words(view)
        if view.play.live:
            self._motion.before([])
            self._draw_cards(view)
            self._motion.after([])  # The hand is dealt.
        else:
            with self.focus.kept():
                self._draw_cards(view)
            self.board.show_mood()
        self._point(view)
        if view.play.live:
            self.focus.rest()
            if view.play.stop:
                self.focus.offer_a_card()

    def _show_move(self, last: TableView, view: TableView, move: LastMove) -> None:
        events, source = move
        if source and last.play.mover == "person" and self.focus.on_control:
            self.focus.go_to(source)
        played = [source] if source and source.zone == "hand" else []
        self._motion.put_down()
        # Focus and motion both need the layout, so all is written first and it is worked out once.
        with self.focus.kept():
            if view.record != last.record:
                self._last_line = narration.tell(events, view.you)
                dom.fixture("#log").append(dom.make("p", view.duel.turn, self._last_line))
            self._draw_words(view)
            self.board.take_off(played)
            self.board.take_off(felled_in(events), to_fade=not self._motion.still)
            self._draw_cards(view)
            self._motion.after(events)
        self._point(view)
        self._sound.follow(events, view.play.near)

    def _redraw(self, last: TableView, view: TableView) -> None:
        """For a choice, a hint, an undo, a jump in a review, or a move in another tab."""
        by_keys = self.focus.on_control
        if (view.record.moves, view.you) != (last.record.moves, last.you):
            self._retell(view)
        with self.focus.kept():
            self._draw_words(view)
            self._draw_cards(view)
        if view.duel != last.duel:
            self._motion.clear()
            self.board.show_mood()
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
        self.board.draw(view.duel, appearances(view.play, view.chosen), view.far_hand)

    def _point(self, view: TableView) -> None:
        """Mark a move that is yet to be made."""
        if move := view.pointed:
            source = source_of(view.duel, move, view.play.near)
            self._motion.hold_up(move.card, source, target_of(view.duel.turn, move))

    def _retell(self, view: TableView) -> None:
        """Fill the log with a duel's story so far. Only its last line is spoken."""
        *earlier, latest = narration.story(view.record, view.you)
        lines = (f'<p class="{seat}" aria-live="off">{escape(line)}</p>' for seat, line in earlier)
        dom.fixture("#log").innerHTML = "".join(lines)  # One call, as each is dear.
        dom.fixture("#log").append(dom.make("p", *latest))
        _, self._last_line = latest

    def _draw_words(self, view: TableView) -> None:
        page = self._page
        page.report("#notice", view.notice)
        page.write("#caption", view.caption or ("" if view.notice else self._last_line))
        page.write("#far-note", view.notes[0])
        page.write("#near-note", view.notes[1])
        page.set(":root", "data-temper", view.temper)
        page.set("#table", "data-tip", view.tip)
        page.set("#board", "data-your-turn", your_turn := view.play.mover == "person")
        self._mark_end_turn(nothing_else=your_turn and view.duel.legal_moves() == [END])
        if page.changed("labels", (view.play.near, view.you)):
            self._label(view.you)

    def _mark_end_turn(self, *, nothing_else: bool) -> None:
        self._page.set("#end-turn", "class", "gold" if nothing_else else "")
        self._page.set("#end-turn", "title", playing.NOTHING_ELSE() if nothing_else else "")

    def _label(self, you: Seat | None) -> None:
        page, board = self._page, self.board
        for seat in board.far, board.near:
            end, (field, hand, deck) = board.end_of(seat), text.labels(seat, you)
            page.set(f"#{end}-field", "aria-label", field)
            page.write(f"#{end}-side .piles p", f"{hand}:")
            page.write(f"#{end}-side .deck .unseen", f"{deck}:")
        page.set("#hand", "aria-label", hand)
