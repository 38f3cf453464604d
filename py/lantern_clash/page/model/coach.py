"""What the first duel teaches now: a tip in words, and a gesture. Each stays until it is tried."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from lantern_clash.engine import Duel, Move
from lantern_clash.engine.cards import CARDS, FULL_LIGHT
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import RIVAL
from lantern_clash.page.model import choice
from lantern_clash.page.model.choice import Spot

TIPS = frozenset({"play", "pass", "end", "strike", "heart", "dim", "unused", "light"})


class Gesture(NamedTuple):
    press: Spot | None  # None is End Turn.
    drag_to: Spot | None = None  # A target, or the empty place that a creature will take.


def next_tip(duel: Duel, chosen: Spot | None, taught: Collection[str]) -> str:
    """For the side whose turn it is. Empty if there is none."""
    fitting = () if TIPS.issubset(taught) else _fitting(duel, chosen, taught)
    return next((tip for tip in fitting if tip not in taught), "")


def next_gesture(
    duel: Duel, chosen: Spot | None, taught: Collection[str], only: Move | None = None
) -> Gesture | None:
    """One that has not been tried: to play a card, to strike a creature or the Light, to end.

    In a puzzle it may show `only` the right move.
    """
    if TIPS.issubset(taught):
        return None
    legal = duel.legal_moves()
    if legal == [END]:
        return None if "pass" in taught or "end" in taught else Gesture(None)
    moves = choice.targets(duel, chosen).values() if chosen else legal
    moves = [move for move in moves if only in (None, move)]
    if not (untried := [move for move in moves if learned_by(move, "").difference(taught)]):
        return None
    move = max(untried, key=lambda move: _worth_showing(duel, move))
    target = choice.target_of(duel.turn, move)
    if chosen:
        return Gesture(target)
    place = Spot.of(duel.turn, len(duel.side(duel.turn).field) + 1)
    is_creature = move.verb == "play" and not CARDS[move.card].is_trick
    return Gesture(choice.source_of(duel, move, duel.turn), place if is_creature else target)


def learned_by(move: Move, shown: str) -> set[str]:
    """Following a tip teaches it. One that only tells something is taught by any move."""
    if move.verb == "strike":
        learned = {"strike", "heart"} if move.target else {"dim"}
    else:
        learned = {"play"} if move.verb == "play" else set()
    if shown == "light" or (shown in ("pass", "end", "unused") and move.verb != "play"):
        learned.add(shown)
    return learned


def _worth_showing(duel: Duel, move: Move) -> tuple[bool, int]:
    """A play comes first, as in the tips. Then whatever leaves the most creatures to the good."""
    after, _ = duel.apply(move)
    lead = len(after.side(duel.turn).field) - len(after.side(RIVAL[duel.turn]).field)
    return move.verb == "play", lead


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
