"""How a reply names a sentence, so that a page can say it in the player's language."""

from typing import Any

from lantern_clash.phrases import Coded


def as_code(sentence: str) -> dict[str, Any]:
    """Of a `Phrase` that has a code. A released code keeps its meaning and its blanks."""
    assert isinstance(sentence, Coded)
    return {"code": sentence.code, "values": sentence.values}
