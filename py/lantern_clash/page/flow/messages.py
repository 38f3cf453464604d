"""All that can happen to the page. A button's value is its `data-act` in the markup."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import get_args

from lantern_clash.engine import Record
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.play import Play
from lantern_clash.page.model.preferences import Changes, Preferences
from lantern_clash.page.model.session import Session
from lantern_clash.page.model.variant import Variant
from lantern_clash.page.wire import replies
from lantern_clash.page.wire.host import Order
from lantern_clash.phrases import Phrase
from lantern_clash.review import findings, lessons


class Go(Enum):
    HOME = "home"
    LAST_RESULT = "last-result"
    BACK = "close"
    AGREE = "agree"
    DISMISS = "dismiss"


class Open(Enum):
    """Each value is also the id of the dialog."""

    BOOK = "book"
    DAILY = "daily"
    DECKS = "decks"
    MENU = "menu"
    MORE = "more"
    NOTES = "notes"
    PRIVACY = "privacy"
    RULES = "rules"
    STORY = "story"
    TWO = "two"
    UNFINISHED = "unfinished"


class Toggle(Enum):
    MUTE = "mute"


class Deal(Enum):
    BEGIN = "begin"
    RESTART = "restart"
    REMATCH = "rematch"
    NEXT_TEMPER = "next-temper"
    DAILY = "play-daily"
    DAILY_IS_NEXT = "daily-is-next"
    RESUME_LAST = "resume-last"
    BRING_BACK = "bring-back"


class Turn(Enum):
    END = "end-turn"
    CANCEL = "cancel"
    UNDO = "undo"


class Help(Enum):
    HINT = "hint"
    SKIP_TIPS = "skip-tips"
    REPLAY_TIPS = "replay-tips"


class Replay(Enum):
    STEP_BACK = "step-back"
    STEP_ON = "step-on"
    WATCH = "watch"
    WHOLE_DUEL = "whole-duel"
    MOVE_BY_MOVE = "move-by-move"


class Learn(Enum):
    NEXT_LESSON = "next-lesson"
    RIDDLE = "riddle"
    REVEAL = "reveal"  # Giving a riddle up.
    COMPARE = "compare"  # After solving it.
    PLAY_OR_PAUSE = "play-ways"


class Practise(Enum):
    FROM_HERE = "practise-from-here"
    FROM_ANSWER = "play-on-from-answer"
    SEE_ADVICE = "advice"


class Walk(Enum):
    MAP = "map"
    TRY_AGAIN = "try-again"
    SHOW_ME = "show-me"
    SKIP = "skip"
    NEXT = "next-stop"
    BACK_TO_STOP = "back-to-stop"


class Two(Enum):
    BEGIN = "begin-match"
    LIFT = "lift"
    SWAP_SEATS = "swap-seats"
    NEW_MATCH = "new-match"


class Post(Enum):
    OPEN = "post-ended"
    SEND = "post"
    ANOTHER_NAME = "another-name"


class ShareBy(Enum):
    SENDING = "send"
    SENDING_BACK = "send-back"
    FILE = "save-record"


class EditBook(Enum):
    EXPORT = "export"
    IMPORT = "import"
    ERASE = "erase"


class Press(Enum):
    """At the table, but on no button."""

    ENTER = auto()
    HURRY = auto()


class Signal(Enum):
    """From a timer, the saves or the browser."""

    TICK = auto()  # Time has passed, or another tab has saved.
    MOTH_STEP = auto()
    LOWER_GUARD = auto()
    HUSH = auto()
    REPLAY_STEP = auto()
    LESSON_BEAT = auto()
    POST_IS_SLOW = auto()
    BOOK_NOT_SAVED = auto()
    SHARED = auto()
    NEW_LANGUAGE = auto()


class Arrive(Variant):
    query: str = ""
    fragment: str = ""
    bookmark: object = None  # After a reload, what `arrival.bookmark` gave before it.
    # What the player did on the intro while Python was loading.
    ticked: str | None = None
    begun: bool = False
    rules_open: bool = False


class FollowLink(Variant):
    fragment: str


class SavesRead(Variant):
    session: Session
    preferences: Preferences | None


class BrowserBack(Variant):
    depth: int


class DialogClosed(Variant):
    name: str


class Warn(Variant):
    sentence: Phrase


class Prefer(Variant):
    changes: Changes


class Resume(Variant):
    id: int


class Discard(Variant):
    id: int


class PlayMissed(Variant):
    day: date


class OpenStop(Variant):
    id: str


class PickBadge(Variant):
    player: int  # 0 or 1.
    badge: str


class Tap(Variant):
    spot: Spot


class Review(Variant):
    id: int | None = None  # Of a duel in the book. None is the one whose ending is on show.


class Jump(Variant):
    step: int


class Studied(Variant):
    record: Record
    found: "findings.Findings"


class Judged(Variant):
    answer: Play
    miss: "lessons.Lesson | None"


class OpenPostForm(Variant):
    id: int


class TypeName(Variant):
    name: str


class PostAnswered(Variant):
    id: int
    answer: "replies.Ranking | replies.Failure"


class Share(Variant):
    id: int | None = None


class Copy(Variant):
    field: str  # The id of the element that holds the text.


class Copied(Variant):
    worked: bool


class FilePicked(Variant):
    content: bytes | None  # None if the browser could not read it.


Button = (
    Go | Open | Toggle | Deal | Turn | Help | Replay | Learn | Practise | Post | ShareBy | EditBook
    | Walk | Two
)  # fmt: skip
Message = (
    Button | Press | Signal | Order | Arrive | FollowLink | SavesRead | BrowserBack | DialogClosed
    | Warn | Prefer | Resume | Discard | Tap | Review | Jump | Studied | Judged
    | OpenPostForm | TypeName | PostAnswered | Share | Copy | Copied | FilePicked | PlayMissed
    | OpenStop | PickBadge
)  # fmt: skip

BUTTONS: dict[str, Button] = {each.value: each for group in get_args(Button) for each in group}
WITH_VALUES: dict[str, Callable[[str], Message]] = {
    "set-temper": lambda temper: Prefer({"temper": temper}),
    "set-pace": lambda pace: Prefer({"pace": pace}),
    "set-shortcuts": lambda on: Prefer({"shortcuts": bool(on)}),
    "set-talk": lambda on: Prefer({"talk": bool(on)}),
    "set-night": lambda on: Prefer({"night": bool(on)}),
    "set-open-hands": lambda on: Prefer({"open_hands": bool(on)}),
    "first-badge": lambda badge: PickBadge(0, badge),
    "second-badge": lambda badge: PickBadge(1, badge),
    "resume": lambda id: Resume(int(id)),
    "discard": lambda id: Discard(int(id)),
    "play-missed": lambda day: PlayMissed(date.fromisoformat(day)),
    "stop": OpenStop,
    "review": lambda id: Review(int(id) if id else None),
    "jump": lambda step: Jump(int(step)),
    "post-listed": lambda id: OpenPostForm(int(id)),
    "type-name": TypeName,
    "share": lambda id: Share(int(id) if id else None),
    "copy": Copy,
}


def from_markup(name: str, value: str = "") -> Message:
    return BUTTONS.get(name) or WITH_VALUES[name](value)
