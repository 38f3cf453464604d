"""Keeps a press that was meant for the screen before from ending a turn or lifting the curtain."""

from lantern_clash.page.flow.state import Guard, State


def follow(before: State, after: State) -> State:
    """Raise the guard when a turn comes before the player, and lower it once they take part."""
    turn = turn_on_show(after)
    if turn != turn_on_show(before):
        is_handed_over = before.persons_turn and after.persons_turn and after.match is not None
        guard = Guard(
            before.bots_turn, is_handed_over or (before.bots_turn and before.table.hurried)
        )
        return after._replace(guard=guard if turn else None)
    if after.guard and (after.table.chosen or after.play != before.play):
        return after._replace(guard=None)
    return after


def turn_on_show(state: State) -> object:
    """A dead end at a stop counts as one too, since Try again takes End Turn's place."""
    play, at = state.duel_or_stop, state.at_stop
    if state.dialogs:
        return None
    if at and (at.missed or state.table.stuck):
        return at.stop.id, 0
    if state.curtained:
        return "curtain", state.held.turn_id
    if not play or play.mover != "person":
        return None
    return play.stop.id if play.stop else state.held.id, play.duel.round, play.duel.turn
