"""What the better of two lines gains: the one fact that best explains the difference."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lantern_clash.moth import judgement
from lantern_clash.moth.fights import FIGHT_TRICKS, HEART, KINDS, STRENGTH, Field, without
from lantern_clash.moth.lines import Line, Position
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


class Upshot(NamedTuple):
    kind: Kind
    better: int = 0  # What the kind counts, after each line.
    worse: int = 0
    card: str = ""  # Of the Keeper's.
    foe: str = ""


def upshot(position: Position, better: Line, worse: Line, proved: bool) -> Upshot:
    """`proved` says that the better line is sure to win."""
    if judgement.wins_now(position, better):
        return Upshot("wins_now")
    if proved:
        return Upshot("sure_win")
    found = [*_dangers(position, better, worse), *_counts(position, better, worse)]
    return found[0] if found else Upshot("wins_more")


def saves(position: Position, better: Line, worse: Line) -> bool:
    """Whether the Moth's creatures can dim the last Light after one line, and nothing can after
    the other, whatever the Moth holds."""
    if position.is_last_turn:
        return False
    unseen = position.enemy_hand + position.enemy_deck
    tricks = tuple(card for card in FIGHT_TRICKS if card in unseen)
    doomed = _light_at_risk(position, worse) == worse.light
    return doomed and _light_at_risk(position, better, tricks) < better.light


def _dangers(position: Position, better: Line, worse: Line) -> Iterator[Upshot]:
    """What the creatures that the Moth already has can do next turn."""
    if position.is_last_turn:
        return
    if saves(position, better, worse):
        yield Upshot("saves")
    less, more = _light_at_risk(position, better), _light_at_risk(position, worse)
    if more - less >= WORTH_SHIELDING and better.light - less > worse.light - more:
        yield Upshot("shields", less, more)
    if better.field and not _prey(better) and (hunts := _prey(worse)):
        prey, hunter = max(hunts, key=lambda hunt: STRENGTH[hunt[0]])
        yield Upshot("no_prey", card=KINDS[prey][0], foe=KINDS[hunter][0])
    if better.foes and worse.field and not _tough(worse):
        for kind in _tough(better):
            yield Upshot("too_tough", card=KINDS[kind][0])


def _light_at_risk(position: Position, line: Line, hand: tuple[str, ...] = ()) -> int:
    replies = position.after(line)._replace(hand=hand).lines()
    return line.light - min(reply.enemy_light for reply in replies)


def _prey(line: Line) -> list[tuple[int, int]]:
    """Each creature of the Keeper's that a foe can fell in one strike and live, with that foe."""
    return [
        (own, foe)
        for own in line.field
        for foe in line.foes
        if STRENGTH[foe] >= HEART[own] and HEART[foe] > STRENGTH[own]
    ]


def _tough(line: Line) -> list[int]:
    """The Keeper's creatures that no foe can fell in one strike."""
    return [own for own in line.field if all(STRENGTH[foe] < HEART[own] for foe in line.foes)]


def _counts(position: Position, better: Line, worse: Line) -> Iterator[Upshot]:
    """The counts that favour the better line, from the part that the tutor values most."""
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


def _moth_light(better: Line, worse: Line) -> Iterator[Upshot]:
    if better.enemy_light < worse.enemy_light:
        yield Upshot("moth_light", better.enemy_light, worse.enemy_light)


def _own_light(better: Line, worse: Line) -> Iterator[Upshot]:
    if better.light > worse.light:
        yield Upshot("own_light", better.light, worse.light)


def _moth_field(better: Line, worse: Line) -> Iterator[Upshot]:
    kinds: list[Kind] = ["moth_creatures", "moth_strength", "moth_heart"]
    for kind, less, more in zip(kinds, _sizes(better.foes), _sizes(worse.foes), strict=True):
        if less < more:
            yield Upshot(kind, less, more)


def _own_field(better: Line, worse: Line) -> Iterator[Upshot]:
    kinds: list[Kind] = ["own_creatures", "own_strength", "own_heart"]
    for kind, more, less in zip(kinds, _sizes(better.field), _sizes(worse.field), strict=True):
        if more > less:
            yield Upshot(kind, more, less)


def _hand(better: Line, worse: Line) -> Iterator[Upshot]:
    for card in without(better.hand, worse.hand):
        yield Upshot("keeps", card=card)


def _sizes(field: Field) -> tuple[int, int, int]:
    return len(field), sum(STRENGTH[kind] for kind in field), sum(HEART[kind] for kind in field)
