"""What a step asks the browser to do, beyond drawing the state."""

from lantern_clash.engine import Record
from lantern_clash.page.model.variant import Variant


class RepeatNotice(Variant):
    """A click would not do: sound that, and say the notice again."""


class Speak(Variant):
    words: str  # To a screen reader only.


class TellHostStarted(Variant):
    temper: str


class TellHostFinished(Variant):
    pass


class SendPost(Variant):
    result_id: int
    name: str
    record: Record


class Download(Variant):
    name: str
    text: str


class WriteClipboard(Variant):
    field: str  # The id of the element that holds the text.


class OpenShareSheet(Variant):
    text: str


class PickFile(Variant):
    pass


class RemoveDamagedCopies(Variant):
    """The copies that were kept of damaged saves."""


Effect = (
    RepeatNotice | Speak | TellHostStarted | TellHostFinished | SendPost
    | Download | WriteClipboard | OpenShareSheet | PickFile | RemoveDamagedCopies
)  # fmt: skip
