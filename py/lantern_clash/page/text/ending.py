"""What the ending adds to the verdict."""

from lantern_clash.phrases import Phrase

# Translators: What an ending's picture shows, for a screen reader.
PICTURES = {
    "win-drowsy": Phrase("The Keeper tucks the sleeping Moth into a hammock."),
    "win-dusk": Phrase("The Keeper cheers and holds up a lantern. The Moth waves goodbye."),
    "win-midnight": Phrase("The Keeper waves as the Moth flies off across the moon."),
    "loss-drowsy": Phrase("The Moth yawns over its winning cards."),
    "loss-dusk": Phrase("The Moth bows to the Keeper over a dimmed lantern."),
    "loss-midnight": Phrase("The Moth sweeps off its top hat and bows. The Keeper claps."),
    "match": Phrase("The Keeper and the Moth shake hands over the stump."),
}
PARTINGS = {
    "win-drowsy": Phrase("The Moth folds its wings and leaves for bed."),
    "win-dusk": Phrase("The Moth folds its wings and leaves."),
    "win-midnight": Phrase("The Moth folds its wings, then leaves by moonlight."),
    "loss-drowsy": Phrase("Your rival bows, yawns, and waits for a rematch."),
    "loss-dusk": Phrase("Your rival bows, and waits for a rematch."),
    "loss-midnight": Phrase("Your rival bows low, and waits for a rematch."),
}
PERFECT = Phrase("A perfect {score}! Every creature felled, and all your Light still burning.")
HINTED_LOSS = Phrase("With a hint, this duel cannot be posted. The loss still counts.")
NEXT_TEMPER = {
    "dusk": Phrase("Next: the Moth at dusk"),
    "midnight": Phrase("Next: the Moth at midnight"),
}
