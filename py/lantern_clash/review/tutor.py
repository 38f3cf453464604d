"""Two quick opinions of a line: midnight's, and a plain count of what is on the table."""

from functools import cache

from lantern_clash.engine import Move, View
from lantern_clash.moth import RELEASED, TEMPERS, judgement, network
from lantern_clash.moth.fights import HEART, STRENGTH, Field
from lantern_clash.moth.lines import Line, Position
from lantern_clash.review.deeds import view_after

TUTOR = RELEASED[TEMPERS["midnight"]]


def scores(position: Position, lines: list[Line]) -> list[int]:
    """Midnight's scores, without its search of the endgame."""
    return judgement.scores(network.load(TUTOR.generation), position, lines)


def worth(line: Line) -> int:
    """Light, cards in hand and creatures, weighed as the greedy baseline weighs them."""
    lights = line.light - line.enemy_light
    return 2 * lights + 3 * len(line.hand) + _bulk(line.field) - _bulk(line.foes)


def obvious_line(position: Position) -> Line:
    """What a player who looks no further than this turn would do."""
    return max(position.lines(), key=lambda line: (not line.enemy_light, worth(line)))


def line_of(view: View, moves: tuple[Move, ...]) -> Line:
    """How some moves leave the table."""
    return Position.seen_in(view_after(view, moves)).standing_pat()


@cache
def _bulk(field: Field) -> int:
    return 2 * sum(2 + STRENGTH[kind] + HEART[kind] for kind in field)
