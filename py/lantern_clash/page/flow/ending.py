"""The end of a duel, and which finished duel an action is about."""

from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.page.flow.dealing import ended
from lantern_clash.page.flow.state import AtEnding, State
from lantern_clash.page.flow.table_view import TableView, positions
from lantern_clash.page.saves.book import Result
from lantern_clash.page.text import days, ending, narration, playing, verdict
from lantern_clash.page.text.moth_lines import LINES, QUOTED


def view(state: State) -> TableView:
    assert isinstance(state.screen, AtEnding)
    result = ended(state)
    duel = state.screen.as_left or positions(result.record)[-1]
    return TableView(result.id, result.record, duel, to_beat=result.to_beat)


def subject(state: State, id: str | None = None) -> Result | None:
    """The duel that a button in the book names or, with no id, the one whose ending is on show."""
    if id is not None:
        return state.session.book.result(int(id))
    return ended(state) if isinstance(state.screen, AtEnding) else None


def is_perfect(result: Result) -> bool:
    return result.sparks == MOST_SPARKS and not result.record.practice


def why(result: Result) -> str:
    """If the Moth won on its own turn, with what it did: the ending may hide the table."""
    *_, before, last = positions(result.record)
    if result.won or before.turn == "keeper":
        return verdict.why_it_ended(last)
    deeds, _ = narration.moths_last_turn(result.record)
    return f"{deeds} {verdict.why_it_ended(last)}"


def cheer(state: State) -> str:
    assert isinstance(state.screen, AtEnding)
    if is_perfect(ended(state)):
        return ending.PERFECT
    return ending.NEW_BEST if state.screen.new_best else ""


def farewell(state: State) -> str:
    result = ended(state)
    line = LINES[result.record.temper]["lost" if result.won else "won"]
    return QUOTED.format(line=line) if state.preferences.talk else ""


def note(state: State) -> str:
    result, sentences = ended(state), []
    if result.to_beat is not None and not result.record.practice:
        sentences.append(ending.compared(result.sparks, result.to_beat))
    if result.record.practice:
        counted = result.time in state.session.book.outcomes
        sentences.append(ending.HINTED_LOSS if counted else playing.PRACTICE)
    if result.record.daily:
        sentences.append(days.after_finishing(result.record.daily, state.session, state.now))
    return " ".join(sentences)
