"""Which tip the first duel gives now. Each is shown until it is followed or dismissed."""

from collections.abc import Collection, Iterator

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS, FULL_LIGHT
from lantern_clash.page.table.choice import Spot

LESSONS = ("play", "pass", "end", "strike", "heart", "dim", "unused", "light")


def next_lesson(duel: Duel, chosen: Spot | None, taught: Collection[str]) -> str | None:
    if duel.turn != "keeper" or all(lesson in taught for lesson in LESSONS):
        return None
    return next((each for each in _fitting(duel, chosen, taught) if each not in taught), None)


def learned_by(move: Move, shown: str | None) -> set[str]:
    """Following a tip teaches it. One that only tells something is taught by any move."""
    if move.verb == "strike":
        learned = {"strike", "heart"} if move.target else {"dim"}
    else:
        learned = {"play"} if move.verb == "play" else set()
    if shown == "light" or (shown in ("pass", "end", "unused") and move.verb != "play"):
        learned.add(shown)
    return learned


def _fitting(duel: Duel, chosen: Spot | None, taught: Collection[str]) -> Iterator[str]:
    """The lessons that matter in this position, the most pressing first."""
    keeper, verbs = duel.keeper, {move.verb for move in duel.legal_moves()}
    if chosen:
        if chosen.zone == "keeper-field" and duel.moth.field:
            yield "heart"
        return
    if keeper.light < FULL_LIGHT:
        yield "light"
    if "play" in verbs:
        yield "play"
    if "strike" in verbs:
        first_strike = "strike" if duel.moth.field else "dim"
        yield first_strike
        if "play" not in verbs and first_strike in taught:
            yield "unused"
    if verbs == {"end"}:
        nothing_spent = keeper.lanterns == keeper.max_lanterns
        all_too_dear = all(CARDS[card].cost > keeper.lanterns for card in keeper.hand)
        nothing_affordable = all_too_dear or not keeper.field
        yield "pass" if keeper.hand and nothing_spent and nothing_affordable else "end"
