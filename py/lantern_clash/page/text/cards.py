"""The words on a card, beyond the name and the effect that the rules give it."""

from lantern_clash.engine import cards

# A trick's effect, in few enough words for a card on a phone.
GISTS = {
    "mending": f"A creature of yours regains {cards.MENDING_HEART} Heart",
    "lighting": f"Gain {cards.LIGHTING_LIGHT} Light, up to {cards.FULL_LIGHT}",
    "thorn": f"{cards.THORN_TO_CREATURE} damage to a creature, "
    f"or {cards.THORN_TO_LIGHT} to unguarded Light",
}

STORIES = {
    "verdi": "Keeps the only shop in the Vale, and has never once given the wrong change.",
    "bramble": "Gentle with seedlings. Less so with whoever treads on them.",
    "hoot": "Was promised a quiet evening, and would like a word with somebody.",
    "alba": "Knows how every story ends, and still gasps in the right places.",
    "tilda": "Rowed off to find the edge of the map, and came home for more paper.",
    "pell": "Often arrives before the letter has been written.",
    "choir": "Three small voices, one bright note, and no agreement on the words.",
    "mending": "There is little that dew, thread and a kind word cannot put right.",
    "lighting": "One flame lent is never one flame less.",
    "thorn": "It opens for anyone who knocks. Nobody knocks twice.",
}

STANCES = {"ready": "Ready", "resting": "Resting", "spent": "Spent"}
