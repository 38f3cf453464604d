"""What things on the table are called, what a choice asks for, and what a move would do."""

from lantern_clash.engine import Duel
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import Creature, Seat, Side, Stance
from lantern_clash.page.table.choice import Spot
from lantern_clash.page.text import plural
from lantern_clash.page.text.narration import tell

CHOSEN = "It is chosen."
PLAYABLE = "It can be played."
STANCES: dict[Stance, str] = {
    "ready": "It is ready to strike.",
    "resting": "It is resting.",
    "spent": "It is spent.",
}


def portrait(seat: Seat, side: Side) -> str:
    if seat == "moth":
        return f"The Dusk Moth, {side.light} Light."
    return f"The Keeper, {side.light} Light."


def printed(card_id: str) -> str:
    """A card in the hand."""
    card = CARDS[card_id]
    if card.is_trick:
        return f"{card.name}, Grove trick, cost {card.cost}: {card.effect}."
    return f"{card.name}, cost {card.cost}, Strength {card.strength}, Heart {card.heart}."


def standing(creature: Creature, stance: Stance | None) -> str:
    """A creature on a field."""
    card, heart = CARDS[creature.card], creature.heart
    if heart < card.heart:
        numbers = f"{card.name}, Strength {card.strength}, Heart {heart} of {card.heart}, hurt."
    else:
        numbers = f"{card.name}, Strength {card.strength}, Heart {heart}."
    return f"{numbers} {STANCES[stance]}" if stance else numbers


def lanterns_lit(side: Side) -> str:
    one, other = "{lit} of {n} Lantern lit.", "{lit} of {n} Lanterns lit."
    return plural(side.max_lanterns, one, other, lit=side.lanterns)


def prompt(duel: Duel, chosen: Spot) -> str:
    """What to do with the card that was just chosen."""
    if chosen.zone == "keeper-field":
        name = CARDS[duel.keeper.field[chosen.place - 1].card].short_name
        if duel.moth.field:
            return f"{name} will strike: choose one of the Moth’s creatures."
        return f"{name} will strike: choose the Moth itself."
    card = CARDS[duel.keeper.hand[chosen.place - 1]]
    if card.id == "mending":
        return f"{card.name}: choose one of your creatures."
    if duel.moth.field:
        return f"{card.name}: choose one of the Moth’s creatures."
    return f"{card.name}: choose the Moth itself."


def spoken_forecast(events: list[ev.Event]) -> str:
    """What the Keeper's move would do, in full. Its first event is the move itself."""
    return f"Target: {tell(events[1:])}"


def forecast(events: list[ev.Event]) -> tuple[str, ...]:
    """The same in brief, to lie on the target: its fate, and then the striker's."""
    match [event for event in events if isinstance(event, ev.HeartChanged | ev.LightChanged)]:
        case [ev.LightChanged(light=light)]:
            return (f"Its Light falls to {light}" if light else "The Moth is dimmed!",)
        case [ev.HeartChanged(heart=0), ev.HeartChanged(heart=0)]:
            return ("Both are felled",)
        case [ev.HeartChanged() as target, ev.HeartChanged(heart=heart)]:
            return _fate(target), f"Yours keeps {heart} Heart" if heart else "Yours is felled"
        case [ev.HeartChanged() as target]:
            return (_fate(target),)
    return ()


def _fate(target: ev.HeartChanged) -> str:
    if target.change > 0:
        return f"It mends to {target.heart} Heart"
    if target.change == 0:
        return "Its Heart is already full"
    return f"It keeps {target.heart} Heart" if target.heart else "It is felled"


def read_out(duel: Duel) -> str:
    """The whole table, as the Keeper sees it."""
    keeper, moth = duel.keeper, duel.moth
    hand = " ".join(map(printed, keeper.hand))
    sentences = [
        f"Round {duel.round}.",
        _whose_turn(duel),
        f"{duel.sparks} Sparks.",
        f"The Moth has {moth.light} Light.",
        _holdings(moth),
        f"Its field: {_field(duel, 'moth')}" if moth.field else "Its field is empty.",
        f"You have {keeper.light} Light.",
        _holdings(keeper),
        f"Your field: {_field(duel, 'keeper')}" if keeper.field else "Your field is empty.",
        f"Your hand: {hand}" if hand else "Your hand is empty.",
    ]
    return " ".join(sentences)


def _whose_turn(duel: Duel) -> str:
    if duel.winner:
        return "The duel is over."
    return "Your turn." if duel.turn == "keeper" else "The Moth’s turn."


def _holdings(side: Side) -> str:
    one = "{n} card in hand and {deck} in the deck."
    other = "{n} cards in hand and {deck} in the deck."
    return f"{lanterns_lit(side)} {plural(len(side.hand), one, other, deck=len(side.deck))}"


def _field(duel: Duel, seat: Seat) -> str:
    field = duel.side(seat).field
    return " ".join(standing(each, each.stance if seat == duel.turn else None) for each in field)
