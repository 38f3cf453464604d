"""What the banner says when a save, an address or a link is at fault."""

CANNOT_SAVE = "The game cannot save in this browser. You can play, but nothing is kept."
NEWER_SAVE = (
    "A newer version of the game saved here. That save is left as it is, "
    "so this version cannot save over it."
)
DAMAGED_SAVE = {
    "duel": "The save of your duel was damaged, and has been set aside.",
    "unfinished": "The save of one of your duels was damaged, and has been set aside.",
    "book": "The save of your book was damaged, and has been set aside.",
    "best": "The save of your best scores was damaged, and has been set aside.",
    "settings": "The save of your settings was damaged, and has been set aside.",
}

BAD_SEED = "The address’s seed must be a whole number, 0 to {largest}."
BAD_OPTION = "The address’s {name} must be one of: {choices}."

DAMAGED_LINK = "This link is damaged or cut short. Ask for it again."
NEWER_LINK = "This link comes from a newer version of the game. Reload while online, and try again."
LONG_LINK = "This link is too long: ours have at most {most} characters."
