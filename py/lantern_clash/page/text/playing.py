"""What the table says while a duel is played."""

from datetime import date

from lantern_clash.engine import Record
from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.page.model.book import Score

YOUR_TURN = "It is your turn now. Look before you end it!"
CHOOSE_FIRST = "First choose a ready creature of yours, then its target."
NOTHING_ELSE = "Nothing else can be done this turn"
EMPTY_HAND, EMPTY_FIELD = "Your hand is empty.", "Your field is empty."
PAUSED = "The arcade has paused the game."
UNDONE = "Your last move is taken back."

PRACTICE = "A practice duel sets no best score and cannot be posted."
HINT = "Hint: {move}"
HINT_TITLE = "Take a hint?"
HINT_YES = "Show the hint"

RESTARTED = "Here is a new deal. The duel that you left is kept."
RESTARTED_MATCH = "Here is a new deal. The match that you left is kept."
RESTARTED_DAILY = "A daily duel is dealt only once, so it waits for you. This is an ordinary duel."
RESTARTED_STOP = "This is an ordinary duel. Your stop on the Path is kept."
SET_ASIDE = "Here is a new deal. Your other duel is set aside."
MISSED_DAY = "Here is that day’s deal, as an ordinary duel."
HINTED_DEAL = "You took a hint in this deal, so it stays practice."

TEMPER_NOTES = {"drowsy": "drowsy temper", "dusk": "dusk temper", "midnight": "midnight temper"}


def hint_costs(day: date | None, today: date, *, in_practice: bool) -> str:
    """`day` is that of a daily duel with the same deal."""
    if day == today:
        spent = "A hint spends today’s one try: the daily duel becomes practice."
    elif day:
        spent = f"A hint makes the daily duel of {day} practice."
    elif in_practice:
        spent = "A hint makes the real deal practice too, in any rematch, begun or not."
    else:
        spent = "A hint makes this deal practice, in a rematch too."
    if in_practice:
        return f"{spent} A win there sets no best score and cannot be posted."
    return f"{spent} A win sets no best score and cannot be posted. A loss still counts."


def keeper_note(record: Record, to_beat: Score | None) -> str:
    if record.practice:
        return "practice"
    if to_beat and to_beat.won is False:
        return "to beat: the Moth"
    if to_beat and to_beat.won and to_beat.sparks == MOST_SPARKS:
        return f"to beat: {to_beat.rounds} rounds"
    if to_beat and to_beat.won:
        return f"to beat: {to_beat.sparks} or {to_beat.rounds} rounds"
    if to_beat:
        return f"to beat: {to_beat.sparks}"
    return "daily" if record.daily else ""
