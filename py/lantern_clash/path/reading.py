"""Reads stops.toml. Whether a stop can be passed is for `lab/path/proofs.py` to say."""

import os
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, get_args

from lantern_clash.engine import CARDS, DECK, Duel
from lantern_clash.engine.cards import (
    FIELD_LIMIT,
    FULL_LIGHT,
    HAND_LIMIT,
    LANTERN_LIMIT,
    LAST_ROUND,
)
from lantern_clash.engine.dice import Dice
from lantern_clash.engine.duel import LARGEST_SEED
from lantern_clash.engine.sides import Creature, Seat, Side
from lantern_clash.moth import VERSIONS
from lantern_clash.path.stops import Glade, Kind, Stop, draws_needed

T = TypeVar("T")

MOST_TURNS = 4
_HIGHEST_PAR = 999


class BadStop(ValueError):
    """The message names the stop, and what is wrong with it."""


@cache
def glades() -> tuple[Glade, ...]:
    # As `moth/network.py` reads its weights: in the browser the file is inside a zip.
    loader: Any = __spec__.loader
    return read(loader.get_data(f"{os.path.dirname(__file__)}/stops.toml"))  # noqa: PTH120


@cache
def stops() -> dict[str, Stop]:
    """By id, in the Path's order."""
    return {stop.id: stop for glade in glades() for stop in glade.stops}


def glade_of(stop: Stop) -> Glade:
    return next(glade for glade in glades() if stop in glade.stops)


def read(file: bytes) -> tuple[Glade, ...]:
    found, faults = sift(file)
    if faults:
        raise BadStop("\n".join(faults))
    return found


