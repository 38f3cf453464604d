"""Moves and events in words, for the log and for screen readers."""

from collections.abc import Iterable

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, FELLING_SPARKS
from lantern_clash.engine.sides import RIVAL, Seat

_WHOSE: dict[Seat, str] = {"keeper": "your", "moth": "the Moth’s"}


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def tell(events: Iterable[ev.Event]) -> str:
    sentences = filter(None, map(_sentence, events))
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def story(record: Record) -> list[tuple[Seat, str]]:
    """A line for the deal and one for each move, with the side whose turn it tells of."""
    duel = Duel.deal(record.seed)
    hand = ", ".join(CARDS[card].short_name for card in duel.keeper.hand)
    began = tell([ev.TurnBegan(duel.turn, duel.round, duel.keeper.lanterns)])
    lines = [(duel.turn, f"{began} You hold {hand}.")]
    for move in record.moves:
        duel, events = duel.apply(move)
        lines.append((duel.turn, tell(events)))
    return lines


def intent(duel: Duel, move: Move) -> str:
    """A move that is yet to be made: a hint for the Keeper, or what the Moth is about to do."""
    seat = duel.turn
    verb = move.verb.capitalize() if seat == "keeper" else f"The Moth {move.verb}s"
    if move.verb == "end":
        return f"{verb} the turn."
    aimed_at = seat if move.card == "mending" else RIVAL[seat]
    target = _standing(duel, aimed_at, move.target)
    if move.verb == "strike":
        striker = CARDS[duel.side(seat).field[move.place - 1].card].short_name
        return f"{verb} {target} with {striker}."
    aim = f" on {target}" if move.target or move.card == "thorn" else ""
    return f"{verb} {CARDS[move.card].name}{aim}."


def _standing(duel: Duel, seat: Seat, place: int) -> str:
    if not place:
        return f"{_WHOSE[seat]} Light"
    cards = [creature.card for creature in duel.side(seat).field]
    twin = f" in place {place}" if cards.count(cards[place - 1]) > 1 else ""
    return _creature(seat, cards[place - 1]) + twin


def _creature(seat: Seat, card: str) -> str:
    return f"{_WHOSE[seat]} {CARDS[card].short_name}"


def _sentence(event: ev.Event) -> str:
    match event:
        case ev.TurnBegan("keeper", round, lanterns):
            return f"Round {round}: your turn, with {count(lanterns, 'Lantern')}"
        case ev.TurnBegan(lanterns=lanterns):
            return f"the Moth’s turn, with {count(lanterns, 'Lantern')}"
        case ev.Drew("keeper", card, kept=True):
            return f"you draw {CARDS[card].short_name}"
        case ev.Drew(kept=True):
            return "it draws a card"
        case ev.Drew("keeper", card):
            return f"your hand is full, so {CARDS[card].short_name} returns to the grove"
        case ev.Drew():
            return "its hand is full, so a card returns to the grove"
        case ev.Played(seat, card):
            return f"{'you play' if seat == 'keeper' else 'the Moth plays'} {CARDS[card].name}"
        case ev.Struck(seat, card, target_card=""):
            return f"{_creature(seat, card)} strikes {_WHOSE[RIVAL[seat]]} Light"
        case ev.Struck(seat, card, target_card=target):
            return f"{_creature(seat, card)} strikes {_creature(RIVAL[seat], target)}"
        case ev.HeartChanged(heart=0):
            return ""  # `Felled` comes next, and says it.
        case ev.HeartChanged(seat, card, change=change, heart=heart):
            return f"{_creature(seat, card)} {_goes(change)} {heart} Heart"
        case ev.Felled("moth", card):
            return f"{_creature('moth', card)} is felled: {FELLING_SPARKS} Sparks"
        case ev.Felled(seat, card):
            return f"{_creature(seat, card)} is felled"
        case ev.LightChanged(seat, change, light):
            return f"{_WHOSE[seat]} Light {_goes(change)} {light}"
        case ev.Ended(winner):
            return "you win the duel" if winner == "keeper" else "the Moth wins the duel"


def _goes(change: int) -> str:
    return "stays at" if not change else "rises to" if change > 0 else "falls to"
