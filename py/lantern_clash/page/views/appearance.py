"""How each spot on the table should look and be spoken, given the duel and the player's choice."""

from typing import NamedTuple

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import Stance
from lantern_clash.page.model import choice
from lantern_clash.page.model.choice import Choose, Illegal, Spot
from lantern_clash.page.model.play import Play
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


def appearances(play: Play, chosen: Spot | None = None) -> dict[Spot, Appearance]:
    """Every spot. Nothing is usable unless a person is to move."""
    duel, idle = play.duel, dict[Spot, Appearance]()
    for seat in "moth", "keeper":
        side = duel.side(seat)
        idle[Spot(seat)] = Appearance(text.portrait(seat, side))
        for place, creature in enumerate(side.field, 1):
            # A stance matters only on its owner's turn: all wake when the next one begins.
            stance = creature.stance if seat == duel.turn else None
            idle[Spot.of(seat, place)] = Appearance(
                text.standing(creature, stance), creature.card, creature.heart, stance
            )
    for place, card in enumerate(duel.side(play.near).hand, 1):
        idle[Spot("hand", place)] = Appearance(text.printed(card), card, CARDS[card].heart)
    if play.mover != "person":
        return idle
    return {spot: _offered(duel, chosen, spot, each) for spot, each in idle.items()}


def _offered(duel: Duel, chosen: Spot | None, spot: Spot, idle: Appearance) -> Appearance:
    in_hand = spot.zone == "hand"
    match choice.meaning(duel, chosen, spot):
        case Choose(None):
            return idle.adding(text.CHOSEN)._replace(chosen=True)
        case Illegal(why):
            return idle.adding(why) if in_hand else idle
        case Move() as move if not in_hand:
            _, events = duel.apply(move)
            target = idle.adding(text.spoken_forecast(events, duel.turn))
            return target._replace(usable=True, forecast=text.forecast(events))
    usable = idle._replace(usable=True)
    return usable.adding(text.PLAYABLE) if in_hand else usable
