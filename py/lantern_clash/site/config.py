"""What the owner chooses at build time."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from lantern_clash.leaderboard.web.origins import parse_origin
from lantern_clash.terminal import CommandError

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
    names: str = "any"
    arcade_page: str = ""
    """The page that embeds the game. Links that are shared from its frame lead there."""
    card_game: str = ""
    """A page about the Verdant Vale TCG."""
    game_page: str = ""
    """The game's own address, ending in a slash. Chat apps need it to find the preview picture."""
    languages: tuple[str, ...] = ()
    """The codes of those that are offered, in small letters. With none, all are."""

    @classmethod
    def parse(
        cls,
        arcade_origins: str = "",
        leaderboard: str = "none",
        own_origins: str = "",
        names: str = "any",
        *,
        arcade_page: str = "",
        card_game: str = "",
        game_page: str = "",
        languages: str = "",
    ) -> "SiteConfig":
        arcade_page, own = _page(arcade_page).partition("#")[0], _origins(own_origins)
        arcades = _origins(f"{arcade_origins} {origin_of(arcade_page)}")
        game_page = _page(game_page) or next(iter(own), "")
        leaderboard, proxy_to = leaderboard.strip(), ""
        netlify_function = leaderboard.lower() == "netlify"
        if netlify_function:
            leaderboard = SCORES
        elif leaderboard.lower() in ("", "none"):
            leaderboard = ""
        elif leaderboard.lower() == "host":
            leaderboard = "host"
            if not arcades:
                raise CommandError("The leaderboard `host` needs an arcade origin to post to.")
        elif leaderboard.startswith(PROXY):
            leaderboard, proxy_to = SCORES, _url(leaderboard.removeprefix(PROXY))
            if not origin_of(proxy_to):
                raise CommandError(
                    f"A proxy needs a whole URL, like {PROXY}https://a.example/{SCORES}."
                )
        else:
            leaderboard = _url(leaderboard)
        return cls(
            arcades,
            leaderboard,
            proxy_to,
            own,
            netlify_function,
            names=names,
            arcade_page=arcade_page,
            card_game=_page(card_game),
            game_page=_folder(game_page) if game_page else "",
            languages=tuple(languages.lower().replace("_", "-").replace(",", " ").split()),
        )


def origin_of(url: str) -> str:
    """Empty for a relative URL."""
    parts = urlsplit(url)
    return parse_origin(f"{parts.scheme}://{parts.netloc}") if parts.scheme or parts.netloc else ""


def _origins(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(parse_origin(word) for word in text.replace(",", " ").split()))


def _page(text: str) -> str:
    """A whole web address, or nothing. Any other scheme could run a script from a link."""
    if not text.strip():
        return ""
    found = re.fullmatch(r"(https?://[^/?#]+)(\S*)", text.strip(), re.IGNORECASE)
    if not found or not found[2].isprintable():
        raise CommandError(
            f"{text!r} is not a page's address. Write it like https://arcade.example/games."
        )
    return parse_origin(found[1]) + found[2]


def _folder(page: str) -> str:
    """The folder that a page's address shows, or that holds its HTML file."""
    path = re.sub(r"/[^/]*\.html?$", "", urlsplit(page).path, flags=re.IGNORECASE)
    return f"{origin_of(page)}{path.rstrip('/')}/"


def _url(text: str) -> str:
    found = re.fullmatch(r"(https?://[^/?]+)?(.*)", text, re.IGNORECASE | re.DOTALL)
    assert found
    origin, path = found[1] or "", found[2]
    # Without its scheme, scores.example/api would be taken for a folder of the game's site.
    relative = re.match(r"/(?!/)|\.\.?/|[\w-]+/", path)
    if not (_PATH.fullmatch(path) and (origin or relative)):
        raise CommandError(
            f"{text!r} is not a leaderboard. Give a URL like https://a.example/{SCORES} or "
            f"/{SCORES}, {PROXY}URL, netlify, host or none."
        )
    return (origin and parse_origin(origin)) + path
