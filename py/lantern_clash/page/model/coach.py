"""Which tip the first duel gives now. Each is shown until it is followed or dismissed."""

from collections.abc import Collection, Iterator

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS, FULL_LIGHT
from lantern_clash.engine.sides import RIVAL
from lantern_clash.page.model.choice import Spot

TIPS = frozenset({"play", "pass", "end", "strike", "heart", "dim", "unused", "light"})


def next_tip(duel: Duel, chosen: Spot | None, taught: Collection[str]) -> str:
    """For the side whose turn it is. Empty if there is none."""
    fitting = () if TIPS.issubset(taught) else _fitting(duel, chosen, taught)
    return next((tip for tip in fitting if tip not in taught), "")


def learned_by(move: Move, shown: str) -> set[str]:
    """Following a tip teaches it. One that only tells something is taught by any move."""
    if move.verb == "strike":
        learned = {"strike", "heart"} if move.target else {"dim"}
    else:
        learned = {"play"} if move.verb == "play" else set()
    if shown == "light" or (shown in ("pass", "end", "unused") and move.verb != "play"):
        learned.add(shown)
    return learned


def _fitting(duel: Duel, chosen: Spot | None, taught: Collection[str]) -> Iterator[str]:
    """The tips that matter in this position, the most pressing first."""
    own, enemy = duel.side(duel.turn), duel.side(RIVAL[duel.turn])
    verbs = {move.verb for move in duel.legal_moves()}
    if chosen:
        if chosen.zone != "hand" and enemy.field:
            yield "heart"
        return
    if own.light < FULL_LIGHT:
        yield "light"
    if "play" in verbs:
        yield "play"
    if "strike" in verbs:
        first_strike = "strike" if enemy.field else "dim"
        yield first_strike
        if "play" not in verbs and first_strike in taught:
            yield "unused"
    if verbs == {"end"}:
        nothing_spent = own.lanterns == own.max_lanterns
        all_too_dear = all(CARDS[card].cost > own.lanterns for card in own.hand)
        nothing_affordable = all_too_dear or not own.field
        yield "pass" if own.hand and nothing_spent and nothing_affordable else "end"
