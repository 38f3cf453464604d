"""Moves and events in words, for the log, the caption and screen readers."""

from collections.abc import Iterable
from functools import lru_cache

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, FELLING_SPARKS
from lantern_clash.engine.sides import RIVAL, Seat, Side
from lantern_clash.page.text import plural

# By whose it is, and by whether it fell (-1), stayed (0) or rose (1).
_HEART = {
    ("keeper", -1): "Your {card} falls to {n} Heart.",
    ("keeper", 0): "Your {card} stays at {n} Heart.",
    ("keeper", 1): "Your {card} rises to {n} Heart.",
    ("moth", -1): "The Moth’s {card} falls to {n} Heart.",
    ("moth", 0): "The Moth’s {card} stays at {n} Heart.",
    ("moth", 1): "The Moth’s {card} rises to {n} Heart.",
}
_LIGHT = {
    ("keeper", -1): "Your Light falls to {n}.",
    ("keeper", 0): "Your Light stays at {n}.",
    ("keeper", 1): "Your Light rises to {n}.",
    ("moth", -1): "The Moth’s Light falls to {n}.",
    ("moth", 0): "The Moth’s Light stays at {n}.",
    ("moth", 1): "The Moth’s Light rises to {n}.",
}
_INTENTS = {
    ("keeper", "end"): "End the turn.",
    ("keeper", "play"): "Play {card}.",
    ("keeper", "mend"): "Play {card} on your {target}.",
    ("keeper", "trick"): "Play {card} on the Moth’s {target}.",
    ("keeper", "trick-light"): "Play {card} on the Moth’s Light.",
    ("keeper", "strike"): "Strike the Moth’s {target} with {card}.",
    ("keeper", "strike-light"): "Strike the Moth’s Light with {card}.",
    ("moth", "end"): "The Moth ends the turn.",
    ("moth", "play"): "The Moth plays {card}.",
    ("moth", "mend"): "The Moth plays {card} on its {target}.",
    ("moth", "trick"): "The Moth plays {card} on your {target}.",
    ("moth", "trick-light"): "The Moth plays {card} on your Light.",
    ("moth", "strike"): "The Moth strikes your {target} with {card}.",
    ("moth", "strike-light"): "The Moth strikes your Light with {card}.",
}


def tell(events: Iterable[ev.Event]) -> str:
    return " ".join(filter(None, map(_sentence, events)))


def story(record: Record) -> list[tuple[Seat, str]]:
    """A line for the deal and one for each move, with the side whose turn it tells of."""
    duel = Duel.deal(record.seed)
    hand = ", ".join(_name(card) for card in duel.keeper.hand)
    began = _sentence(ev.TurnBegan(duel.turn, duel.round, duel.keeper.lanterns))
    lines = [(duel.turn, f"{began} You hold {hand}.")]
    for move in record.moves:
        duel, events = duel.apply(move)
        lines.append((duel.turn, tell(events)))
    return lines


def intent(duel: Duel, move: Move) -> str:
    """A move that is yet to be made: a hint for the Keeper, or what the Moth is about to do."""
    own, enemy = duel.side(duel.turn), duel.side(RIVAL[duel.turn])
    card = CARDS[move.card].name if move.card else ""
    if move.verb == "strike":
        kind, card = "strike" if move.target else "strike-light", _standing(own, move.place)
    elif move.card == "thorn":
        kind = "trick" if move.target else "trick-light"
    else:
        kind = "mend" if move.target else move.verb
    target = _standing(own if kind == "mend" else enemy, move.target) if move.target else ""
    return _INTENTS[duel.turn, kind].format(card=card, target=target)


