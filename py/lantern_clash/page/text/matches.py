"""A match between two people. Both may be looking, so nobody is "you"."""

from lantern_clash.engine import Duel
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import RIVAL, Seat
from lantern_clash.page.model.match import Match
from lantern_clash.page.text import verdict

TAG = "Two players"
NUMBER = "{number}/2"

_SEATS: dict[Seat, str] = {
    "keeper": "Duel {number} of 2. {player} is the Keeper.",
    "moth": "Duel {number} of 2. {player} is the Moth.",
}


def name(badge: str) -> str:
    return CARDS[badge].short_name


def curtain(match: Match, seat: Seat) -> tuple[str, str, str]:
    """Its heading and its two lines."""
    player, other = name(match.badge(seat)), name(match.badge(RIVAL[seat]))
    plays = _SEATS[seat].format(number=match.number, player=player)
    return f"{player}’s turn", plays, f"Pass the game to {player}. No peeking, {other}!"


def your_turn(match: Match, seat: Seat) -> str:
    return f"Your turn, {name(match.badge(seat))}!"


def cause(match: Match, duel: Duel) -> str:
    if not (duel.winner and duel.ending == "light"):
        return verdict.cause(duel)
    winner, loser = name(match.badge(duel.winner)), name(match.badge(RIVAL[duel.winner]))
    return f"{winner} dimmed {loser}’s last Light."


def why_it_ended(match: Match, duel: Duel) -> str:
    return f"{cause(match, duel)} {verdict.settlement(duel, you=None)}".strip()


def heading(match: Match, duel: Duel) -> str:
    winner, *sharing = map(name, match.leaders(duel))
    if not match.first:
        return f"{winner} wins the first duel"
    return "The match is shared!" if sharing else f"{winner} wins the match!"


def note(match: Match, duel: Duel) -> str:
    """What comes next, or what decided it."""
    if not match.first:
        return f"One more duel, and this time {name(match.badge('moth'))} goes first."
    behind, ahead = sorted(match.standings(duel).values())
    if ahead.wins > behind.wins:
        return "Two duels to none."
    if ahead == behind:
        return "One duel each, and the same Sparks."
    return "One duel each, so the Sparks decide."


def position(match: Match, duel: Duel) -> str:
    """For the list of unfinished duels."""
    one, other = map(name, match.badges)
    if duel.winner:
        return f"{one} and {other}: one duel to go"
    return f"{one} and {other}: duel {match.number} of 2, round {duel.round}"
