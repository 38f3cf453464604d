"""Searches for hard stops, which real duels seldom hold.

A draft is a stop's TOML table. A puzzle's is changed a little at a time, toward few solutions.
"""

import json
from collections.abc import Iterable, Iterator
from copy import deepcopy
from math import log
from random import Random
from typing import Any

from lantern_clash.engine import CARDS, DECK
from lantern_clash.engine.cards import FIELD_LIMIT, FULL_LIGHT, LANTERN_LIMIT
from lantern_clash.engine.sides import RIVAL
from lantern_clash.lab.arena.baselines import greedy
from lantern_clash.lab.path import proofs, sizes
from lantern_clash.lab.path.playing import good_bots, passes
from lantern_clash.path.reading import read_stop
from lantern_clash.path.solving import Solver, true_position
from lantern_clash.path.stops import Kind, draws_needed

Draft = dict[str, Any]

CLIMB = 1_500
"""How many changes are tried on one position."""
GOOD_BOTS = 8

_CREATURES = [card for card in DECK if not CARDS[card].is_trick]
_UNFIT = -1000.0


def blank(kind: Kind) -> Draft:
    return {"id": "new", "name": "New", "kind": kind, "hint": "Write one.", "idea": "Write one."}


def puzzles(kind: Kind, turns: int, seeds: Iterable[int]) -> Iterator[Draft]:
    """At most one for each seed. Only a comeback has a choice of `turns`."""
    for seed in seeds:
        random = Random(seed)
        draft = _bare(kind, turns, random)
        score = hardness(draft)
        for _ in range(CLIMB):
            other = changed(draft, random) if score > _UNFIT else _bare(kind, turns, random)
            if random.random() < 0.5:  # One change alone often spoils the only solution.
                other = changed(other, random)
            if (other_score := hardness(other)) >= score:
                draft, score = other, other_score
        if score > _UNFIT:
            yield draft


def duels(temper: str, deck: dict[str, int], seeds: Iterable[int]) -> Iterator[Draft]:
    """Deals that greedy loses, and that the guide and most good bots win."""
    for seed in seeds:
        draft = blank("duel") | {"temper": temper, "seed": seed} | ({"deck": deck} if deck else {})
        stop = read_stop(draft)
        solver = Solver(stop)
        if passes(stop, solver, greedy) or not passes(stop, solver):
            continue
        if sum(passes(stop, solver, bot) for bot in good_bots(GOOD_BOTS)) > GOOD_BOTS / 2:
            yield draft


def hardness(draft: Draft) -> float:
    """Higher for a small share of first turns that pass, for foiling greedy, and for few cards."""
    try:
        stop = read_stop(draft)
        solver = sizes.Counted(stop)
        proofs.check_goal(stop, solver)
        ways = len(list(solver.ways(stop.start)))
        foils_greedy = not passes(stop, solver, greedy)
    except (ValueError, sizes.TooLarge):
        return _UNFIT
    cards = sum(len(draft[seat][pile]) for seat in RIVAL for pile in ("field", "hand", "draws"))
    return log(len(true_position(stop.start).plans()) / ways) + 2 * foils_greedy - cards / 2


def changed(draft: Draft, random: Random) -> Draft:
    """With one number or card changed. The result may be no stop at all."""
    draft = deepcopy(draft)
    side = draft[random.choice(list(RIVAL))]
    key = random.choice(["lanterns", "light", "light", "field", "field", "field", "hand", "draws"])
    if key == "lanterns":
        draft[key] = random.randint(2, LANTERN_LIMIT)
    elif key == "light":
        side[key] = random.randint(1, FULL_LIGHT)
    else:
        pile, card = side[key], _creature(random) if key == "field" else random.choice(DECK)
        place = random.randint(0, len(pile))
        pile[place : place + 1] = [] if random.random() < 0.25 else [card]
    return draft


def with_pars(draft: Draft) -> Draft:
    """The best that any pass reaches. Ease them if they ask too much of a person."""
    stop = read_stop(draft)
    if stop.turns == 1:
        return draft
    ends = list(proofs.passing_ends(stop))
    return draft | {"swift": min(map(stop.rounds, ends)), "bright": max(e.sparks for e in ends)}


def as_toml(draft: Draft) -> str:
    return "\n".join(["[[glade.stop]]", *(f"{key} = {_toml(draft[key])}" for key in draft)])


def _toml(value: object) -> str:
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return f"{{ {', '.join(f'{key} = {_toml(each)}' for key, each in value.items() if each)} }}"


def _bare(kind: Kind, turns: int, random: Random) -> Draft:
    draft = blank(kind) | ({"turns": turns} if kind == "comeback" else {})
    draft["lanterns"] = random.randint(2, LANTERN_LIMIT)
    for seat in RIVAL:
        draws = 1 if kind == "count" else draws_needed(kind, draft.get("turns", 1), seat)
        draft[seat] = {
            "light": random.randint(1, FULL_LIGHT),
            "field": [_creature(random) for _ in range(random.randint(1, FIELD_LIMIT))],
            "hand": random.sample(DECK, random.randint(0, 2)),
            "draws": random.sample(DECK, draws),
        }
    return draft


def _creature(random: Random) -> str:
    card = CARDS[random.choice(_CREATURES)]
    heart = min(card.heart, random.randint(1, 2 * card.heart))
    return card.id if heart == card.heart else f"{card.id} {heart}"
