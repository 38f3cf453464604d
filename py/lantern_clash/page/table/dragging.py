"""What a drag means. It comes down to the same actions as clicks, so it can do nothing more."""

from typing import Literal

from lantern_clash.engine import Move
from lantern_clash.page.flow.table_view import TableView
from lantern_clash.page.table import choice
from lantern_clash.page.table.choice import Choose, Spot

# A card is carried to the field. A creature or an aimed trick stays put, and aims an arrow.
DragKind = Literal["carry", "aim"]
Clicks = list[tuple[str, *tuple[object, ...]]]

START_PIXELS = 10  # Any less is a click from an unsteady hand.


def begin(view: TableView, source: Spot) -> tuple[DragKind | None, Clicks]:
    """A card that cannot be used says why, as it would to a click."""
    if not view.live or source.zone not in ("hand", "keeper-field"):
        return None, []
    if view.chosen == source:
        return "aim", []
    put_down: Clicks = [("cancel",)] if view.chosen else []
    match choice.meaning(view.duel, None, source):
        case Move():
            return "carry", put_down
        case Choose():
            return "aim", [*put_down, ("tap", source)]
    return None, [*put_down, ("tap", source)]


def drop_card(source: Spot, *, over_field: bool) -> Clicks:
    return [("tap", source)] if over_field else []


def drop_arrow(view: TableView, source: Spot, over: Spot | None) -> Clicks:
    """Let go where it began, or on an enemy out of reach, the card stays chosen."""
    if over in choice.targets(view.duel, source):
        return [("tap", over)]
    if over and over.zone in ("moth", "moth-field"):
        return [("tap", over)]  # Which is refused, with the reason.
    return [] if over == source else [("cancel",)]
