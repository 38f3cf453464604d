"""What the ending's panel says."""

from lantern_clash.engine import Duel
from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.book import Result
from lantern_clash.page.model.play import positions
from lantern_clash.page.text import days, ending, narration, playing, sharing, verdict
from lantern_clash.page.text.moth_lines import LINES, QUOTED


def is_perfect(result: Result) -> bool:
    return result.sparks == MOST_SPARKS and not result.record.practice


def picture(result: Result) -> str:
    return f"{'win' if result.won else 'loss'}-{result.record.temper}"


def play_again_is_main(state: State) -> bool:
    """Otherwise the main button is today's duel or the next temper, and this is behind More."""
    return not dealing.daily_is_next(state) and not dealing.next_temper(state)


def outcome(result: Result, last: Duel) -> str:
    return f"{verdict.why_it_ended(last)} {ending.PARTINGS[picture(result)]()}"


def why(result: Result) -> str:
    """In full. If the Moth won on its own turn, with what it did, as the panel hides the table."""
    *_, before, last = positions(result.record)
    if result.won or before.turn == "keeper":
        return outcome(result, last)
    done, _ = narration.rivals_last_turn(result.record)
    return f"{done} {outcome(result, last)}"


def farewell(state: State, result: Result) -> str:
    line = LINES[result.record.temper]["lost" if result.won else "won"]()
    return QUOTED(line=line) if state.preferences.talk else ""


def note(state: State, result: Result) -> str:
    sentences = []
    if result.to_beat is not None and not result.record.practice:
        sentences.append(sharing.compared(result))
    if result.record.practice:
        counted = result.time in state.session.book.outcomes
        sentences.append(ending.HINTED_LOSS() if counted else playing.PRACTICE())
    if result.record.daily:
        sentences.append(days.after_finishing(result.record.daily, state.session, state.now))
    return " ".join(sentences)