@lru_cache(maxsize=1)
def moths_last_turn(record: Record) -> tuple[str, str]:
    """What the Moth did in the turn that ends the record, and any draw into a full hand."""
    deeds: list[str] = []
    draws: list[ev.Drew] = []
    for duel, move in zip(record.positions(), record.moves, strict=False):
        if duel.turn == "keeper":
            deeds, draws = [], []
        if move.verb == "end":
            draws += (each for each in duel.apply(move)[1] if isinstance(each, ev.Drew))
        elif duel.turn == "moth":
            deeds.append(_deed(duel.apply(move)[1]))
    returned = [_sentence(draw) for draw in draws if not draw.kept]
    return " ".join(deeds) or "The Moth passed.", " ".join(returned)


def _deed(events: list[ev.Event]) -> str:
    felled = {event.seat for event in events if isinstance(event, ev.Felled)}
    match events:
        case [ev.Struck(card=card), ev.LightChanged(change=change), *_]:
            return f"{_name(card)} took {-change} of your Light."
        case [ev.Struck(card=card, target_card=target), *_]:
            own, yours = _name(card), _name(target)
            if len(felled) == 2:
                return f"{own} and your {yours} felled each other."
            if "moth" in felled:
                return f"{own} fell against your {yours}."
            return f"{own} felled your {yours}." if felled else f"{own} hurt your {yours}."
        case [ev.Played(card="thorn"), ev.HeartChanged(card=target), *_]:
            if felled:
                return f"Thorn Door felled your {_name(target)}."
            return f"Thorn Door hurt your {_name(target)}."
        case [ev.Played(card="thorn"), ev.LightChanged(change=change), *_]:
            return f"Thorn Door took {-change} of your Light."
        case [ev.Played(), ev.HeartChanged(card=target)]:
            return f"The Moth mended {_name(target)}."
        case [ev.Played(card=card), *_]:
            return f"The Moth played {_name(card)}."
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


def _sentence(event: ev.Event) -> str:
    match event:
        case ev.TurnBegan("keeper", round, lanterns):
            one = "Round {round}: your turn, with 1 Lantern."
            other = "Round {round}: your turn, with {n} Lanterns."
            return plural(lanterns, one, other, round=round)
        case ev.TurnBegan(lanterns=lanterns):
            one, other = "The Moth’s turn, with 1 Lantern.", "The Moth’s turn, with {n} Lanterns."
            return plural(lanterns, one, other)
        case ev.Drew("keeper", card, kept=True):
            return f"You draw {_name(card)}."
        case ev.Drew(kept=True):
            return "It draws a card."
        case ev.Drew("keeper", card):
            return f"Your hand is full, so {_name(card)} returns to the grove."
        case ev.Drew():
            return "The Moth’s hand is full, so a card returns to the grove."
        case ev.Played("keeper", card):
            return f"You play {CARDS[card].name}."
        case ev.Played(card=card):
            return f"The Moth plays {CARDS[card].name}."
        case ev.Struck("keeper", card, target_card=""):
            return f"Your {_name(card)} strikes the Moth’s Light."
        case ev.Struck("keeper", card, target_card=target):
            return f"Your {_name(card)} strikes the Moth’s {_name(target)}."
        case ev.Struck(card=card, target_card=""):
            return f"The Moth’s {_name(card)} strikes your Light."
        case ev.Struck(card=card, target_card=target):
            return f"The Moth’s {_name(card)} strikes your {_name(target)}."
        case ev.HeartChanged(heart=0):
            return ""  # `Felled` comes next, and says it.
        case ev.HeartChanged(seat, card, change=change, heart=heart):
            return _HEART[seat, _direction(change)].format(card=_name(card), n=heart)
        case ev.Felled("moth", card):
            return f"The Moth’s {_name(card)} is felled: {FELLING_SPARKS} Sparks."
        case ev.Felled(card=card):
            return f"Your {_name(card)} is felled."
        case ev.LightChanged(seat, change, light):
            return _LIGHT[seat, _direction(change)].format(n=light)
        case ev.Ended(winner):
            return "You win the duel." if winner == "keeper" else "The Moth wins the duel."
