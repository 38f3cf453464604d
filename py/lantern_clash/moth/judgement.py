"""What a line is worth: exactly where the duel's end is in sight, by the network elsewhere."""

from lantern_clash.engine.cards import FIELD_LIMIT, HAND_LIMIT
from lantern_clash.moth.lines import Line, Position
from lantern_clash.moth.network import Network

WON = 100_000
"""Higher than any score that the network can give."""

FORESIGHT = 3_000
"""The most lines that one endgame search may list."""


def scores(network: Network, position: Position, lines: list[Line]) -> list[int]:
    if position.is_last_turn:
        guesses = [_settled(position, line) for line in lines]
    else:
        guesses = network.scores(position, lines)
    # A line that dims the enemy beats every other, and the shortest such line is best.
    return [
        guess if line.enemy_light else 2 * WON - len(line.steps)
        for guess, line in zip(guesses, lines, strict=True)
    ]


def scores_with_foresight(network: Network, position: Position, lines: list[Line]) -> list[int]:
    """As `scores`, but the likeliest line that is sure to win in a later turn scores `WON`."""
    found = scores(network, position, lines)
    if max(found) < WON and _nothing_is_hidden(position):
        score_of = dict(zip(lines, found, strict=True))
        likeliest = sorted(lines, key=lambda line: score_of[line])
        # Of equal scores, the last listed comes first. `reverse=True` would change that order,
        # and with it the moves of released tempers.
        likeliest.reverse()
        if sure := _first_sure_win(position, likeliest):
            found[lines.index(sure)] = WON
    return found


def wins_now(position: Position, line: Line) -> bool:
    return not line.enemy_light or (position.is_last_turn and _settled(position, line) > 0)


def _nothing_is_hidden(position: Position) -> bool:
    """Whether counting cards tells both what the enemy will hold and what will be drawn."""
    unseen = len(position.enemy_hand) + len(position.enemy_deck)
    return len(position.deck) <= 1 and len(position.enemy_deck) <= 1 and unseen <= HAND_LIMIT


def _first_sure_win(position: Position, lines: list[Line]) -> Line | None:
    budget = FORESIGHT

    def wins(position: Position, line: Line) -> bool:
        nonlocal budget
        if not line.enemy_light or position.is_last_turn:
            return wins_now(position, line)
        if budget <= 0:
            raise _OverBudget
        position = position.after(line)
        replies = position.lines()
        budget -= len(replies)
        # Replies with the most steps are listed last, and are the likeliest to refute a line.
        return not any(wins(position, reply) for reply in reversed(replies))

    try:
        return next((line for line in lines if wins(position, line)), None)
    except _OverBudget:
        return None


class _OverBudget(Exception):
    pass


def _settled(position: Position, line: Line) -> int:
    """The result of settling, plus the margin, so that a decided duel is still played well."""
    # One Light outweighs any difference in creatures.
    lead = (line.light - line.enemy_light) * (FIELD_LIMIT + 1) + len(line.field) - len(line.foes)
    won = lead > 0 or (lead == 0 and position.seat == "keeper")
    return lead + (WON if won else -WON)
