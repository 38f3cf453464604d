"""What the ending adds to the verdict."""

from lantern_clash.engine.cards import MOST_SPARKS

PICTURES = {
    "win-drowsy": "The Keeper tucks the sleeping Moth into a hammock.",
    "win-dusk": "The Keeper cheers and holds up a lantern. The Moth waves goodbye.",
    "win-midnight": "The Keeper waves as the Moth flies off across the moon.",
    "loss-drowsy": "The Moth yawns over its winning cards.",
    "loss-dusk": "The Moth bows to the Keeper over a dimmed lantern.",
    "loss-midnight": "The Moth sweeps off its top hat and bows. The Keeper claps.",
    "match": "The Keeper and the Moth shake hands over the stump.",
}
PARTINGS = {
    "win-drowsy": "The Moth folds its wings and leaves for bed.",
    "win-dusk": "The Moth folds its wings and leaves.",
    "win-midnight": "The Moth folds its wings, then leaves by moonlight.",
    "loss-drowsy": "Your rival bows, yawns, and waits for a rematch.",
    "loss-dusk": "Your rival bows, and waits for a rematch.",
    "loss-midnight": "Your rival bows low, and waits for a rematch.",
}
PERFECT = f"A perfect {MOST_SPARKS}! Every creature felled, and all your Light still burning."
HINTED_LOSS = "With a hint, this duel cannot be posted. The loss still counts."
NEXT_TEMPER = {"dusk": "Next: the Moth at dusk", "midnight": "Next: the Moth at midnight"}
