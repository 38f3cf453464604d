"""What happens within one side's turn. Only the draw reads a hidden card."""

from lantern_clash.engine import cards
from lantern_clash.engine.cards import CARDS, FACE_DOWN, Trick
from lantern_clash.engine.events import (
    Drew,
    Event,
    Felled,
    HeartChanged,
    LightChanged,
    Played,
    Struck,
    TurnBegan,
)
from lantern_clash.engine.moves import Move
from lantern_clash.engine.sides import RIVAL, Creature, Seat, Side


def begin(seat: Seat, side: Side, round: int, events: list[Event]) -> Side:
    """Light one more Lantern, wake the creatures and, after the first round, draw."""
    lanterns = min(side.max_lanterns + 1, cards.LANTERN_LIMIT)
    field = tuple(Creature(card, heart, "ready") for card, heart, _ in side.field)
    hand, deck = side.hand, side.deck
    events.append(TurnBegan(seat, round, lanterns))
    if round > 1 and deck:
        top, kept = deck[0], len(hand) < cards.HAND_LIMIT
        if kept:
            hand, deck = (*hand, top), deck[1:]
        else:
            deck = (*deck[1:], top)
        events.append(Drew(seat, top if seat == "keeper" else FACE_DOWN, kept))
    return Side(side.light, lanterns, lanterns, hand, deck, field, side.played)


def act(seat: Seat, own: Side, enemy: Side, move: Move, events: list[Event]) -> tuple[Side, Side]:
    """Both sides after a legal play or strike. What happened is added to `events`."""
    if move.verb == "play":
        return _play(seat, own, enemy, move, events)
    return _strike(seat, own, enemy, move, events)


def _play(seat: Seat, own: Side, enemy: Side, move: Move, events: list[Event]) -> tuple[Side, Side]:
    card = CARDS[move.card]
    held = own.hand.index(card.id)
    own = own._replace(
        lanterns=own.lanterns - card.cost,
        hand=own.hand[:held] + own.hand[held + 1 :],
        played=tuple(sorted((*own.played, card.id))),
    )
    events.append(Played(seat, card.id, move.target))
    trick = card.trick
    if not trick:
        own = own._replace(field=(*own.field, Creature(card.id, card.heart)))
    elif trick.target == "enemy":
        enemy = _apply_trick(RIVAL[seat], enemy, move.target, trick, events)
    else:
        own = _apply_trick(seat, own, move.target, trick, events)
    return own, enemy


def _apply_trick(seat: Seat, side: Side, place: int, trick: Trick, events: list[Event]) -> Side:
    if place:
        return _change_heart(seat, side, place, trick.heart, events)
    return _change_light(seat, side, trick.light, events)


def _strike(
    seat: Seat, own: Side, enemy: Side, move: Move, events: list[Event]
) -> tuple[Side, Side]:
    striker = own.field[move.place - 1]
    own = _put(own, move.place, Creature(striker.card, striker.heart, "spent"))
    if not move.target:
        events.append(Struck(seat, striker.card, move.place, 0, ""))
        return own, _change_light(RIVAL[seat], enemy, -striker.strength, events)
    defender = enemy.field[move.target - 1]
    events.append(Struck(seat, striker.card, move.place, move.target, defender.card))
    enemy = _change_heart(RIVAL[seat], enemy, move.target, -striker.strength, events)
    return _change_heart(seat, own, move.place, -defender.strength, events), enemy


def _change_light(seat: Seat, side: Side, change: int, events: list[Event]) -> Side:
    light = max(0, min(side.light + change, cards.FULL_LIGHT))
    events.append(LightChanged(seat, light - side.light, light))
    return side._replace(light=light)


def _change_heart(seat: Seat, side: Side, place: int, change: int, events: list[Event]) -> Side:
    card, before, stance = side.field[place - 1]
    heart = max(0, min(before + change, CARDS[card].heart))
    events.append(HeartChanged(seat, card, place, heart - before, heart))
    if heart:
        return _put(side, place, Creature(card, heart, stance))
    events.append(Felled(seat, card, place))
    return side._replace(field=side.field[: place - 1] + side.field[place:])


def _put(side: Side, place: int, creature: Creature) -> Side:
    return side._replace(field=(*side.field[: place - 1], creature, *side.field[place:]))
