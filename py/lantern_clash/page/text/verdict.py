"""How a duel ended or is about to, and how its Sparks add up."""

from lantern_clash.engine import Duel, cards
from lantern_clash.engine.sides import Seat, leader
from lantern_clash.page.model.settling import (
    DAWN_TURNS,
    decider,
    is_settled,
    turns_left,
    turns_to_the_last_round,
)
from lantern_clash.page.text import about, plural

_WOULD_WIN = {
    "light": ("You would win on Light.", "The {who} would win on Light."),
    "creatures": ("You would win on creatures.", "The {who} would win on creatures."),
    "tie": ("You would win on the tie.", "The {who} would win on the tie."),
}
_SETTLED_BY = {
    "light": (
        "You had more Light, {more} to {less}.",
        "The {who} had more Light, {more} to {less}.",
    ),
    "creatures": (
        "Light was level, and you had more creatures, {more} to {less}.",
        "Light was level, and the {who} had more creatures, {more} to {less}.",
    ),
    "tie": ("Light and creatures were level, and the tie goes to the Keeper.",) * 2,
}


def heading(duel: Duel) -> str:
    return "The grove stays lit!" if duel.winner == "keeper" else "The Moth takes this round"


def cause(duel: Duel) -> str:
    if duel.ending == "light":
        won = duel.winner == "keeper"
        return "You dimmed the Moth’s last Light." if won else "The Moth dimmed your last Light."
    return "Both decks ran out." if duel.ending == "decks" else f"Round {duel.round} ended."


def why_it_ended(duel: Duel) -> str:
    return f"{cause(duel)} {settlement(duel, 'keeper')}".strip()


def sum_of_sparks(duel: Duel) -> str:
    if duel.winner == "keeper":
        one = "1 creature felled × {each} + {bonus} for the win + {light} Light left"
        other = "{n} creatures felled × {each} + {bonus} for the win + {light} Light left"
    else:
        one, other = "1 creature felled × {each}", "{n} creatures felled × {each}"
    numbers = {"each": cards.FELLING_SPARKS, "bonus": cards.WINNING_SPARKS}
    return plural(duel.moth.felled, one, other, light=duel.keeper.light, **numbers)


def warning(duel: Duel, you: Seat | None = "keeper") -> str:
    """How long is left and who would win, once the duel could soon be settled."""
    near = you or "keeper"
    fewest, most = turns_left(duel, near)
    if duel.winner or fewest > DAWN_TURNS:
        return ""
    if fewest < most:
        when = f"{fewest} to {most} turns left: a full hand cannot draw."
    elif not duel.keeper.deck and not duel.moth.deck:
        when = "Decks empty: last turn!"
    elif most == turns_to_the_last_round(duel, near):
        when = f"Settled after round {cards.LAST_ROUND}."
    else:
        when = plural(most, "Decks low: 1 turn left.", "Decks low: {n} turns left.")
    return f"{when} {about(leader(duel.keeper, duel.moth), you, *_WOULD_WIN[decider(duel)])}"


def settlement(duel: Duel, you: Seat | None) -> str:
    if not is_settled(duel):
        return ""
    sides, deciding = (duel.keeper, duel.moth), decider(duel)
    counts = [side.light if deciding == "light" else len(side.field) for side in sides]
    sentence = about(leader(*sides), you, *_SETTLED_BY[deciding])
    return sentence.format(more=max(counts), less=min(counts))
