"""A duel as its seed and its moves: the one form for saving, sharing, reviewing and posting."""

import json
import re
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from lantern_clash.engine.cards import DECK, FIELD_LIMIT, LAST_ROUND
from lantern_clash.engine.duel import Duel, check_seed
from lantern_clash.engine.moves import IllegalMove, Move
from lantern_clash.engine.reading import Unreadable, read_json

FORMAT = 1
LARGEST_RECORD = 65_536
# Each side plays every card, and in every round strikes with a full field and ends its turn.
MOST_MOVES = 2 * (len(DECK) + LAST_ROUND * (FIELD_LIMIT + 1))


class BadRecord(ValueError):
    """A record that cannot be read or replayed. The message says why."""


class Record(NamedTuple):
    seed: int
    moth: str  # Its temper and version, such as "dusk/1".
    moves: tuple[Move, ...] = ()
    daily: date | None = None  # The day that it was dealt, if it is a daily duel.
    practice: bool = False

    @property
    def temper(self) -> str:
        return self.moth.partition("/")[0]

    def positions(self) -> Iterator[Duel]:
        """The duel as dealt, and after each move."""
        duel = Duel.deal(self.seed)
        yield duel
        for number, move in enumerate(self.moves, 1):
            try:
                duel, _ = duel.apply(move)
            except IllegalMove as error:
                raise BadRecord(f"Move {number} ({move}) is illegal. {error}") from None
            yield duel

    def replay(self) -> Duel:
        *_, last = self.positions()
        return last

    def to_dict(self) -> dict[str, Any]:
        moves = [str(move) for move in self.moves]
        data = {"format": FORMAT, "seed": self.seed, "moth": self.moth, "moves": moves}
        if self.daily:
            data["daily"] = self.daily.isoformat()
        if self.practice:
            data["practice"] = True
        return data

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    @classmethod
    def from_json(cls, data: bytes | str) -> "Record":
        try:
            return cls.from_dict(read_json(data, LARGEST_RECORD))
        except Unreadable as error:
            raise BadRecord(f"The record {error}") from None

    @classmethod
    def from_dict(cls, data: object) -> "Record":
        """Check the shape. Whether the moves are legal is for `replay` to say."""
        if not isinstance(data, dict):
            raise BadRecord("A record is a JSON object with a format, a seed, a moth and moves.")
        if type(data.get("format")) is not int:
            raise BadRecord(f"The record's format must be a whole number, such as {FORMAT}.")
        if data["format"] != FORMAT:
            raise BadRecord(f"The record's format is unknown: this version reads format {FORMAT}.")
        moth, practice = data.get("moth"), data.get("practice", False)
        if not isinstance(moth, str) or not re.fullmatch(r"[a-z]{1,20}/[0-9]{1,4}", moth):
            raise BadRecord("The record's moth must be a temper and a version, such as 'dusk/1'.")
        if not isinstance(practice, bool):
            raise BadRecord("The record's practice mark must be true or false.")
        try:
            seed = check_seed(data.get("seed"))
            daily = None if data.get("daily") is None else read_day(data["daily"])
        except ValueError as error:
            raise BadRecord(str(error)) from None
        return cls(seed, moth, read_moves(data.get("moves")), daily, practice)


def read_day(text: object) -> date:
    try:
        if isinstance(text, str) and (day := date.fromisoformat(text)).isoformat() == text:
            return day
    except ValueError:
        pass
    raise ValueError("A day is written like 2027-01-31.")


def read_moves(notations: object) -> tuple[Move, ...]:
    if not isinstance(notations, list):
        raise BadRecord("The record's moves must be a list.")
    if len(notations) > MOST_MOVES:
        raise BadRecord(f"The record has {len(notations)} moves; no duel has over {MOST_MOVES}.")
    moves = []
    for number, notation in enumerate(notations, 1):
        try:
            moves.append(Move.parse(notation))
        except IllegalMove as error:
            raise BadRecord(f"Move {number} cannot be read. {error}") from None
    return tuple(moves)
