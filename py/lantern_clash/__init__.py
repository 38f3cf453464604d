"""Lantern Clash: the rules and the Dusk Moth, with nothing but the standard library."""

from lantern_clash.engine import (
    CARDS,
    DECK,
    BadRecord,
    Card,
    Duel,
    IllegalMove,
    MalformedMove,
    Move,
    Record,
    View,
)
from lantern_clash.moth import TEMPERS, choose_move

__all__ = [
    "CARDS",
    "DECK",
    "TEMPERS",
    "BadRecord",
    "Card",
    "Duel",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Record",
    "View",
    "choose_move",
]
