"""How each spot on the table should look and be spoken, given the duel and the player's choice."""

from typing import NamedTuple

from lantern_clash.engine import Duel, Move
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import Creature, Stance
from lantern_clash.page.model import choice
from lantern_clash.page.model.choice import Choose, Illegal, Spot
from lantern_clash.page.model.play import Play
from lantern_clash.page.text import table as text


class Forecast(NamedTuple):
    left: int  # A creature's Heart, or a portrait's Light, after the move.
    striker: Creature | None = None  # As striking this target would leave it.


class Appearance(NamedTuple):
    name: str  # With its numbers: all that its picture shows.
    card: str = ""
    heart: int = 0
    stance: Stance | None = None
    note: str = ""  # What its picture leaves unsaid.
    usable: bool = False
    chosen: bool = False
    forecast: Forecast | None = None  # Of a target, or of the creature that is aimed at it.

    @property
    def label(self) -> str:
        return f"{self.name} {self.note}".strip()

    @property
    def is_target(self) -> bool:
        return bool(self.forecast) and not self.chosen

    def adding(self, sentence: str) -> "Appearance":
        return self._replace(note=f"{self.note} {sentence}".strip())


def appearances(play: Play, chosen: Spot | None = None) -> dict[Spot, Appearance]:
    """Every spot. Nothing is usable unless a person is to move."""
    duel, idle = play.duel, dict[Spot, Appearance]()
    for seat in "moth", "keeper":
        side = duel.side(seat)
        idle[Spot(seat)] = Appearance(text.portrait(seat, side))
        for place, creature in enumerate(side.field, 1):
            # A stance matters only on its owner's turn: all wake when the next one begins.
            stance = creature.stance if seat == duel.turn else None
            note = text.STANCES[stance]() if stance else ""
            idle[Spot.of(seat, place)] = Appearance(
                text.standing(creature), creature.card, creature.heart, stance, note
            )
    for place, card in enumerate(duel.side(play.near).hand, 1):
        idle[Spot("hand", place)] = Appearance(text.printed(card), card, CARDS[card].heart)
    if play.mover != "person":
        return idle
    offered = {spot: _offered(duel, chosen, spot, each) for spot, each in idle.items()}
    return _with_strikers_fate(offered, chosen) if chosen else offered


def _offered(duel: Duel, chosen: Spot | None, spot: Spot, idle: Appearance) -> Appearance:
    in_hand = spot.zone == "hand"
    match choice.meaning(duel, chosen, spot):
        case Choose(None):
            return idle.adding(text.CHOSEN())._replace(chosen=True)
        case Illegal(why):
            return idle.adding(why) if in_hand else idle
        case Move() as move if not in_hand:
            _, events = duel.apply(move)
            target = idle.adding(text.spoken_forecast(events, duel.turn))
            return target._replace(usable=True, forecast=_forecast(events))
    usable = idle._replace(usable=True)
    return usable.adding(text.PLAYABLE()) if in_hand else usable


def _forecast(events: list[ev.Event]) -> Forecast | None:
    match [event for event in events if isinstance(event, ev.HeartChanged | ev.LightChanged)]:
        case [ev.LightChanged(light=left) | ev.HeartChanged(heart=left)]:
            return Forecast(left)
        case [ev.HeartChanged(heart=left), ev.HeartChanged(card=card, heart=heart)]:
            return Forecast(left, Creature(card, heart, "spent"))
    return None


def _with_strikers_fate(shown: dict[Spot, Appearance], chosen: Spot) -> dict[Spot, Appearance]:
    """If every target would leave it the same, the striker shows that, and they need not."""
    forecasts = {spot: each.forecast for spot, each in shown.items() if each.forecast}
    fates = {forecast.striker for forecast in forecasts.values()}
    if len(fates) != 1 or not (striker := fates.pop()):
        return shown
    own = {spot: Forecast(forecast.left) for spot, forecast in forecasts.items()}
    own[chosen] = Forecast(striker.heart)
    return shown | {spot: shown[spot]._replace(forecast=each) for spot, each in own.items()}
