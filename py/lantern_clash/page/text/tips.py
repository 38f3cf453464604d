"""The coach's tips. The ghost hand shows how, so each says only what it cannot."""

TIPS = {
    "play": "Play a glowing card. Its gold number is its cost in Lanterns.",
    "pass": "No card can be played yet. End Turn for one more Lantern.",
    "end": "End Turn, for a new card and one more Lantern.",
    "strike": "Your creature is ready. Strike with it!",
    "heart": "Both lose Heart. With none left, a creature is felled.",
    "dim": "The Moth is unguarded. Strike its Light down to 0!",
    "unused": "A creature can still strike, or wait if that is safer.",
    "light": "At 0 Light you lose. Keep a creature out to guard it.",
}
REPLAYING = "The tips will be shown again as you play."
