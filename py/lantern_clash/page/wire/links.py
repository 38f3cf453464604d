"""A record in a URL fragment, which no server sees.

    #watch=1-7-dusk-1-20270131-p-abca-5f0c2e91

The parts are the format, seed, temper, its version, the day or 0, p for practice or 0, the moves
or 0, and a CRC-32 of the rest. A move is one letter: its place among the legal moves.
"""

import re
from binascii import crc32
from typing import NamedTuple
from urllib.parse import unquote

from lantern_clash.engine import Duel, Record
from lantern_clash.engine.records import read_day
from lantern_clash.moth import VERSIONS

FORMAT = 1
LONGEST_LINK = 1000

_PARTS = re.compile(
    r"(?P<body>1-(?P<seed>\d+)-(?P<temper>[a-z]+)-(?P<version>\d+)-(?P<day>0|\d{8})"
    r"-(?P<practice>[0p])-(?P<moves>0|[a-z]+))-[0-9a-f]{8}"
    # Chat apps take the end of a sentence for part of the link.
    r"[^a-z0-9]*",
    re.ASCII,
)
_DAMAGED = "This link is damaged or cut short. Ask for it again."
_NEWER = "This link comes from a newer version of the game. Reload while online, and try again."


class BadLink(ValueError):
    """The message says what is wrong, in a player's words."""


class Link(NamedTuple):
    kind: str  # "deal" or "watch"
    record: Record


def to_deal(record: Record) -> str:
    return f"#deal={_packed(record._replace(moves=(), practice=False))}"


def to_watch(record: Record) -> str:
    return f"#watch={_packed(record)}"


def read_link(fragment: str) -> Link | None:
    """None if the fragment is not one of ours."""
    kind, _, packed = unquote(fragment[:LONGEST_LINK]).lower().removeprefix("#").partition("=")
    if kind not in ("deal", "watch"):
        return None
    if len(fragment) > LONGEST_LINK:
        raise BadLink(f"This link is too long: ours have at most {LONGEST_LINK} characters.")
    if (format := re.match(r"([0-9]+)-", packed)) and int(format[1]) > FORMAT:
        raise BadLink(_NEWER)
    parts = _PARTS.fullmatch(packed)
    if not parts or not packed.startswith(signed(parts["body"])):
        raise BadLink(_DAMAGED)
    if (moth := f"{parts['temper']}/{parts['version']}") not in VERSIONS:
        raise BadLink(_NEWER)
    try:
        return Link(kind, _unpacked(parts, moth))
    except (ValueError, IndexError):
        raise BadLink(_DAMAGED) from None


def _packed(record: Record) -> str:
    letters = "".join(
        chr(ord("a") + duel.legal_moves().index(move))
        for duel, move in zip(record.positions(), record.moves, strict=False)
    )
    day = record.daily.isoformat().replace("-", "") if record.daily else 0
    practice = "p" if record.practice else 0
    parts = FORMAT, record.seed, *record.moth.split("/"), day, practice, letters or 0
    return signed("-".join(map(str, parts)))


def _unpacked(parts: re.Match[str], moth: str) -> Record:
    seed, day, moves = int(parts["seed"]), parts["day"], []
    duel = Duel.deal(seed)
    for letter in parts["moves"].removeprefix("0"):
        moves.append(duel.legal_moves()[ord(letter) - ord("a")])
        duel, _ = duel.apply(moves[-1])
    daily = None if day == "0" else read_day(f"{day[:4]}-{day[4:6]}-{day[6:]}")
    return Record(seed, moth, tuple(moves), daily, parts["practice"] == "p")


def signed(body: str) -> str:
    return f"{body}-{crc32(body.encode()):08x}"