def sift(file: bytes) -> tuple[tuple[Glade, ...], list[str]]:
    """All that can be read, and what is wrong with the rest."""
    try:
        data = tomllib.loads(file.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        return (), [f"The file is not TOML in UTF-8: {error}."]
    faults: list[str] = []
    try:
        with _table(data, "The file") as top:
            found = top.each("glade", lambda table: _glade(table, faults), faults)
    except BadStop as error:
        return (), [*faults, str(error)]
    every = [stop for glade in found for stop in glade.stops]
    for what, ids in ("Glade", [each.id for each in found]), ("Stop", [each.id for each in every]):
        faults += [f"{what} {id}: the id is used twice." for id, n in Counter(ids).items() if n > 1]
    hosts = [glade.host for glade in found]
    for number, glade in enumerate(found):
        if glade.host and glade.host in hosts[:number]:
            faults.append(f"Glade {glade.id}: {glade.host} hosts another glade already.")
        elif not glade.host and (glade is not found[-1] or len(glade.stops) > 1):
            faults.append(f"Glade {glade.id}: with no host, it must hold the last stop alone.")
    return found, faults


def read_stop(data: dict[str, Any]) -> Stop:
    """One stop's table, by itself."""
    with _table(data, f"Stop {data.get('id')}") as table:
        return _stop(table)


class _Table:
    """Hands over each value of a TOML table once, checked."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.left = dict(data)

    def take(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self.left.pop(key, default)
        if value is None:
            raise ValueError(f"{key} is missing.")
        if type(value) is not kind:
            wanted = {str: "text in quotes", int: "a whole number", list: "a list", dict: "a table"}
            raise ValueError(f"{key} must be {wanted[kind]}.")
        return value

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        is_given, number = key in self.left, self.take(key, int, default)
        if is_given and not least <= number <= most:
            raise ValueError(f"{key} must be from {least} to {most}, not {number}.")
        return number

    def text(self, key: str) -> str:
        if not (text := " ".join(self.take(key, str).split())):
            raise ValueError(f"{key} is empty.")
        return text

    def one_of(self, key: str, choices: tuple[Any, ...], default: str | None = None) -> Any:
        if (value := self.take(key, str, default)) != default and value not in choices:
            raise ValueError(f"{key} must be one of {', '.join(choices)}, not {value!r}.")
        return value

    def id(self) -> str:
        if not re.fullmatch(r"[a-z0-9-]{1,40}", id := self.take("id", str)):
            raise ValueError("id must be at most 40 small letters, digits and hyphens.")
        return id

    def each(self, key: str, read: Callable[["_Table"], T], faults: list[str]) -> tuple[T, ...]:
        """Goes on past a bad table, so that one reading names them all."""
        found = []
        if isinstance(self.left.get(key), dict):
            raise ValueError(f"each {key} needs a heading in double brackets, such as [[glade]].")
        if not (tables := self.take(key, list, [])):
            raise ValueError(f"it has no {key}.")
        for number, data in enumerate(tables, 1):
            if not isinstance(data, dict):
                raise ValueError(f"each {key} must be a table.")
            try:
                with _table(data, f"{key.title()} {data.get('id', number)}") as table:
                    value = read(table)
                found.append(value)
            except BadStop as error:
                faults.append(str(error))
        return tuple(found)


@contextmanager
def _table(data: dict[str, Any], name: str) -> Iterator[_Table]:
    """Names the table in any fault, and refuses a key that nobody took."""
    table = _Table(data)
    try:
        yield table
        for key in table.left:
            raise ValueError(f"{key} has no meaning here.")
    except BadStop:
        raise
    except ValueError as error:
        raise BadStop(f"{name}: {error}") from None


def _glade(table: _Table, faults: list[str]) -> Glade:
    creatures = tuple(card.id for card in CARDS.values() if not card.is_trick)
    id, name, host = table.id(), table.text("name"), table.one_of("host", creatures, "")
    line, story = table.text("line"), table.text("story")
    return Glade(id, name, host, line, story, table.each("stop", _stop, faults))


def _stop(table: _Table) -> Stop:
    id, name, kind = table.id(), table.text("name"), table.one_of("kind", get_args(Kind))
    words = table.text("hint"), table.text("idea")
    if kind == "duel":
        temper, seed = table.one_of("temper", VERSIONS), table.number("seed", 0, LARGEST_SEED)
        stop = Stop(id, name, kind, _deal(table, seed), *words, temper=temper, seed=seed)
    else:
        turns = table.number("turns", 2, MOST_TURNS) if kind == "comeback" else int(kind != "count")
        stop = Stop(id, name, kind, _position(table, id, kind, turns), *words, turns)
    if stop.turns == 1:
        return stop
    swift, bright = (
        table.number("swift", 1, LAST_ROUND, 0),
        table.number("bright", 1, _HIGHEST_PAR, 0),
    )
    return stop._replace(swift=swift, bright=bright)


def _deal(table: _Table, seed: int) -> Duel:
    """The Keeper has the standard deck, and so has a Moth that is given none."""
    copies = _Table(table.take("deck", dict, dict(Counter(DECK))))
    counts = {_card(card): copies.number(card, 1, len(DECK)) for card in list(copies.left)}
    deck, dice = [card for card in CARDS for _ in range(counts.get(card, 0))], Dice(seed)
    return Duel.from_decks(dice.shuffled(DECK), dice.shuffled(deck))


def _position(table: _Table, id: str, kind: Kind, turns: int) -> Duel:
    """The Keeper is to move. As in a duel, the Moth's next turn has as many Lanterns."""
    # Lanterns tell the round, and the first round is unlike the rest: nobody draws in it.
    lanterns = table.number("lanterns", 2, LANTERN_LIMIT)
    lit: dict[Seat, int] = {"keeper": lanterns, "moth": lanterns - 1}
    sides = []
    for seat in lit:
        with _table(table.take(seat, dict), f"Stop {id}, {seat}") as side:
            draws = None if kind == "count" else draws_needed(kind, turns, seat)
            sides.append(_side(side, lit[seat], draws))
    return Duel(sides[0], sides[1], round=lanterns)


def _side(table: _Table, lanterns: int, draws: int | None) -> Side:
    """The rest of a standard deck lies under the `draws` or, given None, has been played."""
    light = table.number("light", 1, FULL_LIGHT, FULL_LIGHT)
    field = tuple(map(_creature, table.take("field", list, [])))
    hand = tuple(map(_card, table.take("hand", list, [])))
    deck = tuple(map(_card, table.take("draws", list, [])))
    if len(field) > FIELD_LIMIT:
        raise ValueError(f"a field holds {FIELD_LIMIT} creatures, not {len(field)}.")
    if len(hand + deck) > HAND_LIMIT:
        raise ValueError(f"hand and draws may hold {HAND_LIMIT} cards between them.")
    if draws not in (None, len(deck)):
        raise ValueError(f"draws must name the {draws} that it will draw, not {len(deck)}.")
    played = tuple(creature.card for creature in field)
    named = Counter(played + hand + deck)
    for card in named - Counter(DECK):
        raise ValueError(f"a deck has {CARDS[card].copies} of {card}, not {named[card]}.")
    rest = tuple((Counter(DECK) - named).elements())
    played, deck = (played + rest, deck) if draws is None else (played, deck + rest)
    return Side(light, lanterns, lanterns, hand, deck, field, tuple(sorted(played)))


def _creature(text: object) -> Creature:
    """Its id and, if it is hurt, the Heart that it has left: "hoot" or "hoot 1"."""
    id, _, left = str(text).partition(" ")
    card = CARDS[_card(id)]
    if card.is_trick:
        raise ValueError(f"{id} is a trick, and cannot stand on a field.")
    if left and left not in map(str, range(1, card.heart + 1)):
        raise ValueError(f"the Heart of {id} must be from 1 to {card.heart}, not {left}.")
    return Creature(id, int(left or card.heart), "ready")


def _card(id: object) -> str:
    if not isinstance(id, str) or id not in CARDS:
        raise ValueError(f"there is no card called {id!r}. Try {', '.join(CARDS)}.")
    return id
