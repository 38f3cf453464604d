"""What the banner says when a save, an address or a link is at fault."""

from lantern_clash.engine.duel import LARGEST_SEED
from lantern_clash.page.model.preferences import CHOICES
from lantern_clash.page.saves.storage import Trouble
from lantern_clash.page.wire import links
from lantern_clash.phrases import Phrase, say

SAVES = {
    Trouble("cannot save"): (
        Phrase("The game cannot save in this browser. You can play, but nothing is kept.")
    ),
    Trouble("newer"): (
        Phrase(
            "A newer version of the game saved here. That save is left as it is, "
            "so this version cannot save over it."
        )
    ),
    Trouble("damaged", "duel"): Phrase(
        "The save of your duel was damaged, and has been set aside."
    ),
    Trouble("damaged", "unfinished"): (
        Phrase("The save of one of your duels was damaged, and has been set aside.")
    ),
    Trouble("damaged", "book"): Phrase(
        "The save of your book was damaged, and has been set aside."
    ),
    Trouble("damaged", "best"): Phrase(
        "The save of your best scores was damaged, and has been set aside."
    ),
    Trouble("damaged", "path"): Phrase(
        "The save of your Lantern Path was damaged, and has been set aside."
    ),
    Trouble("damaged", "settings"): (
        Phrase("The save of your settings was damaged, and has been set aside.")
    ),
}
BOARD_OFFLINE = Phrase(
    "You are offline. The game still plays, but the leaderboard needs the network."
)


def bad_option(name: str) -> str:
    # Translators: The address is the page's URL. Keep the word “seed”, as the URL has it.
    if name == "seed":
        return say("The address’s seed must be a whole number, 0 to {most}.", most=LARGEST_SEED)
    choices = ", ".join(CHOICES[name])
    return say("The address’s {name} must be one of: {choices}.", name=name, choices=choices)


def bad_link(error: links.BadLink) -> str:
    if error.fault == "too long":
        return say("This link is too long: ours have at most {n} characters.", n=links.LONGEST_LINK)
    if error.fault == "damaged":
        return say("This link is damaged or cut short. Ask for it again.")
    return say(
        "This link comes from a newer version of the game. Reload while online, and try again."
    )
