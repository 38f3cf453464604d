"""Every sentence that the player reads or hears, apart from those in the markup.

Each is whole, with named blanks for names and numbers, so that it could be translated.
"""


def plural(number: int, one: str, other: str, **blanks: object) -> str:
    """The sentence that suits a number, with the number in place of `{n}`."""
    return (one if number == 1 else other).format(n=number, **blanks)
