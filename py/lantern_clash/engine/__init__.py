"""The rules. Read in this order: cards, moves, sides, turn, duel, view, records."""

from lantern_clash.engine.cards import CARDS, DECK, Card
from lantern_clash.engine.duel import Duel
from lantern_clash.engine.moves import IllegalMove, MalformedMove, Move
from lantern_clash.engine.records import BadRecord, Record
from lantern_clash.engine.view import View

__all__ = [
    "CARDS",
    "DECK",
    "BadRecord",
    "Card",
    "Duel",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Record",
    "View",
]
