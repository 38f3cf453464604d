"""What is said at a stop of the Path. The stops' own words are in `path/stops.toml`."""

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.moves import END
from lantern_clash.page.text import narration, plural, verdict
from lantern_clash.path.stops import Glade, Kind, Medal, Stop

UNKNOWN_STOP = "The Lantern Path has no such stop. Here is the map."
OUT_OF_REACH = "It cannot be done from here."
OPEN_HAND = "cards face up"
PILES = "The Moth holds", "The Moth will draw", "You will draw"
NO_CARDS = "Nothing."
NOW_YOU = "{idea} Now you try!"

LIT = "The lantern is lit!"
LAST_LIT = "A seat for the Moth"
GILDED = "{card} is gilded in all your duels, and your book has a new story."

_GOALS: dict[Kind, str] = {
    "win": "Win this turn",
    "clear": "Fell them all, lose nobody",
    "survive": "Survive the Moth’s turn",
    "comeback": "Win in {turns} turns",
    "count": "Win the count",
    "duel": "Win the duel",
}
_TASKS: dict[Kind, str] = {
    "win": "Dim all of the Moth’s Light, this turn.",
    "clear": "Fell all of the Moth’s creatures this turn, and lose none of yours.",
    "survive": "The Moth wants your last Light! Get ready, then end your turn.",
    "comeback": "You are behind! Dim all of the Moth’s Light within {turns} of your turns.",
    "count": "When the decks run out, more Light wins, then more creatures. A tie is yours.",
    "duel": "A whole duel! Press the Moth’s deck to see what is in it.",
}
_SLIPS = {
    "play": "It slipped away when you played {card}.",
    "strike": "It slipped away when {card} struck {target}.",
    "dim": "It slipped away when {card} struck the Light.",
    "end": "It slipped away when you ended your turn.",
}
MEDALS: dict[Medal, str] = {"swift": "Swift", "bright": "Bright"}
MEDAL_STATES = {"won": "Won!", "kept": "Won before", "open": "Not yet"}


def goal(stop: Stop) -> str:
    return _GOALS[stop.kind].format(turns=stop.turns)


def task(stop: Stop, glade: Glade) -> str:
    """The goal as a sentence. At a glade's first stop, its host speaks first."""
    sentence = _TASKS[stop.kind].format(turns=stop.turns)
    if stop != glade.stops[0]:
        return sentence
    host = CARDS[glade.host].short_name if glade.host else "The Moth"
    return f"{host}: “{glade.line}” {sentence}"


def par(stop: Stop, medal: Medal) -> str:
    if medal == "bright":
        return f"{stop.bright} Sparks or more"
    if stop.kind == "duel":
        return f"In {stop.swift} rounds or fewer"
    return plural(stop.swift, "In 1 turn", "In {n} turns or fewer")


def turn_of(stop: Stop, duel: Duel) -> str:
    return f"Turn {stop.rounds(duel)} of {stop.turns}" if stop.kind == "comeback" else ""


def spoken_goal(stop: Stop, duel: Duel) -> str:
    return " ".join(f"{part}." for part in (stop.name, goal(stop), turn_of(stop, duel)) if part)


def missed(stop: Stop, duel: Duel) -> str:
    if stop.kind == "duel":  # No one move can be blamed.
        return f"{verdict.why_it_ended(duel)} {stop.hint}"
    if duel.winner:
        return verdict.why_it_ended(duel)
    if stop.kind != "clear":
        return f"The Moth still has {duel.moth.light} Light."
    if duel.keeper.felled > stop.start.keeper.felled:
        return "One of your creatures was felled."
    one, other = "The Moth still has 1 creature.", "The Moth still has {n} creatures."
    return plural(len(duel.moth.field), one, other)


def slip(duel: Duel, move: Move) -> str:
    """The move that put the goal out of reach."""
    if move == END:
        return _SLIPS["end"]
    if move.card:
        return _SLIPS["play"].format(card=CARDS[move.card].name)
    target = narration.standing(duel.moth, move.target) if move.target else ""
    card = narration.standing(duel.keeper, move.place)
    return _SLIPS["strike" if target else "dim"].format(card=card, target=target)


def spoken_piles(
    hand: tuple[str, ...], draws: tuple[str, ...], own_draws: tuple[str, ...]
) -> list[str]:
    """The Moth's hand, the Moth's draws and the Keeper's. A pile that is empty has no sentence."""
    sentences = "The Moth holds {cards}.", "The Moth will draw {cards}.", "You will draw {cards}."
    names = (
        ", ".join(CARDS[card].short_name for card in pile) for pile in (hand, draws, own_draws)
    )
    return [
        cards and each.format(cards=cards) for each, cards in zip(sentences, names, strict=True)
    ]
