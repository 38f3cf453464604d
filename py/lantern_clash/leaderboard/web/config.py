"""What the owner chooses for the service."""

from collections.abc import Collection
from dataclasses import dataclass, field

from lantern_clash.leaderboard.web.throttle import POSTS_PER_MINUTE

# There is no flag for the secret, since every user of a machine can read its command lines.
SECRET_VARIABLE = "LANTERN_CLASH_OWNER_SECRET"


@dataclass(frozen=True)
class ServiceConfig:
    origins: Collection[str] = ()
    """The other sites whose pages may call the service."""
    posts_per_minute: int = POSTS_PER_MINUTE
    """From one address. 0 means no limit."""
    names: str = "any"
    """One of `NAME_SETTINGS`. It holds until the owner chooses one on their page."""
    owner_secret: str = field(default="", repr=False)
    """Without one, the owner's routes do not exist."""
