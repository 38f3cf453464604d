"""What the table says while a duel is played."""

from datetime import date

from lantern_clash.engine import Record
from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.page.model.book import Score
from lantern_clash.page.text import dated
from lantern_clash.phrases import Phrase, say

YOUR_TURN = Phrase("It is your turn now. Look before you end it!")
CHOOSE_FIRST = Phrase("First choose a ready creature of yours, then its target.")
NOTHING_ELSE = Phrase("Nothing else can be done this turn")
EMPTY_HAND, EMPTY_FIELD = Phrase("Your hand is empty."), Phrase("Your field is empty.")
PAUSED = Phrase("The arcade has paused the game.")
FULL_SCREEN = Phrase("Full screen")
UNDONE = Phrase("Your last move is taken back.")

PRACTICE = Phrase("A practice duel sets no best score and cannot be posted.")
HINT = Phrase("Hint: {move}")
HINT_TITLE = Phrase("Take a hint?")
HINT_YES = Phrase("Show the hint")

RESTARTED = Phrase("Here is a new deal. The duel that you left is kept.")
RESTARTED_MATCH = Phrase("Here is a new deal. The match that you left is kept.")
RESTARTED_DAILY = Phrase(
    "A daily duel is dealt only once, so it waits for you. This is an ordinary duel."
)
RESTARTED_STOP = Phrase("This is an ordinary duel. Your stop on the Path is kept.")
SET_ASIDE = Phrase("Here is a new deal. Your other duel is set aside.")
MISSED_DAY = Phrase("Here is that day’s deal, as an ordinary duel.")
HINTED_DEAL = Phrase("You took a hint in this deal, so it stays practice.")

# Translators: Under the Moth's name, in about 16 letters.
TEMPER_NOTES = {
    "drowsy": Phrase("drowsy temper"),
    "dusk": Phrase("dusk temper"),
    "midnight": Phrase("midnight temper"),
}


def hint_costs(day: date | None, today: date, *, in_practice: bool) -> str:
    """`day` is that of a daily duel with the same deal."""
    if day == today:
        spent = say("A hint spends today’s one try: the daily duel becomes practice.")
    elif day:
        spent = say("A hint makes the daily duel of {day} practice.", day=dated(day))
    elif in_practice:
        spent = say("A hint makes the real deal practice too, in any rematch, begun or not.")
    else:
        spent = say("A hint makes this deal practice, in a rematch too.")
    if in_practice:
        return f"{spent} {say('A win there sets no best score and cannot be posted.')}"
    return f"{spent} {say('A win sets no best score and cannot be posted. A loss still counts.')}"


def keeper_note(record: Record, to_beat: Score | None) -> str:
    # Translators: Under the Keeper's name, with little room. {score} is a friend's Sparks.
    match to_beat:
        case _ if record.practice:
            return say("practice")
        case Score(won=False):
            return say("to beat: the Moth")
        case Score(score, True, rounds) if score == MOST_SPARKS:
            return say("to beat: {n} rounds", n=rounds)
        case Score(score, True, rounds):
            return say("to beat: {score} or {n} rounds", score=score, n=rounds)
        case Score(score):
            return say("to beat: {score}", score=score)
        case _:
            return say("daily") if record.daily else ""
