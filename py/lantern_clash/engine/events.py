"""What a move did. One list of events feeds the animation, the log, speech and sound.

`seat` is the side that the event happened to. A place is as it was before the move.
Events are told to the Keeper, so a card that the Moth draws is `FACE_DOWN`.
"""

from dataclasses import dataclass

from lantern_clash.engine.sides import Ending, Seat

# Each has a docstring, or `dataclass` would make one by `inspect`, which slows the page's start.


@dataclass(frozen=True)
class TurnBegan:
    """A side's turn began, with its Lanterns relit."""

    seat: Seat
    round: int
    lanterns: int


@dataclass(frozen=True)
class Drew:
    """A side drew the top card of its deck."""

    seat: Seat
    card: str
    kept: bool  # A full hand sends the card to the bottom of the deck.


@dataclass(frozen=True)
class Played:
    """A card left the hand. `target` is a place, or 0 if it was played on no creature."""

    seat: Seat
    card: str
    target: int


@dataclass(frozen=True)
class Struck:
    """The creature in `place` struck the enemy in `target`, or the Light if that is 0."""

    seat: Seat
    card: str
    place: int
    target: int
    target_card: str  # Empty for a strike at the Light.


@dataclass(frozen=True)
class HeartChanged:
    """A creature was wounded or mended by `change`, and has `heart` left."""

    seat: Seat
    card: str
    place: int
    change: int
    heart: int


@dataclass(frozen=True)
class Felled:
    """A creature left the field."""

    seat: Seat
    card: str
    place: int


@dataclass(frozen=True)
class LightChanged:
    """A side lost or gained `change`, and has `light` left."""

    seat: Seat
    change: int
    light: int


@dataclass(frozen=True)
class Ended:
    """The duel is over."""

    winner: Seat
    ending: Ending


Event = TurnBegan | Drew | Played | Struck | HeartChanged | Felled | LightChanged | Ended
