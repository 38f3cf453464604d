"""What the table shows, whether a duel is being played, has ended or is under review."""

from functools import lru_cache
from typing import NamedTuple

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.page.table.choice import Spot
from lantern_clash.page.text.reasons import Voice


class TableView(NamedTuple):
    sitting: object  # When this changes, the table is cleared and laid again.
    record: Record  # The duel, as far as the log tells it.
    duel: Duel
    live: bool = False  # Whether its cards can be used.
    chosen: Spot | None = None
    pointed: Move | None = None
    notice: str = ""
    lesson: str = ""
    caption: str = ""  # With neither this nor a notice, the log's last line is shown.
    to_beat: int | None = None
    voice: Voice = "own"


@lru_cache(maxsize=2)
def positions(record: Record) -> tuple[Duel, ...]:
    """Kept, as a finished duel is drawn again after every action."""
    return tuple(record.positions())
