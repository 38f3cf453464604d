"""What the table says while a duel is played."""

from lantern_clash.engine import Record

OVER = "The duel is over."
MOTHS_TURN = "The Moth is taking its turn."
CHOOSE_FIRST = "First choose a ready creature of yours, then its target."
NOTHING_ELSE = "Nothing else can be done this turn"
EMPTY = {"hand": "Your hand is empty.", "keeper-field": "Your field is empty."}
PAUSED = "The arcade has paused the game. The Moth waits until it goes on."
UNDONE = "Your last move is taken back."

PRACTICE = "A practice duel sets no best score and cannot be posted."
HINT = "Hint: {move}"
HINT_TITLE = "Take a hint?"
HINT_YES = "Show the hint"
HINT_COSTS = (
    "A hint makes this deal practice, in a rematch too. A win sets no best score and cannot be "
    "posted. A loss still counts."
)
HINT_COSTS_THE_DAY = (
    "A hint spends today’s one try: this daily duel becomes practice. A win sets no best score and "
    "cannot be posted. A loss still counts."
)

RESTARTED = "Here is a new deal. The duel that you left is kept."
RESTARTED_DAILY = "A daily duel is dealt only once, so it waits for you. This is an ordinary duel."
SET_ASIDE = "Here is a new deal. Your other duel is set aside."
HINTED_DEAL = "You took a hint in this deal, so it stays practice."

TEMPER_NOTES = {"drowsy": "drowsy temper", "dusk": "dusk temper", "midnight": "midnight temper"}


def keeper_note(record: Record, to_beat: int | None) -> str:
    if record.practice:
        return "practice"
    if to_beat is not None:
        return f"to beat: {to_beat}"
    return "daily" if record.daily else ""
