"""A match between two people. Both may be looking, so nobody is "you"."""

from lantern_clash.engine import Duel
from lantern_clash.engine.cards import short_name
from lantern_clash.engine.sides import RIVAL, Seat
from lantern_clash.page.model.match import Match
from lantern_clash.page.text import listed, verdict
from lantern_clash.phrases import Phrase, say

TAG = Phrase("Two players")

# Translators: {player} and {other} are the creatures that two players have picked as badges.
_SEATS: dict[Seat, Phrase] = {
    "keeper": Phrase("Duel {number} of 2. {player} is the Keeper."),
    "moth": Phrase("Duel {number} of 2. {player} is the Moth."),
}


def curtain(match: Match, seat: Seat) -> tuple[str, str, str]:
    """Its heading and its two lines."""
    player, other = short_name(match.badge(seat)), short_name(match.badge(RIVAL[seat]))
    plays = _SEATS[seat](number=match.number, player=player)
    plea = say("Pass the game to {player}. No peeking, {other}!", player=player, other=other)
    return say("{player}’s turn", player=player), plays, plea


def your_turn(match: Match, seat: Seat) -> str:
    return say("Your turn, {player}!", player=short_name(match.badge(seat)))


def cause(match: Match, duel: Duel) -> str:
    if not (duel.winner and duel.ending == "light"):
        return verdict.cause(duel)
    winner, loser = (
        short_name(match.badge(duel.winner)),
        short_name(match.badge(RIVAL[duel.winner])),
    )
    return say("{player} dimmed {other}’s last Light.", player=winner, other=loser)


def why_it_ended(match: Match, duel: Duel) -> str:
    return f"{cause(match, duel)} {verdict.settlement(duel, you=None)}".strip()


def heading(match: Match, duel: Duel) -> str:
    winner, *sharing = map(short_name, match.leaders(duel))
    if not match.first:
        return say("{player} wins the first duel", player=winner)
    return (
        say("The match is shared!") if sharing else say("{player} wins the match!", player=winner)
    )


def note(match: Match, duel: Duel) -> str:
    """What comes next, or what decided it."""
    if not match.first:
        player = short_name(match.badge("moth"))
        return say("One more duel, and this time {player} goes first.", player=player)
    behind, ahead = sorted(match.standings(duel).values())
    if ahead.wins > behind.wins:
        return say("Two duels to none.")
    if ahead == behind:
        return say("One duel each, and the same Sparks.")
    return say("One duel each, so the Sparks decide.")


def position(match: Match, duel: Duel) -> str:
    """For the list of unfinished duels."""
    players = listed([short_name(badge) for badge in match.badges])
    if duel.winner:
        return say("{players}: one duel to go", players=players)
    where = Phrase("{players}: duel {number} of 2, round {round}")
    return where(players=players, number=match.number, round=duel.round)
