"""What the table shows, whether a duel is being played, has ended or is under review."""

from typing import NamedTuple

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine.cards import short_name
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import RIVAL, Seat
from lantern_clash.moth import DEFAULT_TEMPER
from lantern_clash.page.flow.review import practice
from lantern_clash.page.flow.review.state import InReview
from lantern_clash.page.flow.state import AtEnding, AtStop, State
from lantern_clash.page.flow.table import helping
from lantern_clash.page.model.book import Score
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.play import Play, positions
from lantern_clash.page.text import matches, narration, path, playing, tips
from lantern_clash.page.text.table import prompt
from lantern_clash.page.views import stop as stop_views


class TableView(NamedTuple):
    key: object  # When this changes, the table is cleared and laid again.
    record: Record | Play  # The duel, as far as the log tells it.
    play: Play
    you: Seat | None  # None while a friend's duel is watched.
    temper: str
    notes: tuple[str, str]  # Under the far side's name, and the near side's.
    chosen: Spot | None = None
    pointed: Move | None = None
    notice: str = ""
    tip: str = ""
    caption: str = ""  # With neither this nor a notice, the log's last line is shown.
    far_hand: tuple[str, ...] = ()  # If it lies face up.

    @property
    def duel(self) -> Duel:
        return self.play.duel


def table_view(state: State) -> TableView | None:
    """Behind the curtain there is no table at all, so nothing on it can show."""
    if state.at_table:
        return _of_match(state, state.match) if state.match else _of_duel(state)
    if state.at_stop:
        return _of_stop(state, state.at_stop)
    if state.review:
        return _of_review(state, state.review)
    if isinstance(state.screen, AtEnding) and (result := state.ended):
        play = Play.at(state.screen.as_left or positions(result.record)[-1])
        return _of_record(result.id, result.record, play, play.near, result.to_beat)
    return None


def _of_duel(state: State) -> TableView:
    held = state.held
    view = _of_record(held.id, held.record, held.play, held.play.near, held.to_beat)
    view = _in_play(state, view)
    if state.advice and not view.pointed:
        return view._replace(pointed=practice.advised_move(state))
    return view


def _of_match(state: State, match: Match) -> TableView | None:
    if state.curtained:
        return None
    held, play = state.held, state.play or state.held.play
    near, far = play.near, RIVAL[play.near]
    notes = short_name(match.badge(far)), short_name(match.badge(near))
    view = TableView((held.id, match.number, near), play, play, near, held.deal.temper, notes)
    view = view._replace(far_hand=play.duel.side(far).hand if match.open_hands else ())
    if play.over:
        return view
    view = _in_play(state, view)
    if match.open_hands and view.caption:  # No curtain has said it.
        return view._replace(caption=f"{matches.your_turn(match, near)} {view.caption}")
    return view


def _of_stop(state: State, at: AtStop) -> TableView:
    stop, play = at.stop, at.play
    # Against nobody, the turn's end is not carried out, so the log has nothing to tell of it.
    told = play.undo() if play.moth == "nobody" and END in play.moves else play
    temper = stop.temper.partition("/")[0]
    notes = playing.TEMPER_NOTES[temper]() if temper else path.moths_note(stop, play.duel), ""
    view = TableView((stop.id, at.watching), told, play, play.near, temper or DEFAULT_TEMPER, notes)
    view = view._replace(far_hand=() if stop.temper else play.duel.moth.hand)
    return _in_play(state, view, stop_views.notice(at))


def _in_play(state: State, view: TableView, standing_notice: str = "") -> TableView:
    table, tip = state.table, helping.tip(state)
    if state.paused:
        notice = playing.PAUSED()
    elif state.guard and state.guard.presses > 1 and state.persons_turn and not table.notice:
        notice = playing.YOUR_TURN()
    else:
        notice = tips.TIPS[tip]() if tip else _notice(state, view.play) or standing_notice
    caption = _caption(state, view, tip) if tip or not notice else ""
    view = view._replace(chosen=table.chosen, pointed=table.pointed)
    return view._replace(notice=notice, tip=tip, caption=caption)


def _of_record(
    key: object, record: Record, play: Play, you: Seat | None, to_beat: Score | None = None
) -> TableView:
    notes = playing.TEMPER_NOTES[record.temper](), playing.keeper_note(record, to_beat)
    return TableView(key, record, play, you, record.temper, notes)


def _of_review(state: State, review: InReview) -> TableView:
    you: Seat | None = None if review.by_link else "keeper"
    view = _of_record(_key(state, review), review.record, Play.at(review.duel), you)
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


def _caption(state: State, view: TableView, tip: str) -> str:
    """What the far side is about to do or, until the player moves, all that it has just done."""
    play = view.play
    if state.bots_turn:
        pointed = state.table.pointed
        return narration.intent(play.duel, pointed, play.near) if pointed else ""
    if play.moves[-1:] != (END,):
        return ""
    done, returned = narration.rivals_last_turn(view.record, play.near)
    # Beside a tip there is room only for what the table has not shown.
    return returned if tip and state.tempo else f"{done} {returned}".strip()
