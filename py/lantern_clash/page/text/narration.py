"""Moves and events in words, for the log, the caption and screen readers.

`you` is the reader's seat, or None while a friend's duel is watched.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from lantern_clash import phrases
from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import (
    FACE_DOWN,
    FELLING_SPARKS,
    TRICK_TARGETS,
    full_name,
    short_name,
)
from lantern_clash.engine.sides import RIVAL, Seat, Side
from lantern_clash.page.model.play import Play, apply_as_seen
from lantern_clash.page.text import about, listed, sparks, who
from lantern_clash.phrases import Name, Phrase, say

# By whether it dropped (-1), stayed (0) or rose (1).
_HEART = {
    -1: (
        Phrase("Your {card} has {heart} Heart left."),
        Phrase("The {who}’s {card} has {heart} Heart left."),
    ),
    0: (
        Phrase("Your {card} stays at {heart} Heart."),
        Phrase("The {who}’s {card} stays at {heart} Heart."),
    ),
    1: (
        Phrase("Your {card} rises to {heart} Heart."),
        Phrase("The {who}’s {card} rises to {heart} Heart."),
    ),
}
_LIGHT = {
    -1: (Phrase("Your Light falls to {light}."), Phrase("The {who}’s Light falls to {light}.")),
    0: (Phrase("Your Light stays at {light}."), Phrase("The {who}’s Light stays at {light}.")),
    1: (Phrase("Your Light rises to {light}."), Phrase("The {who}’s Light rises to {light}.")),
}
# By the move and whether it is aimed at a creature: a hint for you, and what your rival will do.
_INTENTS = {
    ("end", False): (Phrase("End the turn."), Phrase("The {who} ends the turn.")),
    ("play", False): (Phrase("Play {card}."), Phrase("The {who} plays {card}.")),
    ("mend", True): (
        Phrase("Play {card} on your {target}."),
        Phrase("The {who} plays {card}, to mend {target}."),
    ),
    ("trick", True): (
        Phrase("Play {card} on the {rival}’s {target}."),
        Phrase("The {who} plays {card} on your {target}."),
    ),
    ("trick", False): (
        Phrase("Play {card} on the {rival}’s Light."),
        Phrase("The {who} plays {card} on your Light."),
    ),
    ("strike", True): (
        Phrase("Strike the {rival}’s {target} with {card}."),
        Phrase("The {who} strikes your {target} with {card}."),
    ),
    ("strike", False): (
        Phrase("Strike the {rival}’s Light with {card}."),
        Phrase("The {who} strikes your Light with {card}."),
    ),
}
_TRICK_KINDS = {"enemy": "trick", "own creature": "mend", "own light": "play"}
# By whether a creature is struck: to the striker's player, to the other, and to a watcher.
_STRIKES = {
    True: (
        Phrase("Your {card} strikes the {rival}’s {target}."),
        Phrase("The {who}’s {card} strikes your {target}."),
        Phrase("The {who}’s {card} strikes the {rival}’s {target}."),
    ),
    False: (
        Phrase("Your {card} strikes the {rival}’s Light."),
        Phrase("The {who}’s {card} strikes your Light."),
        Phrase("The {who}’s {card} strikes the {rival}’s Light."),
    ),
}
# The Keeper's turn begins a round.
_TURNS = {
    "keeper": (
        Phrase(
            "Round {round}: your turn, with 1 Lantern.",
            "Round {round}: your turn, with {n} Lanterns.",
        ),
        Phrase(
            "Round {round}: the {who}’s turn, with 1 Lantern.",
            "Round {round}: the {who}’s turn, with {n} Lanterns.",
        ),
    ),
    "moth": (
        Phrase("Your turn, with 1 Lantern.", "Your turn, with {n} Lanterns."),
        Phrase("The {who}’s turn, with 1 Lantern.", "The {who}’s turn, with {n} Lanterns."),
    ),
}
_DRAWS = Phrase("You draw {card}."), Phrase("The {who} draws {card}.")
_RETURNS = (
    Phrase("Your hand is full, so {card} returns to the grove."),
    Phrase("The {who}’s hand is full, so {card} returns to the grove."),
)
_PLAYS = Phrase("You play {card}."), Phrase("The {who} plays {card}.")
_FELLED = Phrase("Your {card} is felled."), Phrase("The {who}’s {card} is felled.")
_WINS = Phrase("You win the duel."), Phrase("The {who} wins the duel.")
_HOLDS = Phrase("You hold {cards}."), Phrase("The {who} holds {cards}.")


def tell(events: Iterable[ev.Event], you: Seat | None) -> str:
    return " ".join(filter(None, (_sentence(event, you) for event in events)))


def story(record: Record | Play, you: Seat | None) -> Sequence[tuple[Seat, str]]:
    """A line for the deal and one for each move, with the side whose turn it tells of."""
    return _story(record, you, phrases.current().code)


@lru_cache(maxsize=1)  # A review asks for it at every step.
def _story(record: Record | Play, you: Seat | None, language: str) -> Sequence[tuple[Seat, str]]:
    duel, near = next(record.positions()), you or "keeper"
    began = _sentence(ev.TurnBegan(duel.turn, duel.round, duel.keeper.lanterns), you)
    opening = [began, holds(near, you, duel.side(near).hand)]
    lines = [(duel.turn, " ".join(opening if near == duel.turn else opening[::-1]).strip())]
    for move in record.moves:
        duel, events = apply_as_seen(duel, move, near)
        lines.append((duel.turn, tell(events, you)))
    return lines


def holds(seat: Seat, you: Seat | None, hand: tuple[str, ...]) -> str:
    return about(seat, you, *_HOLDS, cards=listed([*map(short_name, hand)])) if hand else ""


def intent(duel: Duel, move: Move, you: Seat) -> str:
    """A move that is yet to be made: a hint for you, or what your rival is about to do."""
    own, enemy = duel.side(duel.turn), duel.side(RIVAL[duel.turn])
    kind = _TRICK_KINDS[TRICK_TARGETS[move.card]] if move.card in TRICK_TARGETS else move.verb
    card = _standing(own, move.place) if move.place else move.card and full_name(move.card)
    target = move.target and _standing(own if kind == "mend" else enemy, move.target)
    yours, theirs = _INTENTS[kind, bool(target)]
    return about(duel.turn, you, yours, theirs, card=card, target=target, rival=who(RIVAL[you]))


def rivals_last_turn(record: Record | Play, you: Seat = "keeper") -> tuple[str, str]:
    """What your rival did in the turn that ends the record, and any draw into a full hand."""
    doings, draws = _rivals_last_events(record, you)
    done = " ".join(_in_brief(events, RIVAL[you]) for events in doings)
    returned = " ".join(_sentence(draw, you) for draw in draws if not draw.kept)
    return done or say("The {who} passed.", who=who(RIVAL[you])), returned


@lru_cache(maxsize=1)
def _rivals_last_events(
    record: Record | Play, you: Seat
) -> tuple[list[list[ev.Event]], list[ev.Drew]]:
    doings: list[list[ev.Event]] = []
    draws: list[ev.Drew] = []
    for duel, move in zip(record.positions(), record.moves, strict=False):
        if duel.turn == you:
            doings, draws = [], []
        if move.verb == "end":
            draws += (it for it in apply_as_seen(duel, move, you)[1] if isinstance(it, ev.Drew))
        elif duel.turn != you:
            doings.append(duel.apply(move)[1])
    return doings, draws


def _in_brief(events: list[ev.Event], rival: Seat) -> str:
    felled = {event.seat for event in events if isinstance(event, ev.Felled)}
    # Translators: What the rival has just done. {card} is the rival's, and {target} the player's.
    match events:
        case [ev.Struck(card=card) | ev.Played(card=card), ev.LightChanged(seat, change), *_] if (
            seat != rival
        ):
            return say("{card} took {light} of your Light.", card=short_name(card), light=-change)
        case [ev.Struck(card=card) | ev.Played(card=card), ev.HeartChanged(seat, target), *_] if (
            seat != rival
        ):
            if len(felled) == 2:
                blow = Phrase("{card} and your {target} felled each other.")
            elif rival in felled:
                blow = Phrase("{card} was felled by your {target}.")
            elif felled:
                blow = Phrase("{card} felled your {target}.")
            else:
                blow = Phrase("{card} hurt your {target}.")
            return blow(card=short_name(card), target=short_name(target))
        case [ev.Played(), ev.HeartChanged(card=card)]:
            return say("The {who} mended {card}.", who=who(rival), card=short_name(card))
        case [ev.Played(card=card), *_]:
            return say("The {who} played {card}.", who=who(rival), card=short_name(card))
    return ""


def _standing(side: Side, place: int) -> Name:
    """Twins are told apart by their places."""
    cards = [creature.card for creature in side.field]
    name = short_name(card := cards[place - 1])
    if cards.count(card) == 1:
        return name
    # Translators: One of two twins on a field. This fills {card} or {target} in another sentence.
    return Name(say("{card} in place {place}", card=name, place=place), name.gender)


def _direction(change: int) -> int:
    return max(-1, min(change, 1))


def _sentence(event: ev.Event, you: Seat | None) -> str:
    match event:
        case ev.TurnBegan(seat, round, lanterns):
            return about(seat, you, *_TURNS[seat], round=round, n=lanterns)
        case ev.Drew(seat, card, kept=True) if card == FACE_DOWN:
            return say("The {who} draws a card.", who=who(seat))
        case ev.Drew(seat, card) if card == FACE_DOWN:
            return say("The {who}’s hand is full, so a card returns to the grove.", who=who(seat))
        case ev.Drew(seat, card, kept):
            return about(seat, you, *(_DRAWS if kept else _RETURNS), card=short_name(card))
        case ev.Played(seat, card):
            return about(seat, you, *_PLAYS, card=full_name(card))
        case ev.Struck(seat, card, target_card=target):
            yours, at_you, watched = _STRIKES[bool(target)]
            names = {"card": short_name(card), "target": target and short_name(target)}
            return about(
                seat, you, yours, at_you if you else watched, rival=who(RIVAL[seat]), **names
            )
        case ev.HeartChanged(heart=0):
            return ""  # `Felled` comes next, and says it.
        case ev.HeartChanged(seat, card, change=change, heart=heart):
            return about(seat, you, *_HEART[_direction(change)], card=short_name(card), heart=heart)
        case ev.Felled(seat, card) if seat != (you or "keeper"):
            names = {"who": who(seat), "card": short_name(card)}
            return say(
                "The {who}’s {card} is felled: {sparks}.", sparks=sparks(FELLING_SPARKS), **names
            )
        case ev.Felled(seat, card):
            return about(seat, you, *_FELLED, card=short_name(card))
        case ev.LightChanged(seat, change, light):
            return about(seat, you, *_LIGHT[_direction(change)], light=light)
        case ev.Ended(winner):
            return about(winner, you, *_WINS)
