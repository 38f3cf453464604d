"""What the dialog that posts a score shows."""

from typing import NamedTuple

from lantern_clash.page.wire.replies import Ranking


class PostForm(NamedTuple):
    name: str  # What the field is filled with. The player may type over it.
    ranking: Ranking | None = None  # Once it is posted.
