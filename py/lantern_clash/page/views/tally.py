"""Who wins a settled duel, as a picture. The last turns, the count and the ending all show it."""

from lantern_clash.engine import Duel
from lantern_clash.engine.sides import RIVAL, Seat, Side, leader
from lantern_clash.page.model.settling import decider, turns_left

_FACES: dict[Seat, str] = {
    "moth": '<i class="rival"><i class="art-moth-heads"><i class="art-moth-faces"></i></i></i>',
    "keeper": '<i class="rival art-keeper"></i>',
}
_CROWN = '<i class="leading"><i class="art-crown"></i></i>'


def tally_html(duel: Duel, near: Seat = "keeper", *, one_by_one: bool = False) -> str:
    """Far above near, as at the table: Light and, only if that is level, creatures.

    `one_by_one` lays out a mark for each thing that is counted, beside its number.
    """
    deciding, sides = decider(duel), (duel.side(RIVAL[near]), duel.side(near))
    measures = [_measure("light", [_light(side) for side in sides], one_by_one)]
    if deciding != "light":
        measures.append(_measure("paw", [_creatures(side) for side in sides], one_by_one))
    leading = "near" if leader(duel.keeper, duel.moth) == near else "far"
    parts = "".join([_FACES[RIVAL[near]], _FACES[near], _CROWN, *measures])
    return f'<div class="tally" data-leader="{leading}" data-decider="{deciding}">{parts}</div>'


def turns_figure(duel: Duel, near: Seat = "keeper") -> str:
    """For the hourglass. A full hand cannot draw, so there may be more turns than the fewest."""
    fewest, most = turns_left(duel, near)
    return f"{fewest}+" if fewest < most else str(fewest)


def _light(side: Side) -> list[str]:
    return ["light"] * side.light


def _creatures(side: Side) -> list[str]:
    return [creature.card for creature in side.field]


def _measure(badge: str, rows: list[list[str]], one_by_one: bool) -> str:
    """The badge and each thing in a row are the names of pictures."""
    html = ""
    for row in rows:
        html += f'<b class="art-{badge}">{len(row)}</b>'
        if one_by_one:
            marks = "".join(f'<i class="art-{picture}"></i>' for picture in row)
            html += f'<span class="one-by-one">{marks}</span>'
    is_level = len(rows[0]) == len(rows[1])
    return f'<div class="measure"{" data-level" if is_level else ""}>{html}</div>'
