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
from lantern_clash.page.text import about
from lantern_clash.phrases import Phrase, say

_WOULD_WIN = {
    "light": (Phrase("You would win on Light."), Phrase("The {who} would win on Light.")),
    "creatures": (
        Phrase("You would win on creatures."),
        Phrase("The {who} would win on creatures."),
    ),
    "tie": (Phrase("You would win on the tie."), Phrase("The {who} would win on the tie.")),
}
_SETTLED_BY = {
    "light": (
        Phrase("You had more Light, {more} to {less}."),
        Phrase("The {who} had more Light, {more} to {less}."),
    ),
    "creatures": (
        Phrase("Light was level, and you had more creatures, {more} to {less}."),
        Phrase("Light was level, and the {who} had more creatures, {more} to {less}."),
    ),
}


def heading(duel: Duel) -> str:
    # Translators: The headings of a win and of a loss. Here a round is a whole duel.
    return (
        say("The grove stays lit!") if duel.winner == "keeper" else say("The Moth takes this round")
    )


def cause(duel: Duel) -> str:
    if duel.ending == "decks":
        return say("Both decks ran out.")
    if duel.ending == "rounds":
        return say("Round {round} ended.", round=duel.round)
    if duel.winner == "keeper":
        return say("You dimmed the Moth’s last Light.")
    return say("The Moth dimmed your last Light.")


def why_it_ended(duel: Duel) -> str:
    return f"{cause(duel)} {settlement(duel, 'keeper')}".strip()


def sum_of_sparks(duel: Duel) -> str:
    if duel.winner == "keeper":
        phrase = Phrase(
            "1 creature felled × {each} + {bonus} for the win + {light} Light left",
            "{n} creatures felled × {each} + {bonus} for the win + {light} Light left",
        )
    else:
        phrase = Phrase("1 creature felled × {each}", "{n} creatures felled × {each}")
    numbers = {"each": cards.FELLING_SPARKS, "bonus": cards.WINNING_SPARKS}
    return phrase(n=duel.moth.felled, light=duel.keeper.light, **numbers)


def warning(duel: Duel, you: Seat | None = "keeper") -> str:
    """How long is left and who would win, once the duel could soon be settled."""
    near = you or "keeper"
    fewest, most = turns_left(duel, near)
    if duel.winner or fewest > DAWN_TURNS:
        return ""
    if fewest < most:
        when = say("{fewest} to {n} turns left: a full hand cannot draw.", fewest=fewest, n=most)
    elif not duel.keeper.deck and not duel.moth.deck:
        when = say("Decks empty: last turn!")
    elif most == turns_to_the_last_round(duel, near):
        when = say("Settled after round {round}.", round=cards.LAST_ROUND)
    else:
        when = say("Decks low: 1 turn left.", "Decks low: {n} turns left.", n=most)
    return f"{when} {about(leader(duel.keeper, duel.moth), you, *_WOULD_WIN[decider(duel)])}"


def settlement(duel: Duel, you: Seat | None) -> str:
    if not is_settled(duel):
        return ""
    sides, deciding = (duel.keeper, duel.moth), decider(duel)
    if deciding == "tie":
        return say("Light and creatures were level, and the tie goes to the Keeper.")
    counts = [side.light if deciding == "light" else len(side.field) for side in sides]
    return about(leader(*sides), you, *_SETTLED_BY[deciding], more=max(counts), less=min(counts))
