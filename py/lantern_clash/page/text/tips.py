"""The coach's tips."""

TIPS = {
    "play": "Choose a glowing card to play it. The gold number is its cost in Lanterns.",
    "pass": "No card can be played with the Lanterns you have. End Turn, and you gain one more.",
    "end": "That is all for now. Press End Turn: each turn brings a card and one more Lantern.",
    "strike": "Your creature is ready. Choose it to strike: its Strength is the harm it does.",
    "heart": "Choose a target. Both lose Heart, and a creature with no Heart left is felled.",
    "dim": "The Moth is unguarded! Choose a ready creature, then the Moth. At 0 Light it loses.",
    "unused": "A creature can still strike this turn. Use it, or End Turn if it is safer to wait.",
    "light": "The Moth has dimmed your Light. At 0 you lose, so keep a creature out to guard it.",
}
REPLAYING = "The tips will be shown again as you play."
