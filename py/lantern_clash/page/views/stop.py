"""What a stop adds to the table: its task, the cards that lie face up, and how it ended."""

from typing import NamedTuple

from lantern_clash.engine import Duel
from lantern_clash.page.flow.state import AtStop, State
from lantern_clash.page.model import walking
from lantern_clash.page.model.progress import Progress
from lantern_clash.page.text import path as text
from lantern_clash.page.views import card_markup
from lantern_clash.path import reading, solving
from lantern_clash.path.stops import Medal, Stop
from lantern_clash.phrases import say


class Draws(NamedTuple):
    """The cards that lie face up on each deck."""

    moths: tuple[str, ...] = ()
    own: tuple[str, ...] = ()


FRAMES = card_markup.FRAMES["moth"], card_markup.FRAMES["keeper"]
"""For each of those piles, the class of its cards."""


def draws(stop: Stop, duel: Duel) -> Draws:
    return Draws() if stop.temper else Draws(stop.draws(duel, "moth"), stop.draws(duel, "keeper"))


def notice(at: AtStop) -> str:
    """Before the first move, the task. After a miss, what went wrong."""
    stop, play = at.stop, at.play
    if at.watching:
        return text.NOW_YOU(idea=say(stop.idea)) if play.over else ""
    if not play.moves:
        return text.task(stop, reading.glade_of(stop))
    if not at.missed:
        return ""
    missed, slip = text.missed(stop, play), solving.solver(stop).slip(play.moves)
    return f"{missed} {text.slip(*slip)}" if slip else missed


def mode(state: State, at: AtStop) -> str:
    """The table's `data-stop`."""
    if at.watching:
        return "watching"
    if at.passed:
        return "passed"
    if at.missed and not state.guard:
        return "missed"
    return "stuck" if state.table.stuck else "playing"


def medals(at: AtStop, progress: Progress) -> dict[Medal, str]:
    """Those that the stop gives, each "won" by this attempt, "kept" from another, or "open"."""
    won, held = at.stop.medals(at.play.duel), walking.medals(progress, at.stop)
    return {it: "won" if it in won else "kept" if held[it] else "open" for it in held}
