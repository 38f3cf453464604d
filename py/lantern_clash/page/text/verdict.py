"""How a duel ended or is about to, and how its Sparks add up."""

from lantern_clash.engine import Duel, Record, cards
from lantern_clash.engine.sides import leader
from lantern_clash.page.text.narration import count

WARNING_TURNS = 3


def heading(duel: Duel) -> str:
    return "The grove stays lit!" if duel.winner == "keeper" else "The Moth takes this round"


def why_it_ended(duel: Duel) -> str:
    won = duel.winner == "keeper"
    if duel.ending == "light":
        cause = "You dimmed the Moth’s last Light." if won else "The Moth dimmed your last Light."
    else:
        when = "Both decks ran out" if duel.ending == "decks" else f"Round {duel.round} ended"
        cause = f"{when}, and {_settlement(duel)}."
    leaving = "folds its wings and leaves" if won else "bows, and waits for a rematch"
    return f"{cause} {'It' if duel.ending == 'light' else 'The Moth'} {leaving}."


def sum_of_sparks(duel: Duel) -> str:
    felled = f"{count(duel.moth.felled, 'creature')} felled × {cards.FELLING_SPARKS}"
    if duel.winner != "keeper":
        return felled
    return f"{felled} + {cards.WINNING_SPARKS} for the win + {duel.keeper.light} Light left"


def warning(duel: Duel) -> str:
    """Who would win, once the duel is close to being settled."""
    keeper, moth, keepers_turn = duel.keeper, duel.moth, duel.turn == "keeper"
    # The Keeper's turns, this one included, if no card returns to the grove.
    by_decks = max(len(keeper.deck) + keepers_turn, len(moth.deck))
    by_rounds = cards.LAST_ROUND - duel.round + keepers_turn
    if duel.winner or min(by_decks, by_rounds) > WARNING_TURNS:
        return ""
    if not keeper.deck and not moth.deck:
        when = "Decks empty: last turn!"
    elif by_rounds < by_decks:
        when = f"Settled after round {cards.LAST_ROUND}."
    else:
        when = f"Decks low: about {count(by_decks, 'turn')} left."
    who = "You" if leader(keeper, moth) == "keeper" else "The Moth"
    level = len(keeper.field) == len(moth.field)
    how = "Light" if keeper.light != moth.light else "the tie" if level else "creatures"
    return f"{when} {who} would win on {how}."


def boast(record: Record, duel: Duel) -> str:
    """A result to share. It names no card and no move, so it spoils nothing."""
    title = f"daily duel {record.daily}" if record.daily else f"{record.temper} temper"
    lit = (duel.keeper.light + 1) // 2
    lanterns = "🏮" * lit + "🌑" * (cards.FULL_LIGHT // 2 - lit)
    return (
        f"Lantern Clash, {title}{' (practice)' if record.practice else ''}\n"
        f"{heading(duel)}\n{lanterns} {duel.sparks} Sparks in {count(duel.round, 'round')}"
    )


def _settlement(duel: Duel) -> str:
    who = "you" if duel.winner == "keeper" else "the Moth"
    lights = duel.keeper.light, duel.moth.light
    fields = len(duel.keeper.field), len(duel.moth.field)
    if len(set(lights)) > 1:
        return f"{who} had more Light, {max(lights)} to {min(lights)}"
    if len(set(fields)) > 1:
        return f"with Light level {who} had more creatures, {max(fields)} to {min(fields)}"
    return "with Light and creatures level, the tie goes to the Keeper"
