"""How one way to play a turn differs from another, as facts that the engine can show.

`page/text/reasons.py` puts them into words. A fact carries the deeds that it tells of, and the
table draws those, so the words and the picture cannot disagree.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from lantern_clash.engine import Move, View
from lantern_clash.engine.cards import TRICK_TARGETS
from lantern_clash.review.deeds import Actor, Deed, deeds_of, view_after

MOST_FACTS = 2
"""For a way that is told only by how it differs. A child reads no more."""

# From the most telling to the least.
Kind = Literal[
    "finishes",
    "fell_together",
    "fells_and_lives",
    "fells_and_falls",
    "thorn_fells",
    "dims",
    "wounds_and_falls",
    "wounds",
    "joins",
    "mends",
    "relights",
    "waits",
    "kept",
]
_KINDS: tuple[Kind, ...] = get_args(Kind)
_TOLD_TOGETHER: tuple[Kind, ...] = ("finishes", "dims", "joins", "waits", "kept")


class Fact(NamedTuple):
    """Something that a line does, or that it leaves undone."""

    kind: Kind
    doers: tuple[Actor, ...]
    deeds: tuple[Deed, ...] = ()  # Empty for what is left undone.


def facts_of(view: View, moves: Sequence[Move]) -> list[Fact]:
    """All that a line does, in order. The blows that fell one creature are one fact."""
    deeds = deeds_of(view, moves)
    facts = []
    for deed in deeds:
        blows = tuple(other for other in deeds if other.target == deed.target)
        fells = deed.target and deed.target.home == "enemy" and not deed.target_heart
        if fells and len(blows) > 1:
            facts.append(Fact("fell_together", tuple(blow.doer for blow in blows), blows))
        else:
            facts.append(Fact(_kind_of(deed), (deed.doer,), (deed,)))
    return list(dict.fromkeys(facts))


def in_full(view: View, one: Sequence[Move], other: Sequence[Move]) -> tuple[Fact, ...]:
    """Every move of a line that is in telling order, so that a player can follow the words.

    A short line also tells what it holds back, where that is how it differs from the other.
    """
    facts = _merged(facts_of(view, one))
    if not view_after(view, one).enemy.light:
        return tuple(
            each._replace(kind="finishes") if each.kind == "dims" else each for each in facts
        )
    held_back = [fact for fact in contrast(view, one, other) if not fact.deeds]
    return (*facts, *held_back) if len(facts) <= MOST_FACTS else tuple(facts)


def contrast(
    view: View, one: Sequence[Move], other: Sequence[Move], most: int = MOST_FACTS
) -> tuple[Fact, ...]:
    """The most telling of what one line does and the other does not, or the other way round."""
    ours, theirs = facts_of(view, one), facts_of(view, other)
    facts = _merged([*_only_in(ours, theirs), *_left_undone(ours, theirs)])
    # A card that stays in hand goes without saying when there is something else to tell.
    facts = [fact for fact in facts if fact.kind != "kept"] or facts
    telling = sorted(facts, key=lambda fact: _KINDS.index(fact.kind))[:most]
    return tuple(fact for fact in facts if fact in telling)


def _kind_of(deed: Deed) -> Kind:
    trick_target = TRICK_TARGETS.get(deed.doer.card)
    if trick_target == "own creature":
        return "mends"
    if trick_target == "own light":
        return "relights"
    if deed.doer.home == "hand" and not trick_target:
        return "joins"
    if not deed.target:
        return "dims"
    if deed.target_heart:
        return "wounds_and_falls" if deed.doer_fell else "wounds"
    if trick_target:
        return "thorn_fells"
    return "fells_and_falls" if deed.doer_fell else "fells_and_lives"


def _only_in(ours: list[Fact], theirs: list[Fact]) -> Iterator[Fact]:
    unmatched = [_gist(fact) for fact in theirs]
    for fact in ours:
        if _gist(fact) in unmatched:
            unmatched.remove(_gist(fact))
        else:
            yield fact


def _left_undone(ours: list[Fact], theirs: list[Fact]) -> Iterator[Fact]:
    """The cards that act in the other line only."""
    acting = [doer for fact in ours for doer in fact.doers]
    wanted = [doer for fact in theirs for doer in fact.doers]
    stand_ins = [_unplaced(doer) for doer in acting if doer not in wanted]
    for doer in wanted:
        if doer in acting:
            continue
        if _unplaced(doer) in stand_ins:
            stand_ins.remove(_unplaced(doer))
        else:
            yield Fact("kept" if doer.home == "hand" else "waits", (doer,))


def _merged(facts: list[Fact]) -> list[Fact]:
    """Two creatures that join the field, for example, become one fact."""
    merged: dict[object, Fact] = {}
    for fact in facts:
        key = fact.kind if fact.kind in _TOLD_TOGETHER else fact
        earlier = merged.get(key, Fact(fact.kind, ()))
        merged[key] = Fact(fact.kind, earlier.doers + fact.doers, earlier.deeds + fact.deeds)
    return list(merged.values())


def _gist(fact: Fact) -> Counter[Deed]:
    """A fact's deeds, counted, in any order. It makes no difference which of two twins acts."""
    return Counter(
        deed._replace(doer=_unplaced(deed.doer), target=deed.target and _unplaced(deed.target))
        for deed in fact.deeds
    )


def _unplaced(piece: Actor) -> Actor:
    return piece._replace(place=0)
