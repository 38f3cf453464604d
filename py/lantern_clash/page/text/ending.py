"""What the ending adds to the verdict."""

from lantern_clash.engine.cards import MOST_SPARKS

PICTURES = {
    "win": "The Keeper cheers. The Moth folds its wings and leaves.",
    "loss": "The Moth bows, and waits for a rematch.",
}
PERFECT = f"A perfect {MOST_SPARKS}! Every creature felled, and all your Light still burning."
HINTED_LOSS = "With a hint, this duel cannot be posted. The loss still counts."
NEXT_TEMPER = {"dusk": "Next: the Moth at dusk", "midnight": "Next: the Moth at midnight"}
