"""The ways to begin a duel, or to go back to one. None of them loses the duel in hand."""

from itertools import count

from lantern_clash import daily
from lantern_clash.engine import Duel, Record
from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.moth import TEMPERS
from lantern_clash.page import days
from lantern_clash.page.flow import navigation, talking
from lantern_clash.page.flow.actions import Actions, Control, at_ending, at_table
from lantern_clash.page.flow.state import AtEnding, AtTable, Question, State
from lantern_clash.page.saves.book import Result
from lantern_clash.page.session import Unfinished
from lantern_clash.page.text import book, playing, sharing
from lantern_clash.page.text import days as days_text


def deal(
    state: State, record: Record, *, challenge: bool = False, to_beat: int | None = None
) -> State:
    session = state.session.deal(record, state.now.time, challenge=challenge, to_beat=to_beat)
    state = navigation.sit(state._replace(newcomer=False), session, AtTable())
    if state.held.record.practice and not record.practice:
        state = state.on(AtTable(notice=playing.HINTED_DEAL))
    return talking.greet(state)


def take_up(state: State, chosen: Unfinished) -> State:
    return navigation.sit(state, state.session.take_up(chosen, state.now.time), AtTable())


def begin(state: State) -> State:
    return deal(state, _fresh(state, state.seed_option))


def restart(state: State) -> State:
    dealt = deal(state, _fresh(state))
    if not at_table(state):
        return dealt
    left = state.held
    dealt = dealt._replace(session=dealt.session.restart(left, state.now.time))
    # After a second slip, the offer is still for the duel that was being played.
    kept = dealt.session.find(state.table.bring_back if left.untouched else left.id)
    if not kept:
        return dealt
    notice = playing.RESTARTED_DAILY if kept.record.daily else playing.RESTARTED
    return dealt.on(AtTable(notice=notice, bring_back=kept.id))


def offer(state: State, record: Record, link: str) -> State:
    """Ask before playing a deal that came by link, and say what it will do."""
    duel = record.replay()
    to_beat = duel.sparks if duel.winner and not record.practice else None
    sentences = [sharing.INVITATION[record.temper]]
    if to_beat is not None:
        dare = sharing.TO_MATCH if to_beat == MOST_SPARKS else sharing.TO_BEAT
        sentences.append(dare.format(n=to_beat))
    if _is_todays(state, record):
        sentences.append(days_text.LINK[days.progress(state.session, state.now.today)])
    elif days.at_stake(state.session, record.seed, state.now.today):
        sentences.append(days_text.LINK_THAT_SPOILS)
    elif record.daily:
        sentences.append(days_text.LINK_TO_ANOTHER_DAY.format(day=record.daily))
    if at_table(state) and not state.held.untouched and not _goes_on(state, record):
        sentences.append(sharing.WILL_SET_ASIDE)

    def accept(state: State) -> State:
        if not _is_todays(state, record):
            return deal(state, Record(record.seed, record.moth), challenge=True, to_beat=to_beat)
        state = _play_daily(state)
        if to_beat is None or state.held.record.seed != record.seed:
            return state
        held = state.held._replace(challenge=True, to_beat=to_beat)
        return state._replace(session=state.session.update(held))

    title, yes = sharing.CHALLENGE_TITLE, sharing.CHALLENGE_YES
    return navigation.ask(state, Question(title, " ".join(sentences), yes, accept, link))


def ended(state: State) -> Result:
    """The duel whose ending is on show."""
    assert isinstance(state.screen, AtEnding)
    result = state.session.book.result(state.screen.result_id)
    assert result
    return result


def next_temper(state: State) -> str | None:
    """After a win, the next temper, if it is still unbeaten."""
    if not at_ending(state) or not (result := ended(state)).won or result.record.practice:
        return None
    order = list(TEMPERS)
    harder = order[order.index(result.record.temper) + 1 :]
    return harder[0] if harder and harder[0] not in state.session.book.bests else None


def daily_is_next(state: State) -> bool:
    """Whether an earlier day's daily duel has just been finished, with today's still to play."""
    if not at_ending(state) or not ended(state).record.daily:
        return False
    return days.progress(state.session, state.now.today) != "done"


