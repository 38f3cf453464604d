"""What the better of two plans gains: the one thing that best explains the difference."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lantern_clash.moth import judgement
from lantern_clash.moth.fights import FIGHT_TRICKS, HEART, KINDS, STRENGTH, Field, without
from lantern_clash.moth.plans import Plan, Position
from lantern_clash.review import tutor

Kind = Literal[
    "wins_now",
    "sure_win",
    "saves",
    "shields",
    "no_prey",
    "too_tough",
    "moth_light",
    "own_light",
    "moth_creatures",
    "moth_strength",
    "moth_heart",
    "own_creatures",
    "own_strength",
    "own_heart",
    "keeps",
    "wins_more",
]

WORTH_SHIELDING = 3  # In Light.


class Advantage(NamedTuple):
    kind: Kind
    better: int = 0  # What the kind counts, after each plan.
    worse: int = 0
    card: str = ""  # Of the Keeper's.
    foe: str = ""


def advantage(position: Position, better: Plan, worse: Plan, proved: bool) -> Advantage:
    """`proved` says that the better plan is sure to win."""
    if judgement.wins_now(position, better):
        return Advantage("wins_now")
    if proved:
        return Advantage("sure_win")
    found = [*_dangers(position, better, worse), *_counts(position, better, worse)]
    return found[0] if found else Advantage("wins_more")


def saves(position: Position, better: Plan, worse: Plan) -> bool:
    """Whether the Moth's creatures can dim the last Light after one plan, and nothing can after
    the other, whatever the Moth holds."""
    if position.is_last_turn:
        return False
    unseen = position.enemy_hand + position.enemy_deck
    tricks = tuple(card for card in FIGHT_TRICKS if card in unseen)
    doomed = _light_at_risk(position, worse) == worse.light
    return doomed and _light_at_risk(position, better, tricks) < better.light


def _dangers(position: Position, better: Plan, worse: Plan) -> Iterator[Advantage]:
    """What the creatures that the Moth already has can do next turn."""
    if position.is_last_turn:
        return
    if saves(position, better, worse):
        yield Advantage("saves")
    less, more = _light_at_risk(position, better), _light_at_risk(position, worse)
    if more - less >= WORTH_SHIELDING and better.light - less > worse.light - more:
        yield Advantage("shields", less, more)
    if better.field and not _prey(better) and (hunts := _prey(worse)):
        prey, hunter = max(hunts, key=lambda hunt: STRENGTH[hunt[0]])
        yield Advantage("no_prey", card=KINDS[prey][0], foe=KINDS[hunter][0])
    if better.foes and worse.field and not _tough(worse):
        for kind in _tough(better):
            yield Advantage("too_tough", card=KINDS[kind][0])


def _light_at_risk(position: Position, plan: Plan, hand: tuple[str, ...] = ()) -> int:
    replies = position.after(plan)._replace(hand=hand).plans()
    return plan.light - min(reply.enemy_light for reply in replies)


def _prey(plan: Plan) -> list[tuple[int, int]]:
    """Each creature of the Keeper's that a foe can fell in one strike and live, with that foe."""
    return [
        (own, foe)
        for own in plan.field
        for foe in plan.foes
        if STRENGTH[foe] >= HEART[own] and HEART[foe] > STRENGTH[own]
    ]


def _tough(plan: Plan) -> list[int]:
    """The Keeper's creatures that no foe can fell in one strike."""
    return [own for own in plan.field if all(STRENGTH[foe] < HEART[own] for foe in plan.foes)]


def _counts(position: Position, better: Plan, worse: Plan) -> Iterator[Advantage]:
    """The counts that favour the better plan, from the part that the tutor values most."""
    parts = [
        (worse._replace(enemy_light=better.enemy_light), _moth_light),
        (worse._replace(light=better.light), _own_light),
        (worse._replace(foes=better.foes), _moth_field),
        (worse._replace(field=better.field), _own_field),
        (worse._replace(hand=better.hand), _hand),
    ]
    scores = tutor.scores(position, [mixed for mixed, _ in parts])
    for number in sorted(range(len(parts)), key=lambda number: -scores[number]):
        _, count = parts[number]
        yield from count(better, worse)


def _moth_light(better: Plan, worse: Plan) -> Iterator[Advantage]:
    if better.enemy_light < worse.enemy_light:
        yield Advantage("moth_light", better.enemy_light, worse.enemy_light)


def _own_light(better: Plan, worse: Plan) -> Iterator[Advantage]:
    if better.light > worse.light:
        yield Advantage("own_light", better.light, worse.light)


def _moth_field(better: Plan, worse: Plan) -> Iterator[Advantage]:
    kinds: list[Kind] = ["moth_creatures", "moth_strength", "moth_heart"]
    for kind, less, more in zip(kinds, _sizes(better.foes), _sizes(worse.foes), strict=True):
        if less < more:
            yield Advantage(kind, less, more)


def _own_field(better: Plan, worse: Plan) -> Iterator[Advantage]:
    kinds: list[Kind] = ["own_creatures", "own_strength", "own_heart"]
    for kind, more, less in zip(kinds, _sizes(better.field), _sizes(worse.field), strict=True):
        if more > less:
            yield Advantage(kind, more, less)


def _hand(better: Plan, worse: Plan) -> Iterator[Advantage]:
    for card in without(better.hand, worse.hand):
        yield Advantage("keeps", card=card)


def _sizes(field: Field) -> tuple[int, int, int]:
    return len(field), sum(STRENGTH[kind] for kind in field), sum(HEART[kind] for kind in field)
