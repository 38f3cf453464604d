"""What the table shows, whether a duel is being played, has ended or is under review."""

from typing import NamedTuple

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import Seat
from lantern_clash.page.flow.review import practice
from lantern_clash.page.flow.review.state import InReview
from lantern_clash.page.flow.state import AtEnding, State
from lantern_clash.page.flow.table import helping
from lantern_clash.page.model.book import Score
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.play import Play, positions
from lantern_clash.page.text import narration, playing, tips
from lantern_clash.page.text.table import prompt


class TableView(NamedTuple):
    key: object  # When this changes, the table is cleared and laid again.
    record: Record  # The duel, as far as the log tells it.
    play: Play
    you: Seat | None  # None while a friend's duel is watched.
    chosen: Spot | None = None
    pointed: Move | None = None
    notice: str = ""
    tip: str = ""
    caption: str = ""  # With neither this nor a notice, the log's last line is shown.
    to_beat: Score | None = None

    @property
    def duel(self) -> Duel:
        return self.play.duel


def table_view(state: State) -> TableView | None:
    if state.at_table:
        return _of_duel(state)
    if state.review:
        return _of_review(state, state.review)
    if isinstance(state.screen, AtEnding) and (result := state.ended):
        play = Play.at(state.screen.as_left or positions(result.record)[-1])
        return TableView(result.id, result.record, play, play.near, to_beat=result.to_beat)
    return None


def _of_duel(state: State) -> TableView:
    held, table, tip = state.held, state.table, helping.tip(state)
    if state.paused:
        notice = playing.PAUSED
    elif state.guard and state.guard.presses > 1 and not table.notice:
        notice = playing.YOUR_TURN
    else:
        notice = tips.TIPS[tip] if tip else _notice(state, held.play)
    caption = _caption(state, held.play, tip) if tip or not notice else ""
    pointed = table.pointed or (practice.advised_move(state) if state.advice else None)
    view = TableView(held.id, held.record, held.play, held.play.near, table.chosen, pointed)
    return view._replace(notice=notice, tip=tip, caption=caption, to_beat=held.to_beat)


def _of_review(state: State, review: InReview) -> TableView:
    you: Seat | None = None if review.by_link else "keeper"
    view = TableView(_key(state, review), review.record, Play.at(review.duel), you)
    if riddle := review.riddle:
        notice = _notice(state, riddle.play)
        return view._replace(play=riddle.play, chosen=state.table.chosen, notice=notice)
    if replays := review.replays:
        return view._replace(play=Play.at(replays.beat.duel), pointed=replays.beat.pointed)
    if review.awaited == "first":
        return view
    return view._replace(notice=narration.story(review.record, you)[review.step][1])


def _key(state: State, review: InReview) -> object:
    """Over its own ending a review keeps the table as it lies, and so opens sooner."""
    beneath, _ = state.beneath
    result = state.result(beneath.result_id) if isinstance(beneath, AtEnding) else None
    return result.id if result and result.record == review.record else review.link


def _notice(state: State, play: Play) -> str:
    chosen = state.table.chosen
    return state.table.notice or (prompt(play.duel, chosen) if chosen else "")


def _caption(state: State, play: Play, tip: str) -> str:
    """What the Moth is about to do or, until the player moves, all that it has just done."""
    if state.bots_turn:
        pointed = state.table.pointed
        return narration.intent(play.duel, pointed, play.near) if pointed else ""
    if play.moves[-1:] != (END,):
        return ""
    done, returned = narration.moths_last_turn(state.held.record)
    # Beside a tip there is room only for what the table has not shown.
    return returned if tip and state.tempo else f"{done} {returned}".strip()
