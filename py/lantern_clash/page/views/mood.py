"""The far side's mood. It follows from what both sides can see, so it tells no secret."""

from collections.abc import Iterable
from typing import Literal

from lantern_clash.engine import Duel
from lantern_clash.engine import events as ev
from lantern_clash.engine.sides import RIVAL, Seat
from lantern_clash.page.model.banter import LOW_LIGHT

Mood = Literal["calm", "thinking", "gloating", "flinching", "fretting", "bowing", "beaten"]


def mood(duel: Duel, events: Iterable[ev.Event] = (), far: Seat = "moth") -> Mood:
    """Its lasting mood or, given the events that led to this duel, its reaction to them."""
    if duel.winner:
        return "bowing" if duel.winner == far else "beaten"
    losers = {seat for event in events if (seat := _loser(event))}
    if losers == {far}:
        return "flinching"
    if losers == {RIVAL[far]}:
        return "gloating"
    if duel.turn == far:
        return "thinking"
    return "fretting" if duel.side(far).light <= LOW_LIGHT else "calm"


def _loser(event: ev.Event) -> Seat | None:
    """The side that lost a creature or some Light."""
    match event:
        case ev.Felled(seat):
            return seat
        case ev.LightChanged(seat, change) if change < 0:
            return seat
    return None
