"""What the ending adds to the verdict."""

from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.page.text import plural

NEW_BEST = "A new best score!"
PERFECT = f"A perfect {MOST_SPARKS}! Every creature felled, and all your Light still burning."
HINTED_LOSS = "With a hint, this duel cannot be posted. The loss still counts."
NEXT_TEMPER = {"dusk": "Next: the Moth at dusk", "midnight": "Next: the Moth at midnight"}


def compared(sparks: int, to_beat: int) -> str:
    if sparks == to_beat:
        return f"You and your friend both earned {sparks}. A dead heat!"
    if sparks > to_beat:
        one = "You beat your friend’s {theirs} by 1 Spark!"
        other = "You beat your friend’s {theirs} by {n} Sparks!"
    else:
        one = "Your friend’s {theirs} stands, by 1 Spark."
        other = "Your friend’s {theirs} stands, by {n} Sparks."
    return plural(abs(sparks - to_beat), one, other, theirs=to_beat)
