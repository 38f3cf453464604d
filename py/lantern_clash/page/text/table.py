"""What things on the table are called, what a choice asks for, and what a move would do."""

from lantern_clash.engine import Duel
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS, CREATURES, TRICK_TARGETS, full_name, short_name
from lantern_clash.engine.refusals import DUEL_IS_OVER
from lantern_clash.engine.sides import RIVAL, Creature, Seat, Side, Stance
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.text import about, sparks, who
from lantern_clash.page.text.narration import tell
from lantern_clash.phrases import Phrase, say

NAMES: dict[Seat, Phrase] = {"keeper": Phrase("Keeper"), "moth": Phrase("Dusk Moth")}
NO_CARDS = Phrase("Nothing.")
# Translators: Said of any card after its name, so do not give it a gender.
CHOSEN = Phrase("It is chosen.")
# Translators: Said of any card after its name, so do not give it a gender.
PLAYABLE = Phrase("It can be played.")
# Translators: Said of any creature after its name, so do not give it a gender.
STANCES: dict[Stance, Phrase] = {
    "ready": Phrase("It is ready to strike."),
    "resting": Phrase("It is resting, and can strike next turn."),
    "spent": Phrase("It is spent, and can strike again next turn."),
}


def portrait(seat: Seat, side: Side) -> str:
    if seat == "moth":
        return say("The Dusk Moth, {light} Light.", light=side.light)
    return say("The Keeper, {light} Light.", light=side.light)


def printed(card_id: str) -> str:
    """A card in the hand."""
    card = CARDS[card_id]
    if card.is_trick:
        phrase = Phrase("{card}, Grove trick, cost {cost}: {effect}.")
    else:
        phrase = Phrase("{card}, cost {cost}, Strength {strength}, Heart {heart}.")
    numbers = {"cost": card.cost, "strength": card.strength, "heart": card.heart}
    return phrase(card=full_name(card_id), effect=say(card.effect), **numbers)


def standing(creature: Creature) -> str:
    """A creature on a field."""
    card, heart = CARDS[creature.card], creature.heart
    if heart < card.heart:
        phrase = Phrase("{card}, Strength {strength}, Heart {heart} of {most}, hurt.")
    else:
        phrase = Phrase("{card}, Strength {strength}, Heart {heart}.")
    return phrase(card=full_name(card.id), strength=card.strength, heart=heart, most=card.heart)


def felled(seat: Seat, count: int) -> str:
    # Translators: How many are felled.
    return say("{count} of the {who}’s {n} creatures", count=count, who=who(seat), n=CREATURES)


def not_yet_shown(seat: Seat) -> str:
    return say("Not yet shown by the {who}:", who=who(seat))


def hand_heading(seat: Seat) -> str:
    # Translators: A heading over cards.
    return say("The {who} holds", who=who(seat))


def lanterns_lit(side: Side) -> str:
    lit, most = side.lanterns, side.max_lanterns
    return say("{lit} of {n} Lantern lit.", "{lit} of {n} Lanterns lit.", lit=lit, n=most)


def prompt(duel: Duel, chosen: Spot) -> str:
    """What to do with the card that was just chosen."""
    own, rival = duel.side(duel.turn), RIVAL[duel.turn]
    guarded = duel.side(rival).field
    if chosen.zone != "hand":
        card = short_name(own.field[chosen.place - 1].card)
        if guarded:
            return say(
                "{card} will strike: choose one of the {who}’s creatures.",
                card=card,
                who=who(rival),
            )
        return say("{card} will strike: choose the {who}.", card=card, who=who(rival))
    card = full_name(trick := own.hand[chosen.place - 1])
    if TRICK_TARGETS[trick] == "own creature":
        return say("{card}: choose one of your creatures.", card=card)
    if guarded:
        return say("{card}: choose one of the {who}’s creatures.", card=card, who=who(rival))
    return say("{card}: choose the {who}.", card=card, who=who(rival))


def spoken_forecast(events: list[ev.Event], you: Seat) -> str:
    """What your move would do, in full. Its first event is the move itself."""
    # Translators: Said of a card that can be aimed at. The sentences tell what would happen.
    return say("Target: {sentences}", sentences=tell(events[1:], you))


def labels(seat: Seat, you: Seat | None) -> tuple[str, str, str]:
    """Of a side's field, hand and deck."""
    return (
        about(seat, you, Phrase("Your field"), Phrase("The {who}’s field")),
        about(seat, you, Phrase("Your hand"), Phrase("The {who}’s hand")),
        about(seat, you, Phrase("Your deck"), Phrase("The {who}’s deck")),
    )


def read_out(duel: Duel, near: Seat, you: Seat | None) -> str:
    """The whole table, from the far side to the near one's hand."""
    turn = about(duel.turn, you, Phrase("Your turn."), Phrase("The {who}’s turn."))
    sentences = [say("Round {round}.", round=duel.round)]
    sentences += DUEL_IS_OVER() if duel.winner else turn, f"{sparks(duel.sparks_of(near))}."
    light = Phrase("You have {light} Light."), Phrase("The {who} has {light} Light.")
    no_field = Phrase("Your field is empty."), Phrase("The {who}’s field is empty.")
    no_hand = Phrase("Your hand is empty."), Phrase("The {who}’s hand is empty.")
    for seat in RIVAL[near], near:
        side, (field, hand, _) = duel.side(seat), labels(seat, you)
        sentences += about(seat, you, *light, light=side.light), _holdings(side)
        sentences.append(
            f"{field}: {_field(duel, seat)}" if side.field else about(seat, you, *no_field)
        )
    cards = " ".join(map(printed, duel.side(near).hand))
    return " ".join([*sentences, f"{hand}: {cards}" if cards else about(near, you, *no_hand)])


def _holdings(side: Side) -> str:
    piles = Phrase(
        "{n} card in hand and {deck} in the deck.", "{n} cards in hand and {deck} in the deck."
    )
    return f"{lanterns_lit(side)} {piles(n=len(side.hand), deck=len(side.deck))}"


def _field(duel: Duel, seat: Seat) -> str:
    field = duel.side(seat).field
    if seat != duel.turn:
        return " ".join(map(standing, field))
    return " ".join(f"{standing(each)} {STANCES[each.stance]()}" for each in field)
