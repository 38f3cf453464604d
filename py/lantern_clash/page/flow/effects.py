"""Things that a step asks the browser to do, beyond drawing the state."""

from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.engine.events import Event
from lantern_clash.page.table.choice import Spot


class Timer(NamedTuple):
    """An action that is due after a wait. It is cancelled when the state no longer asks for it."""

    seconds: float
    action: str
    occasion: object  # While this and the action stay the same, it is the same wait.


class Perform(NamedTuple):
    """Show a move happening."""

    events: list[Event]
    source: Spot | None


class Refused(NamedTuple):
    """Sound a refusal, and say the notice again."""


class Speak(NamedTuple):
    """To a screen reader only."""

    words: str


class TellHost(NamedTuple):
    type: str
    details: dict[str, object]


class SendPost(NamedTuple):
    result_id: int
    name: str
    record: Record


class Download(NamedTuple):
    name: str
    text: str


class Copy(NamedTuple):
    field: str  # The id of the element that holds the text.


class OpenShareSheet(NamedTuple):
    text: str


class PickFile(NamedTuple):
    """Ask the player for a file to import."""


class RemoveDamagedCopies(NamedTuple):
    """The copies that were kept of damaged saves."""


Effects = tuple[object, ...]
