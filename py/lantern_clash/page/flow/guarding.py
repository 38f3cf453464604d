"""Keeps a press that was meant for the screen before from ending the Keeper's turn."""

from lantern_clash.page.flow.actions import Actions, Signal, keepers_turn, moths_turn
from lantern_clash.page.flow.effects import Timer
from lantern_clash.page.flow.state import Guard, State

# Longer than the gap between impatient presses, and shorter than it takes to read a new hand.
_SECONDS = 0.8
_SECONDS_AFTER_HURRYING = 1.5


def follow(before: State, after: State) -> State:
    """Raise the guard when a turn comes before the player, and lower it once they take part."""
    turn = _turn_on_show(after)
    if turn != _turn_on_show(before):
        after_moth = moths_turn(before)
        guard = Guard(after_moth, hurried=after_moth and before.table.hurried)
        return after._replace(guard=guard if turn else None)
    if after.guard and (after.table.chosen or after.held.record != before.held.record):
        return after._replace(guard=None)
    return after


def prolong(state: State) -> State:
    assert state.guard
    return state._replace(guard=state.guard._replace(presses=state.guard.presses + 1))


def timer(state: State) -> Timer | None:
    if not state.guard:
        return None
    seconds = _SECONDS_AFTER_HURRYING if state.guard.hurried else _SECONDS
    return Timer(seconds, "lower-guard", (_turn_on_show(state), state.guard))


def _turn_on_show(state: State) -> tuple[int, int] | None:
    if keepers_turn(state) and not state.dialogs:
        return state.held.id, state.held.duel.round
    return None


ACTIONS: Actions = {"lower-guard": Signal(lambda state: state._replace(guard=None))}
