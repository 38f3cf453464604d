"""The words on a card, beyond the name and the effect that the rules give it."""

from lantern_clash.engine import cards
from lantern_clash.engine.cards import full_name
from lantern_clash.phrases import Phrase, say

# Translators: A trick's effect, in few enough words for a card on a phone: about 40 letters.
_GISTS = {
    "mending": Phrase("A creature of yours regains {heart} Heart"),
    "lighting": Phrase("Gain {light} Light, up to {most}"),
    "thorn": Phrase("{heart} damage to a creature, or {light} to unguarded Light"),
}

# Translators: A creature's name on its card, of about 11 letters, and the title under it.
_PLATES = {
    "verdi": (Phrase("Verdi"), Phrase("the Counter Dragon")),
    "bramble": (Phrase("Bramble"), Phrase("Garden Keeper")),
    "hoot": (Phrase("Old Hoot"), Phrase("the Grumpy Owl")),
    "alba": (Phrase("Sister Alba"), Phrase("Story Keeper")),
    "tilda": (Phrase("Tilda"), Phrase("Far Shore Scout")),
    "pell": (Phrase("Pell"), Phrase("Grove Runner")),
}

# Translators: A card's line of story.
STORIES = {
    "verdi": Phrase("Keeps the only shop in the Vale, and has never once given the wrong change."),
    "bramble": Phrase("Gentle with seedlings. Less so with whoever treads on them."),
    "hoot": Phrase("Was promised a quiet evening, and would like a word with somebody."),
    "alba": Phrase("Knows how every story ends, and still gasps in the right places."),
    "tilda": Phrase("Rowed off to find the edge of the map, and came home for more paper."),
    "pell": Phrase("Often arrives before the letter has been written."),
    "choir": Phrase("Three small voices, one bright note, and no agreement on the words."),
    "mending": Phrase("There is little that dew, thread and a kind word cannot put right."),
    "lighting": Phrase("One flame lent is never one flame less."),
    "thorn": Phrase("It opens for anyone who knocks. Nobody knocks twice."),
}

# Translators: A small label on a creature's card. Use a word that suits any gender.
STANCES = {"ready": Phrase("Ready"), "resting": Phrase("Resting"), "spent": Phrase("Spent")}


def plate(card: str) -> tuple[str, str]:
    """On a wide card: its name, and its title or its effect."""
    if card in _PLATES:
        name, title = _PLATES[card]
        return name(), title()
    return full_name(card), say(cards.CARDS[card].effect)


def gist(card: str) -> str:
    if not (trick := cards.CARDS[card].trick):
        return ""
    return _GISTS[card](heart=abs(trick.heart), light=abs(trick.light), most=cards.FULL_LIGHT)


def story(card: str) -> str:
    return STORIES[card]() if card in STORIES else ""
