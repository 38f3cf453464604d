"""A friend's duel in words. The friend is "the Keeper", and never "you"."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from lantern_clash.engine import Duel, Record
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import Seat
from lantern_clash.page.text import narration, plural, table
from lantern_clash.page.text.reasons import Voice

ZONES: dict[Voice, dict[str, str]] = {
    "own": {"keeper-field": "Your field", "hand": "Your hand"},
    "friend": {"keeper-field": "The Keeper’s field", "hand": "The Keeper’s hand"},
}
PILES: dict[Voice, tuple[str, str]] = {
    "own": ("Your deck:", "Your hand:"),
    "friend": ("The Keeper’s deck:", "The Keeper’s hand:"),
}


@lru_cache(maxsize=1)  # A review asks for it at every step.
def story(record: Record, voice: Voice) -> Sequence[tuple[Seat, str]]:
    """A line for the deal and one for each move, with the side whose turn it tells of."""
    if voice == "own":
        return narration.story(record)
    duel = Duel.deal(record.seed)
    hand = ", ".join(map(_name, duel.keeper.hand))
    lines = [(duel.turn, f"Round 1: the Keeper begins, and holds {hand}.")]
    for move in record.moves:
        duel, events = duel.apply(move)
        lines.append((duel.turn, _tell(events)))
    return lines


def read_out(duel: Duel, voice: Voice) -> str:
    """The whole table."""
    if voice == "own":
        return table.read_out(duel)
    keeper, moth = duel.keeper, duel.moth
    fields = [
        " ".join(table.standing(each, None) for each in side.field) for side in (moth, keeper)
    ]
    hand = " ".join(map(table.printed, keeper.hand))
    sentences = [
        f"Round {duel.round}.",
        f"The Moth has {moth.light} Light.",
        f"Its field: {fields[0]}" if moth.field else "Its field is empty.",
        f"The Keeper has {keeper.light} Light.",
        table.lanterns_lit(keeper),
        f"The Keeper’s field: {fields[1]}" if keeper.field else "The Keeper’s field is empty.",
        f"The Keeper’s hand: {hand}" if hand else "The Keeper’s hand is empty.",
    ]
    return " ".join(sentences)


def _tell(events: Iterable[ev.Event]) -> str:
    return " ".join(filter(None, map(_sentence, events)))


def _name(card: str) -> str:
    return CARDS[card].short_name


def _sentence(event: ev.Event) -> str:
    match event:
        case ev.TurnBegan("keeper", round, lanterns):
            one = "Round {round}: the Keeper’s turn, with 1 Lantern."
            other = "Round {round}: the Keeper’s turn, with {n} Lanterns."
            return plural(lanterns, one, other, round=round)
        case ev.Drew("keeper", card, kept=True):
            return f"The Keeper draws {_name(card)}."
        case ev.Drew("keeper", card):
            return f"The Keeper’s hand is full, so {_name(card)} returns to the grove."
        case ev.Played("keeper", card):
            return f"The Keeper plays {CARDS[card].name}."
        case ev.Struck("keeper", card, target_card=""):
            return f"The Keeper’s {_name(card)} strikes the Moth’s Light."
        case ev.Struck("keeper", card, target_card=target):
            return f"The Keeper’s {_name(card)} strikes the Moth’s {_name(target)}."
        case ev.Struck(card=card, target_card=""):
            return f"The Moth’s {_name(card)} strikes the Keeper’s Light."
        case ev.Struck(card=card, target_card=target):
            return f"The Moth’s {_name(card)} strikes the Keeper’s {_name(target)}."
        case ev.HeartChanged("keeper", card, heart=heart) if heart:
            return f"The Keeper’s {_name(card)} has {heart} Heart."
        case ev.Felled("keeper", card):
            return f"The Keeper’s {_name(card)} is felled."
        case ev.LightChanged("keeper", light=light):
            return f"The Keeper has {light} Light."
        case ev.Ended("keeper"):
            return "The Keeper wins the duel."
    return narration.tell([event])  # It speaks of the Moth alone.
