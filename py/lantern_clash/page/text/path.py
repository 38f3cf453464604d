"""What is said at a stop of the Path. The stops' own words are in `path/stops.toml`."""

from collections import Counter

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS, DECK, LANTERN_LIMIT
from lantern_clash.engine.moves import END
from lantern_clash.page.model.play import Play
from lantern_clash.page.text import narration, plural, verdict
from lantern_clash.path.stops import Glade, Kind, Medal, Stop

UNKNOWN_STOP = "The Lantern Path has no such stop. Here is the map."
OUT_OF_REACH = "It cannot be done from here. Undo, or try again."
LONG_OUT_OF_REACH = "It cannot be done from here. Try again from the start."
DRAWS = "The Moth will draw", "You will draw"
NOW_YOU = "{idea} Now you try!"

LIT = "The lantern is lit!"
LAST_LIT = "A seat for the Moth"
GILDED = "{card} wears gold in all your duels now, and your book has a new story."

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
    "comeback": "Dim the Moth within {turns} turns. Press a deck to see what comes next.",
    "count": "When the decks run out, more Light wins, then more creatures. A tie is yours.",
    "duel": "A whole duel! {copies} of the Moth’s 16 cards are {card}.",
}
_COUNT_NOW = "This is the last turn. More Light wins, then more creatures. A tie is yours."
_PLAIN_DUEL = "A whole duel! The Moth has the same cards as you."
_SLIPS = {
    "play": "Think again before you play {card}.",
    "strike": "Think again before {card} strikes {target}.",
    "dim": "Think again before {card} strikes the Light.",
    "end": "There was more to do before you ended your turn.",
}
MEDALS: dict[Medal, str] = {"swift": "Swift", "bright": "Bright"}
MEDAL_STATES = {"won": "Won!", "kept": "Won before", "open": "Not yet"}


def goal(stop: Stop) -> str:
    return _GOALS[stop.kind].format(turns=stop.turns)


def task(stop: Stop, glade: Glade) -> str:
    """The goal as a sentence. At a glade's first stop, its host speaks first."""
    keeper, moth = stop.start.keeper, stop.start.moth
    cards = Counter(moth.hand + moth.deck)
    if stop.kind == "duel":
        [(card, copies)] = cards.most_common(1)
        themed = _TASKS["duel"].format(copies=copies, card=CARDS[card].short_name)
        sentence = _PLAIN_DUEL if cards == Counter(DECK) else themed
    else:
        sentence = _TASKS[stop.kind].format(turns=stop.turns)
        sentence = sentence if keeper.deck or moth.deck else _COUNT_NOW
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
    return f"Turn {stop.rounds(duel)}" if stop.kind == "comeback" else ""


def spoken_goal(stop: Stop, duel: Duel) -> str:
    return " ".join(f"{part}." for part in (stop.name, goal(stop), turn_of(stop, duel)) if part)


def moths_note(stop: Stop, duel: Duel) -> str:
    """In a puzzle, what it will have to spend. Its own Lanterns show one turn behind."""
    is_to_come = stop.kind not in ("win", "clear") and duel.turn == "keeper"
    lanterns = min(duel.moth.max_lanterns + 1, LANTERN_LIMIT)
    return f"{lanterns} Lanterns next" if is_to_come else ""


def missed(stop: Stop, play: Play) -> str:
    duel = play.duel
    if stop.kind == "duel":  # No one move can be blamed.
        return f"{verdict.why_it_ended(duel)} {stop.hint}"
    if duel.ending == "light":
        return narration.rivals_last_turn(play)[0]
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
    card = CARDS[duel.keeper.field[move.place - 1].card].short_name
    target = CARDS[duel.moth.field[move.target - 1].card].short_name if move.target else ""
    return _SLIPS["strike" if target else "dim"].format(card=card, target=target)


def spoken_draws(draws: tuple[str, ...], own_draws: tuple[str, ...]) -> list[str]:
    """The Moth's and the Keeper's. A pile that is empty has no sentence."""
    sentences = "The Moth will draw {cards}.", "You will draw {cards}."
    names = (", ".join(CARDS[card].short_name for card in pile) for pile in (draws, own_draws))
    return [
        cards and each.format(cards=cards) for each, cards in zip(sentences, names, strict=True)
    ]
