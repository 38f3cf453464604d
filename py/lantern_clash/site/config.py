"""What the owner chooses at build time."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from lantern_clash.leaderboard.web.origins import parse_origin
from lantern_clash.terminal import Refusal

SCORES = "api/scores"
PROXY = "proxy:"

# Strict, because a path is written into headers and HTML.
_PATH = re.compile(r"[\w.~%/?=&+-]*", re.ASCII)


@dataclass(frozen=True)
class SiteConfig:
    arcade_origins: tuple[str, ...] = ()
    """The pages that may frame the game and exchange messages with it."""
    leaderboard: str = ""
    """Where the page posts a score: a URL, "host" for the embedding page, or "" for nowhere."""
    proxy_to: str = ""
    """The service to which Netlify passes on what is posted to the game's own site."""
    own_origins: tuple[str, ...] = ()
    """Where the game is served. In WebKit, 'self' matches nothing inside a sandboxed frame."""
    netlify_function: bool = False
    """Whether the leaderboard is deployed with the game."""
    made_up_names_only: bool = False

    @classmethod
    def parse(
        cls,
        arcade_origins: str = "",
        leaderboard: str = "none",
        own_origins: str = "",
        names: str = "any",
    ) -> "SiteConfig":
        leaderboard, proxy_to = leaderboard.strip(), ""
        netlify_function = leaderboard.lower() == "netlify"
        if netlify_function:
            leaderboard = SCORES
        elif leaderboard.lower() in ("", "none"):
            leaderboard = ""
        elif leaderboard.lower() == "host":
            leaderboard = "host"
            if not _origins(arcade_origins):
                raise Refusal("The leaderboard `host` needs an arcade origin to post to.")
        elif leaderboard.startswith(PROXY):
            leaderboard, proxy_to = SCORES, _url(leaderboard.removeprefix(PROXY))
            if not origin_of(proxy_to):
                raise Refusal(f"A proxy needs a whole URL, like {PROXY}https://a.example/{SCORES}.")
        else:
            leaderboard = _url(leaderboard)
        return cls(
            _origins(arcade_origins),
            leaderboard,
            proxy_to,
            _origins(own_origins),
            netlify_function,
            made_up_names_only=names == "made-up",
        )


def origin_of(url: str) -> str:
    """Empty for a relative URL."""
    parts = urlsplit(url)
    return parse_origin(f"{parts.scheme}://{parts.netloc}") if parts.scheme or parts.netloc else ""


def _origins(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(parse_origin(word) for word in text.replace(",", " ").split()))


def _url(text: str) -> str:
    found = re.fullmatch(r"(https?://[^/?]+)?(.*)", text, re.IGNORECASE | re.DOTALL)
    assert found
    origin, path = found[1] or "", found[2]
    # Without its scheme, scores.example/api would be taken for a folder of the game's site.
    relative = re.match(r"/(?!/)|\.\.?/|[\w-]+/", path)
    if not (_PATH.fullmatch(path) and (origin or relative)):
        raise Refusal(
            f"{text!r} is not a leaderboard. Give a URL like https://a.example/{SCORES} or "
            f"/{SCORES}, {PROXY}URL, netlify, host or none."
        )
    return (origin and parse_origin(origin)) + path
