"""What a drag means. It comes down to the same messages as clicks, so it can do nothing more."""

from typing import Literal

from lantern_clash.engine import Move
from lantern_clash.engine.sides import RIVAL
from lantern_clash.page.flow.messages import Message, Tap, Turn
from lantern_clash.page.model import choice
from lantern_clash.page.model.choice import Choose, Spot
from lantern_clash.page.views.table import TableView

# A card is carried to the field. A creature or an aimed trick stays put, and aims an arrow.
DragKind = Literal["carry", "aim"]
Clicks = list[Message]

START_PIXELS = 10  # Any less is a click from an unsteady hand.


def begin(view: TableView, source: Spot) -> tuple[DragKind | None, Clicks]:
    """A card that cannot be used says why, as it would to a click."""
    if not view.play.live or source.zone not in ("hand", choice.FIELDS[view.play.near]):
        return None, []
    if view.play.mover != "person":
        return None, [Tap(source)]  # Which hurries the Moth.
    if view.chosen == source:
        return "aim", []
    put_down: Clicks = [Turn.CANCEL] if view.chosen else []
    match choice.meaning(view.duel, None, source):
        case Move():
            return "carry", put_down
        case Choose():
            return "aim", [*put_down, Tap(source)]
    return None, [*put_down, Tap(source)]


def drop_card(source: Spot, *, over_field: bool) -> Clicks:
    return [Tap(source)] if over_field else []


def drop_arrow(view: TableView, source: Spot, over: Spot | None) -> Clicks:
    """Let go where it began, or on an enemy out of reach, the card stays chosen."""
    rival = RIVAL[view.play.near]
    if over and (over in choice.targets(view.duel, source) or over == Spot.of(rival, over.place)):
        return [Tap(over)]
    return [] if over == source else [Turn.CANCEL]
