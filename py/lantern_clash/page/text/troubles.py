"""What the banner says when a save, an address or a link is at fault."""

from lantern_clash.engine.duel import LARGEST_SEED
from lantern_clash.page.model.preferences import CHOICES
from lantern_clash.page.saves.storage import Trouble
from lantern_clash.page.wire import links

SAVES = {
    Trouble("cannot save"): (
        "The game cannot save in this browser. You can play, but nothing is kept."
    ),
    Trouble("newer"): (
        "A newer version of the game saved here. That save is left as it is, "
        "so this version cannot save over it."
    ),
    Trouble("damaged", "duel"): "The save of your duel was damaged, and has been set aside.",
    Trouble("damaged", "unfinished"): (
        "The save of one of your duels was damaged, and has been set aside."
    ),
    Trouble("damaged", "book"): "The save of your book was damaged, and has been set aside.",
    Trouble("damaged", "best"): "The save of your best scores was damaged, and has been set aside.",
    Trouble(
        "damaged", "path"
    ): "The save of your Lantern Path was damaged, and has been set aside.",
    Trouble("damaged", "settings"): (
        "The save of your settings was damaged, and has been set aside."
    ),
}
BOARD_OFFLINE = "You are offline. The game still plays, but the leaderboard needs the network."


def bad_option(name: str) -> str:
    if name == "seed":
        return f"The address’s seed must be a whole number, 0 to {LARGEST_SEED}."
    return f"The address’s {name} must be one of: {', '.join(CHOICES[name])}."


def bad_link(error: links.BadLink) -> str:
    if error.fault == "too long":
        return f"This link is too long: ours have at most {links.LONGEST_LINK} characters."
    if error.fault == "damaged":
        return "This link is damaged or cut short. Ask for it again."
    return "This link comes from a newer version of the game. Reload while online, and try again."
