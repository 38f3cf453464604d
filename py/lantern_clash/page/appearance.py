"""How each spot on the table should look and be spoken, given the duel and the player's choice."""

from typing import NamedTuple

from lantern_clash.engine import Duel, Move
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import Creature, Seat, Side
from lantern_clash.page import choice
from lantern_clash.page.choice import FIELDS, Choose, Refuse, Spot
from lantern_clash.page.text.narration import count, tell


class Look(NamedTuple):
    label: str
    card: str = ""
    heart: int = 0
    stance: str = ""
    usable: bool = False
    chosen: bool = False
    forecast: tuple[str, ...] = ()  # What a click here would do, if this is a target.


def looks(duel: Duel, chosen: Spot | None = None, *, live: bool = True) -> dict[Spot, Look]:
    """Every spot. Nothing is usable unless the table is `live`."""
    plain = {
        Spot("moth"): Look(f"The Dusk Moth, {duel.moth.light} Light"),
        Spot("keeper"): Look(f"You, the Keeper, {duel.keeper.light} Light"),
    }
    for seat in "moth", "keeper":
        for place, creature in enumerate(duel.side(seat).field, 1):
            plain[Spot(FIELDS[seat], place)] = _on_field(duel, seat, creature)
    for place, card in enumerate(duel.keeper.hand, 1):
        plain[Spot("hand", place)] = Look(_printed(card), card, CARDS[card].heart)
    if not live or duel.winner or duel.turn == "moth":
        return plain
    return {spot: _offered(duel, chosen, spot, look) for spot, look in plain.items()}


def prompt(duel: Duel, chosen: Spot) -> str:
    """What to do with the card that was just chosen."""
    target = "one of the Moth’s creatures" if duel.moth.field else "the Moth itself"
    if chosen.zone == "keeper-field":
        name = CARDS[duel.keeper.field[chosen.place - 1].card].short_name
        return f"{name} will strike: choose {target}."
    card = CARDS[duel.keeper.hand[chosen.place - 1]]
    return f"{card.name}: choose {'one of your creatures' if card.id == 'mending' else target}."


def read_out(duel: Duel) -> str:
    """The whole table, as the Keeper sees it."""

    def field(seat: Seat) -> str:
        labels = (_on_field(duel, seat, creature).label for creature in duel.side(seat).field)
        return "; ".join(labels) or "empty"

    turn = "The duel is over" if duel.winner else "Your turn" if duel.turn == "keeper" else ""
    hand = "; ".join(map(_printed, duel.keeper.hand)) or "empty"
    return (
        f"Round {duel.round}. {turn or 'The Moth’s turn'}. {duel.sparks} Sparks. "
        f"The Moth has {_holdings(duel.moth)}. Its field: {field('moth')}. "
        f"You have {_holdings(duel.keeper)}. Your field: {field('keeper')}. Your hand: {hand}."
    )


def lanterns_lit(side: Side) -> str:
    return f"{side.lanterns} of {count(side.max_lanterns, 'Lantern')} lit"


def _holdings(side: Side) -> str:
    piles = f"{count(len(side.hand), 'card')} in hand and {len(side.deck)} in the deck"
    return f"{side.light} Light, {lanterns_lit(side)}, {piles}"


def _printed(card_id: str) -> str:
    card = CARDS[card_id]
    if card.is_trick:
        return f"{card.name}, Grove trick, cost {card.cost}: {card.effect}"
    return f"{card.name}, cost {card.cost}, Strength {card.strength}, Heart {card.heart}"


def _on_field(duel: Duel, seat: Seat, creature: Creature) -> Look:
    card = CARDS[creature.card]
    hurt = f" of {card.heart}, hurt" if creature.heart < card.heart else ""
    # A stance matters only on its owner's turn: all wake when the next one begins.
    stance = creature.stance if seat == duel.turn else ""
    label = f"{card.name}, Strength {card.strength}, Heart {creature.heart}{hurt}"
    return Look(f"{label}, {stance}" if stance else label, card.id, creature.heart, stance)


def _offered(duel: Duel, chosen: Spot | None, spot: Spot, look: Look) -> Look:
    match choice.meaning(duel, chosen, spot):
        case Choose(None):
            return look._replace(label=f"{look.label}, chosen", chosen=True)
        case Refuse(why):
            return look._replace(label=f"{look.label}. {why}") if spot.zone == "hand" else look
        case Move() as move if spot.zone != "hand":
            events = duel.apply(move)[1][1:]
            label = f"{look.label}. Target: {tell(events)}"
            return look._replace(label=label, usable=True, forecast=_forecast(events))
    playable = ", playable" if spot.zone == "hand" else ""
    return look._replace(label=look.label + playable, usable=True)


def _forecast(events: list[ev.Event]) -> tuple[str, ...]:
    """The target's fate and then the striker's, short enough for the smallest card."""
    lines: list[str] = []
    for event in events:
        match event:
            case ev.LightChanged(light=light):
                lines.append(f"{light} Light left" if light else "Dimmed!")
            case ev.HeartChanged(heart=heart) if lines:
                lines.append(f"Yours: {heart} left" if heart else "Yours felled")
            case ev.HeartChanged(change=0):
                lines.append("Heart is full")
            case ev.HeartChanged(heart=heart, change=change):
                left = f"{heart} Heart left" if change < 0 else f"Heart to {heart}"
                lines.append(left if heart else "Felled")
    return tuple(lines)
