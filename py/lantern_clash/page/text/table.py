"""What things on the table are called, what a choice asks for, and what a move would do."""

from lantern_clash.engine import Duel
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, CREATURES, TRICK_TARGETS
from lantern_clash.engine.sides import RIVAL, Creature, Seat, Side, Stance
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.text import about, named, plural
from lantern_clash.page.text.narration import tell

NAMES: dict[Seat, str] = {"keeper": "Keeper", "moth": "Dusk Moth"}
CHOSEN = "It is chosen."
NO_CARDS = "Nothing."
PLAYABLE = "It can be played."
STANCES: dict[Stance, str] = {
    "ready": "It is ready to strike.",
    "resting": "It is resting, and can strike next turn.",
    "spent": "It is spent, and can strike again next turn.",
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


def standing(creature: Creature) -> str:
    """A creature on a field."""
    card, heart = CARDS[creature.card], creature.heart
    if heart < card.heart:
        return f"{card.name}, Strength {card.strength}, Heart {heart} of {card.heart}, hurt."
    return f"{card.name}, Strength {card.strength}, Heart {heart}."


def felled(seat: Seat, count: int) -> str:
    return named(seat, "{n} of the {who}’s {all} creatures").format(n=count, all=CREATURES)


def not_yet_shown(seat: Seat) -> str:
    return named(seat, "Not yet shown by the {who}:")


def holds(seat: Seat) -> str:
    return named(seat, "The {who} holds")


def lanterns_lit(side: Side) -> str:
    one, other = "{lit} of {n} Lantern lit.", "{lit} of {n} Lanterns lit."
    return plural(side.max_lanterns, one, other, lit=side.lanterns)


def prompt(duel: Duel, chosen: Spot) -> str:
    """What to do with the card that was just chosen."""
    own, rival = duel.side(duel.turn), RIVAL[duel.turn]
    guarded = duel.side(rival).field
    ask = named(rival, "choose one of the {who}’s creatures." if guarded else "choose the {who}.")
    if chosen.zone != "hand":
        return f"{CARDS[own.field[chosen.place - 1].card].short_name} will strike: {ask}"
    card = CARDS[own.hand[chosen.place - 1]]
    mends = TRICK_TARGETS.get(card.id) == "own creature"
    return f"{card.name}: choose one of your creatures." if mends else f"{card.name}: {ask}"


def spoken_forecast(events: list[ev.Event], you: Seat) -> str:
    """What your move would do, in full. Its first event is the move itself."""
    return f"Target: {tell(events[1:], you)}"


def labels(seat: Seat, you: Seat | None) -> tuple[str, str, str]:
    """Of a side's field, hand and deck."""
    return (
        about(seat, you, "Your field", "The {who}’s field"),
        about(seat, you, "Your hand", "The {who}’s hand"),
        about(seat, you, "Your deck", "The {who}’s deck"),
    )


def read_out(duel: Duel, near: Seat, you: Seat | None) -> str:
    """The whole table, from the far side to the near one's hand."""
    turn = about(duel.turn, you, "Your turn.", "The {who}’s turn.")
    sentences = [f"Round {duel.round}.", "The duel is over." if duel.winner else turn]
    sentences.append(f"{duel.sparks_of(near)} Sparks.")
    for seat in RIVAL[near], near:
        side, (field, hand, _) = duel.side(seat), labels(seat, you)
        light = about(seat, you, "You have {n} Light.", "The {who} has {n} Light.")
        sentences += light.format(n=side.light), _holdings(side)
        sentences.append(_contents(field, _field(duel, seat)))
    return " ".join([*sentences, _contents(hand, " ".join(map(printed, duel.side(near).hand)))])


def _contents(label: str, cards: str) -> str:
    return f"{label}: {cards}" if cards else f"{label} is empty."


def _holdings(side: Side) -> str:
    one = "{n} card in hand and {deck} in the deck."
    other = "{n} cards in hand and {deck} in the deck."
    return f"{lanterns_lit(side)} {plural(len(side.hand), one, other, deck=len(side.deck))}"


def _field(duel: Duel, seat: Seat) -> str:
    field = duel.side(seat).field
    if seat != duel.turn:
        return " ".join(map(standing, field))
    return " ".join(f"{standing(each)} {STANCES[each.stance]}" for each in field)


def spoken_hand(seat: Seat, hand: tuple[str, ...]) -> str:
    """Of the far side, when it lies face up."""
    cards = ", ".join(CARDS[card].short_name for card in hand)
    return cards and named(seat, "The {who} holds {cards}.").format(cards=cards)
