"""A deal that came by link."""

from lantern_clash import daily
from lantern_clash.engine import Record
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.state import Question, State
from lantern_clash.page.model import days
from lantern_clash.page.model.book import Result, Score
from lantern_clash.page.text import dated, sharing
from lantern_clash.page.text import days as days_text


def offer(state: State, record: Record, link: str) -> State:
    """Ask before playing it, and say what it will do."""
    duel, today, is_todays = record.replay(), state.now.today, _is_todays(state, record)
    sentences, to_beat = [sharing.INVITATION[record.temper]()], None
    title, yes = sharing.CHALLENGE_TITLE(), sharing.CHALLENGE_YES()
    if duel.winner and not record.practice:
        to_beat = Score(duel.sparks, duel.winner == "keeper", duel.round)
        sentences.append(sharing.dare(to_beat))
        if own := _own_result(state, record):
            sentences = [sharing.answered(own, to_beat)]
            title, yes = sharing.ANSWER_TITLE(), sharing.ANSWER_YES()
    if is_todays:
        sentences.append(days_text.LINK[days.progress(state.session, today)]())
    elif days.at_stake(state.session, record.seed, today):
        sentences.append(days_text.LINK_THAT_SPOILS())
    elif record.daily:
        sentences.append(days_text.LINK_TO_ANOTHER_DAY(day=dated(record.daily)))
    held = state.held if state.at_table else None
    if held and not (held.untouched or held.is_decided or (is_todays and held.deal.daily == today)):
        sentences.append(sharing.WILL_SET_ASIDE())

    def accept(state: State) -> State:
        if not _is_todays(state, record):
            deal = Record(record.seed, record.moth)
            return dealing.deal(state, deal, challenge=True, to_beat=to_beat)
        state = dealing.play_daily(state)
        if to_beat is None or state.held.deal.seed != record.seed:
            return state
        held = state.held._replace(challenge=True, to_beat=to_beat)
        return state._replace(session=state.session.update(held))

    question = Question(title, " ".join(sentences), yes, accept, link, has_picture=True)
    return navigation.ask(state, question)


def _own_result(state: State, friends: Record) -> Result | None:
    """The latest on that deal. With one, the link is likely an answer to the player's own."""
    records = {it.record: it for it in state.session.book.results if not it.record.practice}
    deal = friends.seed, friends.moth
    alike = (result for record, result in records.items() if (record.seed, record.moth) == deal)
    return None if friends in records else next(alike, None)


def _is_todays(state: State, record: Record) -> bool:
    """A friend's second go at the daily duel bears no date, but is the same deal."""
    today = state.now.today
    day = days.at_stake(state.session, record.seed, today)
    return record.moth == daily.MOTH and today in (record.daily, day)
