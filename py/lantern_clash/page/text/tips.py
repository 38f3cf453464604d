"""The coach's tips. The ghost hand shows how, so each says only what it cannot."""

from lantern_clash.phrases import Phrase

TIPS = {
    "play": Phrase("Play a glowing card. Its gold number is its cost in Lanterns."),
    "pass": Phrase("No card can be played yet. End Turn for one more Lantern."),
    "end": Phrase("End Turn, for a new card and one more Lantern."),
    "strike": Phrase("Your creature is ready. Strike with it!"),
    "heart": Phrase("Both lose Heart. With none left, a creature is felled."),
    "dim": Phrase("The Moth is unguarded. Strike its Light down to 0!"),
    "unused": Phrase("A creature can still strike, or wait if that is safer."),
    "light": Phrase("At 0 Light you lose. Keep a creature out to guard it."),
}
REPLAYING = Phrase("The tips will be shown again as you play.")
