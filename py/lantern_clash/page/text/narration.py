"""Moves and events in words, for the log, the caption and screen readers.

`you` is the reader's seat, or None while a friend's duel is watched.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, FACE_DOWN, FELLING_SPARKS, TRICK_TARGETS
from lantern_clash.engine.sides import RIVAL, Seat, Side
from lantern_clash.page.model.play import Play, apply_as_seen
from lantern_clash.page.text import about, named, plural

# By whether it dropped (-1), stayed (0) or rose (1).
_HEART = {
    -1: ("Your {card} has {n} Heart left.", "The {who}’s {card} has {n} Heart left."),
    0: ("Your {card} stays at {n} Heart.", "The {who}’s {card} stays at {n} Heart."),
    1: ("Your {card} rises to {n} Heart.", "The {who}’s {card} rises to {n} Heart."),
}
_LIGHT = {
    -1: ("Your Light falls to {n}.", "The {who}’s Light falls to {n}."),
    0: ("Your Light stays at {n}.", "The {who}’s Light stays at {n}."),
    1: ("Your Light rises to {n}.", "The {who}’s Light rises to {n}."),
}
_INTENTS = {
    "end": ("End the turn.", "The {who} ends the turn."),
    "play": ("Play {card}.", "The {who} plays {card}."),
    "mend": ("Play {card} on your {target}.", "The {who} plays {card}, to mend {target}."),
    "trick": ("Play {card} on the {who}’s {target}.", "The {who} plays {card} on your {target}."),
    "strike": (
        "Strike the {who}’s {target} with {card}.",
        "The {who} strikes your {target} with {card}.",
    ),
}
_TRICK_KINDS = {"enemy": "trick", "own creature": "mend", "own light": "play"}
_THE_LIGHT = "Light"


def tell(events: Iterable[ev.Event], you: Seat | None) -> str:
    return " ".join(filter(None, (_sentence(event, you) for event in events)))


@lru_cache(maxsize=1)  # A review asks for it at every step.
def story(record: Record | Play, you: Seat | None) -> Sequence[tuple[Seat, str]]:
    """A line for the deal and one for each move, with the side whose turn it tells of."""
    duel = next(record.positions())
    began = _sentence(ev.TurnBegan(duel.turn, duel.round, duel.keeper.lanterns), you)
    near = you or "keeper"
    holds = about(near, you, "You hold {hand}.", "The {who} holds {hand}.")
    hand = ", ".join(map(_name, duel.side(near).hand))
    opening = [began, hand and holds.format(hand=hand)]
    lines = [(duel.turn, " ".join(opening if near == duel.turn else opening[::-1]).strip())]
    for move in record.moves:
        duel, events = apply_as_seen(duel, move, near)
        lines.append((duel.turn, tell(events, you)))
    return lines


def intent(duel: Duel, move: Move, you: Seat) -> str:
    """A move that is yet to be made: a hint for you, or what your rival is about to do."""
    own, enemy = duel.side(duel.turn), duel.side(RIVAL[duel.turn])
    kind: str = move.verb
    card = CARDS[move.card].name if move.card else ""
    if move.verb == "strike":
        card = _standing(own, move.place)
    elif move.card in TRICK_TARGETS:
        kind = _TRICK_KINDS[TRICK_TARGETS[move.card]]
    target = _standing(own if kind == "mend" else enemy, move.target) if move.target else _THE_LIGHT
    sentence = _INTENTS[kind][duel.turn != you]
    return named(RIVAL[you], sentence).format(card=card, target=target)


@lru_cache(maxsize=1)
def rivals_last_turn(record: Record | Play, you: Seat = "keeper") -> tuple[str, str]:
    """What your rival did in the turn that ends the record, and any draw into a full hand."""
    doings: list[str] = []
    draws: list[ev.Drew] = []
    for duel, move in zip(record.positions(), record.moves, strict=False):
        if duel.turn == you:
            doings, draws = [], []
        if move.verb == "end":
            draws += (
                each for each in apply_as_seen(duel, move, you)[1] if isinstance(each, ev.Drew)
            )
        elif duel.turn != you:
            doings.append(_in_brief(duel.apply(move)[1], duel.turn))
    returned = [_sentence(draw, you) for draw in draws if not draw.kept]
    return " ".join(doings) or named(RIVAL[you], "The {who} passed."), " ".join(returned)


def _in_brief(events: list[ev.Event], rival: Seat) -> str:
    felled = {event.seat for event in events if isinstance(event, ev.Felled)}
    match events:
        case [ev.Struck(card=card) | ev.Played(card=card), ev.LightChanged(seat, change), *_] if (
            seat != rival
        ):
            return f"{_name(card)} took {-change} of your Light."
        case [ev.Struck(card=card, target_card=target), *_]:
            own, yours = _name(card), _name(target)
            if len(felled) == 2:
                return f"{own} and your {yours} felled each other."
            if rival in felled:
                return f"{own} was felled by your {yours}."
            return f"{own} felled your {yours}." if felled else f"{own} hurt your {yours}."
        case [ev.Played(card=card), ev.HeartChanged(seat, target), *_] if seat != rival:
            trick, yours = _name(card), _name(target)
            return f"{trick} felled your {yours}." if felled else f"{trick} hurt your {yours}."
        case [ev.Played(), ev.HeartChanged(card=target)]:
            return named(rival, "The {who} mended {card}.").format(card=_name(target))
        case [ev.Played(card=card), *_]:
            return named(rival, "The {who} played {card}.").format(card=_name(card))
    return ""


def _name(card: str) -> str:
    return CARDS[card].short_name


def _standing(side: Side, place: int) -> str:
    """Twins are told apart by their places."""
    cards = [creature.card for creature in side.field]
    card = cards[place - 1]
    return f"{_name(card)} in place {place}" if cards.count(card) > 1 else _name(card)


def _direction(change: int) -> int:
    return max(-1, min(change, 1))


def _sentence(event: ev.Event, you: Seat | None) -> str:
    seat = event.winner if isinstance(event, ev.Ended) else event.seat

    def say(yours: str, theirs: str, **blanks: object) -> str:
        return about(seat, you, yours, theirs).format(**blanks)

    match event:
        case ev.TurnBegan(_, round, lanterns):
            lit = plural(lanterns, "1 Lantern", "{n} Lanterns")
            if seat == "moth":
                return say("Your turn, with {lit}.", "The {who}’s turn, with {lit}.", lit=lit)
            yours = "Round {round}: your turn, with {lit}."
            return say(yours, "Round {round}: the {who}’s turn, with {lit}.", round=round, lit=lit)
        case ev.Drew(_, card, kept=True) if card == FACE_DOWN:
            return say("You draw a card.", "The {who} draws a card.")
        case ev.Drew(_, card, kept=True):
            return say("You draw {card}.", "The {who} draws {card}.", card=_name(card))
        case ev.Drew(_, card):
            yours = "Your hand is full, so {card} returns to the grove."
            theirs = "The {who}’s hand is full, so {card} returns to the grove."
            return say(yours, theirs, card="a card" if card == FACE_DOWN else _name(card))
        case ev.Played(_, card):
            return say("You play {card}.", "The {who} plays {card}.", card=CARDS[card].name)
        case ev.Struck(_, card, target_card=target):
            hit = about(RIVAL[seat], you, "your {target}", "the {who}’s {target}")
            hit = hit.format(target=_name(target) if target else _THE_LIGHT)
            yours, theirs = "Your {card} strikes {hit}.", "The {who}’s {card} strikes {hit}."
            return say(yours, theirs, card=_name(card), hit=hit)
        case ev.HeartChanged(heart=0):
            return ""  # `Felled` comes next, and says it.
        case ev.HeartChanged(_, card, change=change, heart=heart):
            return say(*_HEART[_direction(change)], card=_name(card), n=heart)
        case ev.Felled(_, card) if seat != (you or "keeper"):
            earns = named(seat, "The {who}’s {card} is felled: {sparks} Sparks.")
            return earns.format(card=_name(card), sparks=FELLING_SPARKS)
        case ev.Felled(_, card):
            return say("Your {card} is felled.", "The {who}’s {card} is felled.", card=_name(card))
        case ev.LightChanged(_, change, light):
            return say(*_LIGHT[_direction(change)], n=light)
        case ev.Ended():
            return say("You win the duel.", "The {who} wins the duel.")