def set_aside(state: State) -> list[Unfinished]:
    """Every unfinished duel but the one on the table."""
    return [each for each in state.session.waiting if not _is_on_table(state, each)]


def to_go_on_with(state: State) -> Unfinished | None:
    return next((each for each in set_aside(state) if not each.restarted), None)


def can_discard(state: State, each: Unfinished) -> bool:
    """Today's daily duel is dealt only once."""
    return not each.record.daily or each.record.daily < state.now.today


def _fresh(state: State, seed: int | None = None) -> Record:
    if seed is None and state.newcomer:
        seed = next(filter(_opens_with_a_play, count(state.random_seed)))
    return Record(state.random_seed if seed is None else seed, TEMPERS[state.preferences.temper])


def _opens_with_a_play(seed: int) -> bool:
    return any(move.verb == "play" for move in Duel.deal(seed).legal_moves())


def _is_on_table(state: State, each: Unfinished) -> bool:
    return at_table(state) and each.id == state.held.id


def _any_set_aside(state: State, *, restarted: bool = True) -> bool:
    """Asked at every draw, so it stops at the first. `restarted` says whether those count."""
    duels = state.session.unfinished.values()
    return any(restarted or not each.restarted for each in duels if not _is_on_table(state, each))


def _is_todays(state: State, record: Record) -> bool:
    """A friend's second go at the daily duel bears no date, but is the same deal."""
    today = state.now.today
    day = days.at_stake(state.session, record.seed, today)
    return record.moth == daily.MOTH and today in (record.daily, day)


def _goes_on(state: State, record: Record) -> bool:
    return _is_todays(state, record) and state.held.record.daily == state.now.today


def _play_daily(state: State) -> State:
    today = state.now.today
    if begun := state.session.daily(today):
        return take_up(state, begun)
    return deal(state, days.deal_of(today, state.session))


def _rematch(state: State) -> State:
    result = ended(state)
    if not result.challenge:
        return deal(state, _fresh(state, result.record.seed))
    again = Record(result.record.seed, result.record.moth)
    return deal(state, again, challenge=True, to_beat=result.to_beat)


def _face_next_temper(state: State) -> State:
    return restart(state.prefer(temper=next_temper(state)))


def _resume(state: State, id: str) -> State:
    chosen = state.session.find(int(id))
    return take_up(state, chosen) if chosen else state


def _go_on(state: State) -> State:
    chosen = to_go_on_with(state)
    assert chosen
    return take_up(state, chosen)


def _replaced_duel(state: State) -> Unfinished | None:
    if at_table(state) and not state.table.chosen and state.held.untouched:
        return state.session.find(state.table.bring_back)
    return None


def _bring_back(state: State) -> State:
    replaced = _replaced_duel(state)
    assert replaced
    return take_up(state, replaced)


def _ask_to_discard(state: State, id: str) -> State:
    def discard(state: State) -> State:
        chosen = state.session.find(int(id))
        if chosen and chosen in set_aside(state) and can_discard(state, chosen):
            return state._replace(session=state.session.discard(chosen.id))
        return state

    question = Question(book.DISCARD_TITLE, book.DISCARD_COSTS, book.DISCARD_YES, discard)
    return navigation.ask(state, question)


ACTIONS: Actions = {
    "begin": Control(begin),
    "restart": Control(restart),
    "rematch": Control(_rematch, at_ending),
    "next-temper": Control(
        _face_next_temper, lambda state: bool(next_temper(state)) and not daily_is_next(state)
    ),
    "daily": Control(navigation.opens("daily")),
    "play-daily": Control(_play_daily),
    "daily-is-next": Control(_play_daily, daily_is_next),
    "go-on": Control(_go_on, lambda state: _any_set_aside(state, restarted=False)),
    "bring-back": Control(_bring_back, lambda state: _replaced_duel(state) is not None),
    "unfinished": Control(navigation.opens("unfinished"), _any_set_aside),
    "resume": Control(_resume),
    "discard": Control(_ask_to_discard),
}
