"""Every distinct way for one turn's strikes and tricks to leave the two fields."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from lantern_clash.engine.cards import CARDS, Target, Trick


def _trick_for(target: Target) -> tuple[str, Trick]:
    """The id and effect of the only trick with a target. The search has no room for a second."""
    [found] = (
        (id, card.trick) for id, card in CARDS.items() if card.trick and card.trick.target == target
    )
    return found


HEART_CARD, HEART_TRICK = _trick_for("own creature")
DAMAGE_CARD, DAMAGE_TRICK = _trick_for("enemy")
LIGHT_CARD, LIGHT_TRICK = _trick_for("own light")
FIGHT_TRICKS = HEART_CARD, DAMAGE_CARD

# A kind is a small number that stands for a card and its Heart, so fields are quick to sort and
# to hash. One card's kinds are numbered in order of Heart, so damage subtracts from the kind.
KINDS = tuple((card.id, heart) for card in CARDS.values() for heart in range(1, card.heart + 1))
KIND = {creature: kind for kind, creature in enumerate(KINDS)}
HEART = tuple(heart for _, heart in KINDS)
STRENGTH = tuple(CARDS[card].strength for card, _ in KINDS)
_MENDED = tuple(
    KIND[card, min(heart + HEART_TRICK.heart, CARDS[card].heart)] for card, heart in KINDS
)

Field = tuple[int, ...]
"""Kinds, sorted: where a creature stands makes no difference."""

Cards = tuple[str, ...]


class Step(NamedTuple):
    """A move that names kinds, not places. With no card it is a strike; with no foe, at Light."""

    card: str = ""
    own: int | None = None
    foe: int | None = None
    ready: bool = True


class Fight(NamedTuple):
    field: Field
    foes: Field
    harm: int  # To the enemy's Light.
    tricks: Cards
    steps: tuple[Step, ...]


# Those yet to strike, the rest of the field, the foes, the harm done and the tricks played.
_Moment = tuple[Field, Field, Field, int, Cards]


@lru_cache(maxsize=2048)
def fights(ready: Field, resting: Field, foes: Field, tricks: Cards) -> tuple[Fight, ...]:
    """Leaves out fights that waste a free strike at the Light, or a trick."""
    moments: list[_Moment] = [(ready, resting, foes, 0, ())]
    paths: dict[_Moment, tuple[Step, ...]] = {moments[0]: ()}
    ends: dict[tuple[Field, Field, int, Cards], tuple[Step, ...]] = {}
    for moment in moments:  # Breadth first: the list grows as new moments are found.
        ready, resting, foes, harm, played = moment
        if foes or not ready:
            ends.setdefault((joined(ready, resting), foes, harm, played), paths[moment])
        for step, after in _steps(moment, tricks):
            if after not in paths:
                paths[after] = (*paths[moment], step)
                moments.append(after)
    return tuple(
        Fight(field, foes, harm, played, steps)
        for (field, foes, harm, played), steps in ends.items()
        if not any((field, foes, harm, without(played, (trick,))) in ends for trick in played)
    )


def joined(field: Field, others: Field) -> Field:
    if not field or not others:  # The common case, which needs no sorting.
        return field + others
    return tuple(sorted(field + others))


def without(pile: Cards, taken: Iterable[str]) -> Cards:
    left = list(pile)
    for card in taken:
        if card in left:
            left.remove(card)
    return tuple(left)


def _steps(moment: _Moment, tricks: Cards) -> Iterator[tuple[Step, _Moment]]:
    ready, resting, foes, harm, played = moment
    for place, own in enumerate(ready):
        waiting, blow = ready[:place] + ready[place + 1 :], STRENGTH[own]
        if not foes:
            yield Step("", own), (waiting, joined(resting, (own,)), foes, harm + blow, played)
        for target, foe in enumerate(foes):
            spent = joined(resting, _wounded(own, STRENGTH[foe]))
            yield Step("", own, foe), (waiting, spent, _hit(foes, target, blow), harm, played)
    if DAMAGE_CARD in tricks and DAMAGE_CARD not in played:
        used = (*played, DAMAGE_CARD)
        if not foes:
            yield Step(DAMAGE_CARD), (ready, resting, foes, harm - DAMAGE_TRICK.light, used)
        for target, foe in enumerate(foes):
            damaged = _hit(foes, target, -DAMAGE_TRICK.heart)
            yield Step(DAMAGE_CARD, None, foe), (ready, resting, damaged, harm, used)
    if HEART_CARD in tricks and HEART_CARD not in played:
        used = (HEART_CARD, *played)
        for own, mended in _mendings(ready):
            yield Step(HEART_CARD, own), (mended, resting, foes, harm, used)
        for own, mended in _mendings(resting):
            yield Step(HEART_CARD, own, ready=False), (ready, mended, foes, harm, used)


def _wounded(kind: int, blow: int) -> Field:
    return (kind - blow,) if HEART[kind] > blow else ()


def _hit(field: Field, place: int, blow: int) -> Field:
    return joined(field[:place] + field[place + 1 :], _wounded(field[place], blow))


def _mendings(field: Field) -> Iterator[tuple[int, Field]]:
    for place, kind in enumerate(field):
        if _MENDED[kind] != kind:
            yield kind, joined(field[:place] + field[place + 1 :], (_MENDED[kind],))
