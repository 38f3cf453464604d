"""Stage two of a build: the bundle and the owner's settings become a static site. Pure Python."""

import html
import json
import re
from collections.abc import Callable
from pathlib import Path

from lantern_clash.site import bundle, files, function, headers
from lantern_clash.site.config import SCORES, SiteConfig, origin_of
from lantern_clash.site.files import Files
from lantern_clash.site.offline import Languages, files_of, service_worker
from lantern_clash.terminal import CommandError

# Lists what a build wrote, which is all that the next build may remove.
RECEIPT = ".lantern-clash"
# What file managers and Git leave in a folder that its owner takes to be empty.
_CLUTTER = re.compile(
    r"\.DS_Store|\._.*|\.localized|\.directory|\.(git)?keep|Thumbs\.db|desktop\.ini", re.IGNORECASE
)


def build(folder: Path, settings: SiteConfig) -> None:
    _write(folder, lambda: finish(bundle.load(), settings))


def build_functions(folder: Path, settings: SiteConfig) -> None:
    """With any other leaderboard the folder is emptied, as a Function would hide a proxy rule."""
    _write(folder, lambda: function.assemble(settings) if settings.netlify_function else {})


def _write(folder: Path, make: Callable[[], Files]) -> None:
    try:
        earlier = _earlier_build(folder)
        made = make()
        # The receipt goes first, so that a build cut short can be run again.
        files.write({RECEIPT: "\n".join(sorted({*earlier, *made})).encode()}, folder)
        files.write(made | {RECEIPT: "\n".join(made).encode()}, folder)
        for name in earlier - made.keys():
            (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                if not any((folder / parent).iterdir()):
                    (folder / parent).rmdir()
    except OSError as error:
        raise CommandError(f"Cannot build the site in {folder}: {error}") from error


def finish(whole: Files, settings: SiteConfig) -> Files:
    version = files.digest(whole | {"settings": repr(settings).encode()})
    site = with_settings(whole, settings, version)
    site["sw.js"] = service_worker(site, version, _offered(whole, settings))
    site["_headers"] = headers.render(settings, sorted(whole))
    if settings.proxy_to:
        site["_redirects"] = _proxy_rules(settings.proxy_to)
    return site


def with_settings(whole: Files, settings: SiteConfig, version: str) -> Files:
    """The same files, with the settings written into their pages."""
    site = _with_languages(whole, settings)
    metas = {
        "version": version,
        "arcade-origins": " ".join(settings.arcade_origins),
        "arcade-page": settings.arcade_page,
        "card-game": settings.card_game,
        "leaderboard": settings.leaderboard,
        "board": "" if settings.leaderboard in ("", "host") else "board/",
        "names": settings.names,
    }
    tags = [*_meta_tags("name", metas), *_chat_preview(settings.game_page)]
    site["index.html"] = files.fill(site["index.html"], {"{{settings}}": "\n".join(tags)})

    scores = {"{{scores}}": html.escape(_scores_from_below(settings.leaderboard))}
    for page in "arcade/index.html", "board/index.html", "owner/index.html":
        site[page] = files.fill(site[page], scores)
    play = {"{{play}}": html.escape(settings.arcade_page or "../")}
    site["board/index.html"] = files.fill(site["board/index.html"], play)
    return site


def _offered(site: Files, settings: SiteConfig) -> Languages:
    """In the owner's order. The first is for a player whose own is not among them."""
    every: Languages = json.loads(site[bundle.LANGUAGES])
    codes = {code.lower(): code for code in every}
    if unknown := [code for code in settings.languages if code not in codes]:
        raise CommandError(f"The game has no language {unknown[0]!r}. It has {', '.join(every)}.")
    ready = {code: language for code, language in every.items() if "draft" not in language}
    return {codes[code]: every[codes[code]] for code in settings.languages} or ready


def _with_languages(whole: Files, settings: SiteConfig) -> Files:
    offered, site = _offered(whole, settings), dict(whole)
    for code, language in json.loads(site.pop(bundle.LANGUAGES)).items():
        if code not in ("en", *offered):
            for name in files_of(language):
                del site[name]
    listed = {"{{languages}}": html.escape(json.dumps(offered, ensure_ascii=False))}
    for page in "index.html", "board/index.html":
        site[page] = files.fill(site[page], listed)
    site["sw.js"] = site["sw.js"].replace(b"{{languages}}", listed["{{languages}}"].encode())
    return site


def _chat_preview(game_page: str) -> list[str]:
    open_graph = {
        "og:type": "website",
        "og:title": "Lantern Clash",
        "og:description": "A five-minute card duel against the Dusk Moth. Free to play.",
        "og:image": f"{game_page}preview.png",
        "og:image:alt": "The Keeper and the Dusk Moth at a table, under lanterns",
    }
    large_picture = {"twitter:card": "summary_large_image"}
    return [*_meta_tags("property", open_graph), *_meta_tags("name", large_picture)]


def _meta_tags(attribute: str, contents: dict[str, str]) -> list[str]:
    return [
        f'<meta {attribute}="{name}" content="{html.escape(content)}">'
        for name, content in contents.items()
    ]


def _earlier_build(folder: Path) -> set[str]:
    if (folder / RECEIPT).is_file():
        listed = (folder / RECEIPT).read_text("utf-8", "replace").splitlines()
        present = {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()}
        return present.intersection(listed)
    if folder.exists() and not all(_CLUTTER.fullmatch(path.name) for path in folder.iterdir()):
        raise CommandError(f"{folder} holds files that no build made. Name a new or empty folder.")
    return set()


def _proxy_rules(url: str) -> bytes:
    path, mark, query = url.partition("?")
    below = f"{path.removesuffix('/')}/:splat{mark}{query}"  # The owner's routes.
    return f"/{SCORES} {url} 200!\n/{SCORES}/* {below} 200!\n".encode()


def _scores_from_below(leaderboard: str) -> str:
    """The leaderboard's URL as seen from the pages beside the game, one folder down."""
    url = SCORES if leaderboard in ("", "host") else leaderboard
    return url if origin_of(url) or url.startswith("/") else f"../{url}"
