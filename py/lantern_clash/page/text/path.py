"""What is said at a stop of the Path. The stops' own words are in `path/stops.toml`."""

from collections import Counter

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import DECK, LANTERN_LIMIT, full_name, short_name
from lantern_clash.engine.moves import END
from lantern_clash.page.model.play import Play
from lantern_clash.page.text import listed, narration, verdict
from lantern_clash.path.stops import Glade, Kind, Medal, Stop
from lantern_clash.phrases import Phrase, say

UNKNOWN_STOP = Phrase("The Lantern Path has no such stop. Here is the map.")
OUT_OF_REACH = Phrase("It cannot be done from here. Undo, or try again.")
LONG_OUT_OF_REACH = Phrase("It cannot be done from here. Try again from the start.")
DRAWS = Phrase("The Moth will draw"), Phrase("You will draw")
NOW_YOU = Phrase("{idea} Now you try!")

LIT = Phrase("The lantern is lit!")
LAST_LIT = Phrase("A seat for the Moth")
GILDED = Phrase("{card} wears gold in all your duels now, and your book has a new story.")

# Translators: A stop's goal, as a short heading. The count settles a duel when the decks run out.
_GOALS: dict[Kind, Phrase] = {
    "win": Phrase("Win this turn"),
    "clear": Phrase("Fell them all, lose nobody"),
    "survive": Phrase("Survive the Moth’s turn"),
    "comeback": Phrase("Win in {n} turns"),
    "count": Phrase("Win the count"),
    "duel": Phrase("Win the duel"),
}
_TASKS: dict[Kind, Phrase] = {
    "win": Phrase("Dim all of the Moth’s Light, this turn."),
    "clear": Phrase("Fell all of the Moth’s creatures this turn, and lose none of yours."),
    "survive": Phrase("The Moth wants your last Light! Get ready, then end your turn."),
    "comeback": Phrase("Dim the Moth within {n} turns. Press a deck to see what comes next."),
    "count": Phrase(
        "When the decks run out, more Light wins, then more creatures. A tie is yours."
    ),
    "duel": Phrase("A whole duel! {n} of the Moth’s 16 cards are {card}."),
}
_COUNT_NOW = Phrase("This is the last turn. More Light wins, then more creatures. A tie is yours.")
_PLAIN_DUEL = Phrase("A whole duel! The Moth has the same cards as you.")
_SLIPS = {
    "play": Phrase("Think again before you play {card}."),
    "strike": Phrase("Think again before {card} strikes {target}."),
    "dim": Phrase("Think again before {card} strikes the Light."),
    "end": Phrase("There was more to do before you ended your turn."),
}
# Translators: The names of two medals: for few rounds, and for many Sparks.
MEDALS: dict[Medal, Phrase] = {"swift": Phrase("Swift"), "bright": Phrase("Bright")}
MEDAL_STATES = {"won": Phrase("Won!"), "kept": Phrase("Won before"), "open": Phrase("Not yet")}


def goal(stop: Stop) -> str:
    return _GOALS[stop.kind](n=stop.turns)


def task(stop: Stop, glade: Glade) -> str:
    """The goal as a sentence. At a glade's first stop, its host speaks first."""
    keeper, moth = stop.start.keeper, stop.start.moth
    cards = Counter(moth.hand + moth.deck)
    if stop.kind == "duel":
        [(card, copies)] = cards.most_common(1)
        themed = _TASKS["duel"](n=copies, card=short_name(card))
        sentence = _PLAIN_DUEL() if cards == Counter(DECK) else themed
    else:
        sentence = _TASKS[stop.kind](n=stop.turns) if keeper.deck or moth.deck else _COUNT_NOW()
    if stop != glade.stops[0]:
        return sentence
    host = short_name(glade.host) if glade.host else say("The Moth")
    return f"{say('{host}: “{line}”', host=host, line=say(glade.line))} {sentence}"


def par(stop: Stop, medal: Medal) -> str:
    if medal == "bright":
        return say("{n} Sparks or more", n=stop.bright)
    if stop.kind == "duel":
        return say("In {n} rounds or fewer", n=stop.swift)
    return say("In 1 turn", "In {n} turns or fewer", n=stop.swift)


def turn_of(stop: Stop, duel: Duel) -> str:
    return say("Turn {turn}", turn=stop.rounds(duel)) if stop.kind == "comeback" else ""


def spoken_goal(stop: Stop, duel: Duel) -> str:
    parts = say(stop.name), goal(stop), turn_of(stop, duel)
    return " ".join(f"{part}." for part in parts if part)


def moths_note(stop: Stop, duel: Duel) -> str:
    """In a puzzle, what it will have to spend. Its own Lanterns show one turn behind."""
    is_to_come = stop.kind not in ("win", "clear") and duel.turn == "keeper"
    lanterns = min(duel.moth.max_lanterns + 1, LANTERN_LIMIT)
    # Translators: Under the Moth's name, in about 16 letters: what it will have on its next turn.
    return say("{n} Lanterns next", n=lanterns) if is_to_come else ""


def missed(stop: Stop, play: Play) -> str:
    duel = play.duel
    if stop.kind == "duel":  # No one move can be blamed.
        return f"{verdict.why_it_ended(duel)} {say(stop.hint)}"
    if duel.ending == "light":
        return narration.rivals_last_turn(play)[0]
    if duel.winner:
        return verdict.why_it_ended(duel)
    if stop.kind != "clear":
        return say("The Moth still has {light} Light.", light=duel.moth.light)
    if duel.keeper.felled > stop.start.keeper.felled:
        return say("One of your creatures was felled.")
    left = len(duel.moth.field)
    return say("The Moth still has 1 creature.", "The Moth still has {n} creatures.", n=left)


def slip(duel: Duel, move: Move) -> str:
    """The move that put the goal out of reach."""
    if move == END:
        return _SLIPS["end"]()
    if move.card:
        return _SLIPS["play"](card=full_name(move.card))
    card = short_name(duel.keeper.field[move.place - 1].card)
    target = short_name(duel.moth.field[move.target - 1].card) if move.target else ""
    return _SLIPS["strike" if target else "dim"](card=card, target=target)


def spoken_draws(draws: tuple[str, ...], own_draws: tuple[str, ...]) -> list[str]:
    """The Moth's and the Keeper's. A pile that is empty has no sentence."""
    piles = {
        Phrase("The Moth will draw {cards}."): draws,
        Phrase("You will draw {cards}."): own_draws,
    }
    return [
        each(cards=listed([*map(short_name, pile)])) if pile else "" for each, pile in piles.items()
    ]
