"""Simple bots to measure against. A bot is a function from a view to a move."""

from zlib import crc32

from lantern_clash.engine import Move, View, turn
from lantern_clash.engine.dice import Dice
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import Side


def greedy(view: View) -> Move:
    """The single move that leaves the highest worth; `end` when every move would lower it."""
    return _best_move(view, light=2, card=3, body=2)


def hasty(view: View) -> Move:
    """Greedy for Light: it empties its hand and races."""
    return _best_move(view, light=6, card=0, body=2)


def wary(view: View) -> Move:
    """Greedy for the field: it hoards cards and trades creatures with care."""
    return _best_move(view, light=1, card=6, body=3)


def aimless(view: View) -> Move:
    """Any play or strike at random, until there is none."""
    moves = [move for move in view.legal_moves() if move != END]
    if not moves:
        return END
    return moves[Dice(crc32(repr(view).encode())).below(len(moves))]


def _best_move(view: View, light: int, card: int, body: int) -> Move:
    def worth(side: Side) -> int:
        field = sum(2 + creature.strength + creature.heart for creature in side.field)
        return light * side.light + card * len(side.hand) + body * field

    def outcome(move: Move) -> tuple[bool, int]:
        own, enemy = view.own, view.enemy
        if move != END:
            own, enemy = turn.act(view.seat, own, enemy, move, [])
        return not enemy.light, worth(own) - worth(enemy)

    # The first of equals is taken, and `end` is listed last.
    return max(view.legal_moves(), key=outcome)
