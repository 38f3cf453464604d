"""Keeps a press that was meant for the screen before from ending the player's turn."""

from lantern_clash.page.flow.state import Guard, State


def follow(before: State, after: State) -> State:
    """Raise the guard when a turn comes before the player, and lower it once they take part."""
    turn = turn_on_show(after)
    if turn != turn_on_show(before):
        guard = Guard(before.bots_turn, hurried=before.bots_turn and before.table.hurried)
        return after._replace(guard=guard if turn else None)
    if after.guard and (after.table.chosen or after.held.record != before.held.record):
        return after._replace(guard=None)
    return after


def turn_on_show(state: State) -> tuple[int, int] | None:
    if state.at_table and state.persons_turn and not state.dialogs:
        return state.held.id, state.held.play.duel.round
    return None
