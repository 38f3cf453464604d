"""The time and the player's calendar, as the browser tells them."""

from datetime import date
from typing import NamedTuple

MINUTE = 60_000


class Now(NamedTuple):
    """Times are in milliseconds since 1970."""

    time: int
    today: date  # Where the player is.
    midnight: int  # When `today` ends. A change of the clocks makes a day longer or shorter.

    @property
    def minutes_to_midnight(self) -> int:
        """Rounded up, so that the count never shows 0 while the day lasts."""
        return (self.midnight - self.time + MINUTE - 1) // MINUTE
