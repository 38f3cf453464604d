"""How each spot on the table should look and be spoken, given the duel and the player's choice."""

from typing import NamedTuple

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import Stance
from lantern_clash.page.table import choice
from lantern_clash.page.table.choice import FIELDS, Choose, Refuse, Spot
from lantern_clash.page.text import table as text


class Appearance(NamedTuple):
    label: str
    card: str = ""
    heart: int = 0
    stance: Stance | None = None
    usable: bool = False
    chosen: bool = False
    forecast: tuple[str, ...] = ()  # What a click here would do, if this is a target.

    def adding(self, sentence: str) -> "Appearance":
        return self._replace(label=f"{self.label} {sentence}")


def appearances(
    duel: Duel, chosen: Spot | None = None, *, live: bool = True
) -> dict[Spot, Appearance]:
    """Every spot. Nothing is usable unless the table is `live`."""
    idle: dict[Spot, Appearance] = {}
    for seat in "moth", "keeper":
        side = duel.side(seat)
        idle[Spot(seat)] = Appearance(text.portrait(seat, side))
        for place, creature in enumerate(side.field, 1):
            # A stance matters only on its owner's turn: all wake when the next one begins.
            stance = creature.stance if seat == duel.turn else None
            idle[Spot(FIELDS[seat], place)] = Appearance(
                text.standing(creature, stance), creature.card, creature.heart, stance
            )
    for place, card in enumerate(duel.keeper.hand, 1):
        idle[Spot("hand", place)] = Appearance(text.printed(card), card, CARDS[card].heart)
    if not live or duel.winner or duel.turn == "moth":
        return idle
    return {spot: _offered(duel, chosen, spot, each) for spot, each in idle.items()}


def _offered(duel: Duel, chosen: Spot | None, spot: Spot, idle: Appearance) -> Appearance:
    in_hand = spot.zone == "hand"
    match choice.meaning(duel, chosen, spot):
        case Choose(None):
            return idle.adding(text.CHOSEN)._replace(chosen=True)
        case Refuse(why):
            return idle.adding(why) if in_hand else idle
        case Move() as move if not in_hand:
            _, events = duel.apply(move)
            target = idle.adding(text.spoken_forecast(events))
            return target._replace(usable=True, forecast=text.forecast(events))
    usable = idle._replace(usable=True)
    return usable.adding(text.PLAYABLE) if in_hand else usable
