"""The ways to begin a duel, or to go back to one. None of them loses the duel in hand."""

from collections.abc import Iterator
from datetime import date
from itertools import count

from lantern_clash.engine import Duel, Record
from lantern_clash.moth import DEFAULT_TEMPER, TEMPERS
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import TellHostStarted
from lantern_clash.page.flow.messages import Deal, Discard, PlayMissed, Resume
from lantern_clash.page.flow.state import AtTable, Question, State, Table
from lantern_clash.page.flow.table import talking
from lantern_clash.page.model import days
from lantern_clash.page.model.book import Result, Score
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.session import Session, Unfinished
from lantern_clash.page.text import book, playing
from lantern_clash.page.wire.host import Restart


def update(state: State, message: Deal | Resume | Discard | PlayMissed | Restart) -> State:
    match message:
        case Deal.BEGIN:
            return begin(state)
        case Deal.RESTART if state.match:
            return _restart(state, state.match._replace(first=None))
        case Deal.RESTART | Restart():
            return _restart(state)
        case Deal.REMATCH:
            assert state.ended
            return _rematch(state, state.ended)
        case Deal.NEXT_TEMPER:
            return _restart(state.prefer(temper=next_temper(state)))
        case Deal.DAILY | Deal.DAILY_IS_NEXT:
            return play_daily(state)
        case PlayMissed(day):
            return _play_missed(state, day)
        case Deal.RESUME_LAST:
            return take_up(state, to_resume(state))
        case Deal.BRING_BACK:
            return take_up(state, replaced_duel(state))
        case Resume(id):
            return take_up(state, state.session.find(id))
        case Discard(id):
            words = book.DISCARD_TITLE(), book.DISCARD_COSTS(), book.DISCARD_YES()
            return navigation.ask(state, Question(*words, lambda state: _discard(state, id)))


def deal(
    state: State, record: Record, *, challenge: bool = False, to_beat: Score | None = None
) -> State:
    session = state.session.deal(record, state.now.time, challenge=challenge, to_beat=to_beat)
    state = _sit(state._replace(newcomer=False), session)
    if state.held.deal.practice and not record.practice:
        state = state.with_table(Table(notice=playing.HINTED_DEAL()))
    return talking.greet(state)


def deal_match(state: State, match: Match) -> State:
    """The record's temper only dresses the Moth."""
    record = Record(state.random_seed, TEMPERS[DEFAULT_TEMPER])
    return _sit(state, state.session.deal_match(record, state.now.time, match))


def take_up(state: State, chosen: Unfinished | None) -> State:
    """None stands for a duel that another tab has just finished or discarded."""
    return _sit(state, state.session.take_up(chosen, state.now.time)) if chosen else state


def begin(state: State) -> State:
    return deal(state, _fresh(state, state.seed_option))


def play_daily(state: State) -> State:
    if begun := state.session.daily(state.now.today):
        return take_up(state, begun)
    return deal(state, days.deal_of(state.now.today, state.session))


def next_temper(state: State) -> str:
    """After a win, the next temper, if it is still unbeaten."""
    if not (result := state.ended) or not result.won or result.record.practice:
        return ""
    order = list(TEMPERS)
    harder = order[order.index(result.record.temper) + 1 :]
    return harder[0] if harder and harder[0] not in state.session.book.bests else ""


def daily_is_next(state: State) -> bool:
    """Whether an earlier day's daily duel has just been finished, with today's still to play."""
    was_daily = state.ended and state.ended.record.daily
    return bool(was_daily) and days.progress(state.session, state.now.today) != "done"


def others(state: State) -> Iterator[Unfinished]:
    """Every unfinished duel but the one on the table. Unsorted, as every draw asks for one."""
    on_table = state.session.hand_id if state.at_table else None
    duels = state.session.unfinished.values()
    return (each for each in duels if each.id != on_table and not each.is_decided)


def set_aside(state: State) -> list[Unfinished]:
    """The last played first."""
    return sorted(others(state), key=Unfinished.recency, reverse=True)


def to_resume(state: State) -> Unfinished | None:
    return next((each for each in set_aside(state) if not each.restarted), None)


def replaced_duel(state: State) -> Unfinished | None:
    if state.at_table and not state.table.chosen and state.held.untouched:
        return state.session.find(state.table.bring_back)
    return None


def can_discard(state: State, each: Unfinished) -> bool:
    """Today's daily duel is dealt only once."""
    return not each.deal.daily or each.deal.daily < state.now.today


def _sit(state: State, session: Session) -> State:
    state = navigation.go(state._replace(session=session), AtTable())
    return state if state.match else state.do(TellHostStarted(state.held.deal.temper))


def _fresh(state: State, seed: int | None = None) -> Record:
    if seed is None and state.newcomer:
        seed = next(filter(_opens_with_a_play, count(state.random_seed)))
    return Record(state.random_seed if seed is None else seed, TEMPERS[state.preferences.temper])


def _opens_with_a_play(seed: int) -> bool:
    return any(move.verb == "play" for move in Duel.deal(seed).legal_moves())


def _play_missed(state: State, day: date) -> State:
    """A duel of that day's deal that is waiting, daily or not, goes on where it was left."""
    session = state.session
    if not days.is_missed(session, day, state.now.today):
        return state
    record = days.missed_deal(day)
    begun = (each for each in session.waiting if each.deal._replace(practice=False) == record)
    if waiting := session.daily(day) or next(begun, None):
        return take_up(state, waiting)
    state = deal(state, record)
    return state.with_table(Table(notice=state.table.notice or playing.MISSED_DAY()))


def _restart(state: State, match: Match | None = None) -> State:
    dealt = deal_match(state, match) if match else deal(state, _fresh(state))
    # After a second slip, the offer is still for the stop.
    if stop := state.at_stop.stop.id if state.at_stop else state.table.left_stop:
        return dealt.with_table(Table(notice=playing.RESTARTED_STOP(), left_stop=stop))
    if not state.at_table:
        return dealt
    left = state.held
    dealt = dealt._replace(session=dealt.session.restart(left, state.now.time))
    # After a second slip, the offer is still for the duel that was being played.
    kept = dealt.session.find(state.table.bring_back if left.untouched else left.id)
    if not kept:
        return dealt
    notice = playing.RESTARTED_MATCH() if kept.match else playing.RESTARTED()
    notice = playing.RESTARTED_DAILY() if kept.deal.daily else notice
    return dealt.with_table(Table(notice=notice, bring_back=kept.id))


def _rematch(state: State, result: Result) -> State:
    if not result.challenge:
        return deal(state, _fresh(state, result.record.seed))
    again = Record(result.record.seed, result.record.moth)
    return deal(state, again, challenge=True, to_beat=result.to_beat)


def _discard(state: State, id: int) -> State:
    if any(each.id == id and can_discard(state, each) for each in others(state)):
        return state._replace(session=state.session.discard(id))
    return state
