"""What the game and the page that embeds it may say to each other."""

from typing import Any

from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.page.model.variant import Variant

LARGEST_MESSAGE = 65_536

# What the game asks of its frame, in pixels. The build gives this to embed.js too.
FRAME = {"narrowBelow": 640, "shortest": 360, "shortestIfNarrow": 560, "tallest": 900}

_ENVELOPE = {"game": "lantern-clash", "version": 1}


class Restart(Variant):
    pass


class Pause(Variant):
    paused: bool


class Mute(Variant):
    muted: bool


class PostHeard(Variant):
    id: object  # The host will answer this post, but may take a while.


class PostAnswer(Variant):
    id: object
    status: int
    body: object


Order = Restart | Pause | Mute


def message(type: str, **details: object) -> dict[str, Any]:
    return _ENVELOPE | {"type": type} | details


def read_message(text: str) -> Order | PostHeard | PostAnswer | None:
    """None for anything else: a host's other scripts send messages too."""
    try:
        data = read_json(text, LARGEST_MESSAGE)
    except Unreadable:
        return None
    if not isinstance(data, dict) or data.get("version") is True:
        return None
    if not _ENVELOPE.items() <= data.items():
        return None
    match data:
        case {"type": "restart"}:
            return Restart()
        case {"type": "pause" | "resume" as type}:
            return Pause(type == "pause")
        case {"type": "mute"} if isinstance(muted := data.get("muted", True), bool):
            return Mute(muted)
        case {"type": "posting", "id": id}:
            return PostHeard(id)
        case {"type": "posted", "id": id, "status": int(status)}:
            return PostAnswer(id, status, data.get("body"))
    return None


def height_wanted(width: int) -> int:
    """It depends on the width alone, so a host that obeys cannot start a loop.

    embed.js can see the host's screen, and so fits the frame to that instead.
    """
    return 640 if width < FRAME["narrowBelow"] else min(width * 9 // 16, FRAME["tallest"])
