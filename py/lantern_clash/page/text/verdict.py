"""How a duel ended or is about to, and how its Sparks add up."""

from lantern_clash.engine import Duel, cards
from lantern_clash.engine.sides import leader
from lantern_clash.page.model.settling import DAWN_TURNS, decider, is_settled, turns_left
from lantern_clash.page.text import plural

_WOULD_WIN = {
    ("keeper", "light"): "You would win on Light.",
    ("keeper", "creatures"): "You would win on creatures.",
    ("keeper", "tie"): "You would win on the tie.",
    ("moth", "light"): "The Moth would win on Light.",
    ("moth", "creatures"): "The Moth would win on creatures.",
}
_SETTLED_BY = {
    ("keeper", "light"): "You had more Light, {more} to {less}.",
    ("keeper", "creatures"): "Light was level, and you had more creatures, {more} to {less}.",
    ("keeper", "tie"): "Light and creatures were level, and the tie goes to the Keeper.",
    ("moth", "light"): "The Moth had more Light, {more} to {less}.",
    ("moth", "creatures"): "Light was level, and the Moth had more creatures, {more} to {less}.",
}


def heading(duel: Duel) -> str:
    return "The grove stays lit!" if duel.winner == "keeper" else "The Moth takes this round"


def cause(duel: Duel) -> str:
    if duel.ending == "light":
        won = duel.winner == "keeper"
        return "You dimmed the Moth’s last Light." if won else "The Moth dimmed your last Light."
    return "Both decks ran out." if duel.ending == "decks" else f"Round {duel.round} ended."


def why_it_ended(duel: Duel) -> str:
    return f"{cause(duel)} {_settlement(duel)}" if is_settled(duel) else cause(duel)


def sum_of_sparks(duel: Duel) -> str:
    if duel.winner == "keeper":
        one = "1 creature felled × {each} + {bonus} for the win + {light} Light left"
        other = "{n} creatures felled × {each} + {bonus} for the win + {light} Light left"
    else:
        one, other = "1 creature felled × {each}", "{n} creatures felled × {each}"
    numbers = {"each": cards.FELLING_SPARKS, "bonus": cards.WINNING_SPARKS}
    return plural(duel.moth.felled, one, other, light=duel.keeper.light, **numbers)


def warning(duel: Duel) -> str:
    """How long is left and who would win, once the duel could soon be settled."""
    fewest, most = turns_left(duel)
    if duel.winner or fewest > DAWN_TURNS:
        return ""
    if fewest < most:
        when = f"{fewest} to {most} turns left: a full hand cannot draw."
    elif not duel.keeper.deck and not duel.moth.deck:
        when = "Decks empty: last turn!"
    elif duel.round + most >= cards.LAST_ROUND + (duel.turn == "keeper"):
        when = f"Settled after round {cards.LAST_ROUND}."
    else:
        when = plural(most, "Decks low: 1 turn left.", "Decks low: {n} turns left.")
    return f"{when} {_WOULD_WIN[leader(duel.keeper, duel.moth), decider(duel)]}"


def _settlement(duel: Duel) -> str:
    sides, deciding = (duel.keeper, duel.moth), decider(duel)
    counts = [side.light if deciding == "light" else len(side.field) for side in sides]
    return _SETTLED_BY[leader(*sides), deciding].format(more=max(counts), less=min(counts))
