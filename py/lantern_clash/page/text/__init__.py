"""Every sentence that the player reads or hears, apart from the markup and How to play.

Each is whole, with named blanks for names and numbers, so that it could be translated.
"""

from lantern_clash.engine.sides import Seat

_NAMES: dict[Seat, str] = {"keeper": "Keeper", "moth": "Moth"}


def plural(number: int, one: str, other: str, **blanks: object) -> str:
    """The sentence that suits a number, with the number in place of `{n}`."""
    return (one if number == 1 else other).format(n=number, **blanks)


def named(seat: Seat, sentence: str) -> str:
    """With the seat's name in place of `{who}`."""
    return sentence.replace("{who}", _NAMES[seat])


def about(seat: Seat, you: Seat | None, yours: str, theirs: str) -> str:
    """The sentence for a seat. To a watcher, nobody is "you"."""
    return yours if seat == you else named(seat, theirs)
