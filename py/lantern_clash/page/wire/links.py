"""A record in a URL fragment, which no server sees.

    #watch=1-7-dusk-1-20270131-p-abca-5f0c2e91

The parts are the format, seed, temper, its version, the day or 0, p for practice or 0, the moves
or 0, and a CRC-32 of the rest. A move is one letter: its place among the legal moves.
"""

import re
from binascii import crc32
from typing import Literal, NamedTuple
from urllib.parse import unquote

from lantern_clash.engine import Duel, Record
from lantern_clash.engine.records import read_day
from lantern_clash.moth import VERSIONS

FORMAT = 1
LONGEST_LINK = 1000

# Chat apps and trackers add to the end of a link, so whatever follows the checksum is ignored.
_PARTS = re.compile(
    r"(?P<body>1-(?P<seed>\d{1,16})-(?P<temper>[a-z]+)-(?P<version>\d+)-(?P<day>0|\d{8})"
    r"-(?P<practice>[0p])-(?P<moves>0|[a-z]+))-[0-9a-f]{8}",
    re.ASCII,
)
# What mail and chat apps put inside a long link so that it can wrap.
_BREAKS = re.compile(r"[\s\xad\u200b-\u200d\u2060]")


class BadLink(ValueError):
    def __init__(self, fault: Literal["damaged", "newer", "too long"]) -> None:
        self.fault = fault


class Link(NamedTuple):
    kind: str  # "deal" or "watch"
    record: Record


def to_deal(record: Record) -> str:
    return f"#deal={_packed(record._replace(moves=(), practice=False))}"


def to_challenge(record: Record) -> str:
    """A link to the deal that also holds the moves, from which the score to beat is worked out."""
    return to_deal(record) if record.practice else f"#deal={_packed(record)}"


def to_watch(record: Record) -> str:
    return f"#watch={_packed(record)}"


def read_link(fragment: str) -> Link | None:
    """None if the fragment is not one of ours."""
    joined = _BREAKS.sub("", unquote(fragment[:LONGEST_LINK]))
    kind, _, packed = joined.lower().removeprefix("#").partition("=")
    if kind not in ("deal", "watch"):
        return None
    if (format := re.match(r"([0-9]+)-", packed)) and int(format[1]) > FORMAT:
        raise BadLink("newer")
    parts = _PARTS.match(packed)
    if not parts and len(fragment) > LONGEST_LINK:
        raise BadLink("too long")
    if not parts or not packed.startswith(signed(parts["body"])):
        raise BadLink("damaged")
    if (moth := f"{parts['temper']}/{parts['version']}") not in VERSIONS:
        raise BadLink("newer")
    try:
        return Link(kind, _unpacked(parts, moth))
    except (ValueError, IndexError):
        raise BadLink("damaged") from None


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
