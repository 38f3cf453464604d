"""When the Moth speaks. It goes by events alone, which show no hidden card."""

from collections.abc import Iterator, Mapping

from lantern_clash.engine import Duel
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import FIELD_LIMIT, TRICK_TARGETS

GREETING = "greeting"
LOW_LIGHT = 4

_QUIET_ROUNDS = 2
# For these it waits only until the next round.
_GREAT_MOMENTS = {"own dragon felled", "your dragon felled", "own light low", "your light low"}


def occasion(events: list[ev.Event], after: Duel, said: Mapping[str, int]) -> str:
    """What it remarks on now, if anything. `said` holds the round of each earlier remark."""
    rounds_of_quiet = after.round - max(said.values(), default=-_QUIET_ROUNDS)
    for each in _occasions(events, after):
        wait = 1 if each in _GREAT_MOMENTS else _QUIET_ROUNDS
        if each not in said and rounds_of_quiet >= wait and not after.winner:
            return each
    return ""


def _occasions(events: list[ev.Event], after: Duel) -> Iterator[str]:
    """All that is true of a move, the most striking first."""
    felled = {event.seat: event.card for event in events if isinstance(event, ev.Felled)}
    if felled.get("moth") == "verdi":
        yield "own dragon felled"
    if felled.get("keeper") == "verdi":
        yield "your dragon felled"
    if len(felled) == 2:
        yield "both felled"
    elif "keeper" in felled:
        yield "yours felled"
    elif "moth" in felled:
        yield "own felled" if after.moth.field else "own field empty"
    match events:
        case [_, ev.LightChanged("moth", change, light), *_] if change < 0:
            yield "own light low" if light <= LOW_LIGHT else "own light dimmed"
        case [_, ev.LightChanged("keeper", change, light), *_] if change < 0:
            yield "your light low" if light <= LOW_LIGHT else "your light dimmed"
        case [ev.Played("keeper"), ev.LightChanged(change=change)] if change > 0:
            yield "your lighting"
        case [ev.Played("keeper"), ev.HeartChanged(change=change)] if change > 0:
            yield "your mending"
        case [ev.Played("keeper", card), *_] if TRICK_TARGETS.get(card) == "enemy":
            yield "your thorn"
        case [ev.Played(seat, "verdi")]:
            yield "your dragon" if seat == "keeper" else "own dragon"
        case [ev.Played("keeper")] if len(after.keeper.field) == FIELD_LIMIT:
            yield "your field full"
        case [ev.TurnBegan(), *_] if not after.keeper.deck and not after.moth.deck:
            yield "last turn"
