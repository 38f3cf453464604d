"""`lantern-clash serve`, `dev`, `build` and `translate`."""

import argparse
import os
import signal
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from lantern_clash.leaderboard.commands import add_database_options, add_names_option, database_url
from lantern_clash.leaderboard.web.config import SECRET_VARIABLE, ServiceConfig
from lantern_clash.site.build import build, build_functions
from lantern_clash.site.checkout import ROOT, install_npm_packages
from lantern_clash.site.config import SCORES, SiteConfig
from lantern_clash.terminal import CommandError, Commands

if TYPE_CHECKING:
    from starlette.types import ASGIApp

# Saves and the service worker belong to an origin, so the port is fixed, and not a popular one.
PORT = 8192
DEV_PORT = 8193  # Another origin, so that an edit gone wrong cannot spoil real saves.


def add_commands(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="serve the game and its leaderboard on this machine")
    _add_serving_options(serve, PORT)
    serve.set_defaults(run=_serve)

    dev = commands.add_parser("dev", help="serve a clone's source, and reload the page on a save")
    _add_serving_options(dev, DEV_PORT)
    dev.set_defaults(run=_dev)

    write = commands.add_parser("build", help="write the static site")
    write.add_argument("folder", type=Path, metavar="DIR", help="new, empty or built before")
    _add_settings(write, leaderboard="none")
    _add_setting(write, "own-origins", "", "where the site is served, for sandboxes in Safari")
    _add_setting(write, "game-page", "", "the game's own address, for previews in chat apps")
    write.add_argument(
        "--functions", type=Path, metavar="DIR", help="Netlify's folder for Functions"
    )
    write.set_defaults(run=_build)

    translate = commands.add_parser("translate", help="update a clone's catalogues, and check them")
    translate.add_argument("code", nargs="?", default="", help="a language to begin, such as fr")
    translate.set_defaults(run=_translate)


def _add_serving_options(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument("--port", type=_port, default=port, help=f"default {port}; 0 is any free")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    add_database_options(parser)
    _add_settings(parser, leaderboard=SCORES)


def _add_settings(parser: argparse.ArgumentParser, leaderboard: str) -> None:
    _add_setting(parser, "arcade-page", "", "the address of the page that embeds the game")
    _add_setting(parser, "arcade-origins", "", "who else may embed it, as https://arcade.example")
    _add_setting(parser, "card-game", "", "the address of a page about the card game")
    _add_setting(
        parser, "leaderboard", leaderboard, "where scores go: netlify, URL, proxy:URL, host, none"
    )
    _add_setting(parser, "languages", "", "which to offer, such as en,es; the default is all")
    add_names_option(parser)


def _add_setting(parser: argparse.ArgumentParser, name: str, default: str, help: str) -> None:
    variable = f"LANTERN_CLASH_{name.upper().replace('-', '_')}"
    parser.add_argument(
        f"--{name}",
        default=os.environ.get(variable, default),
        metavar=name.split("-")[-1].upper(),
        help=f"{help} (or set {variable})",
    )


def _settings(options: argparse.Namespace, arcades: str, own: str, game_page: str) -> SiteConfig:
    return SiteConfig.parse(
        arcades,
        options.leaderboard,
        own,
        options.names,
        arcade_page=options.arcade_page,
        card_game=options.card_game,
        game_page=game_page,
        languages=options.languages,
    )


def _build(options: argparse.Namespace) -> None:
    settings = _settings(options, options.arcade_origins, options.own_origins, options.game_page)
    if settings.netlify_function and not options.functions:
        raise CommandError(
            "The leaderboard `netlify` needs --functions, a folder for its Function."
        )
    if options.functions and options.functions.resolve().is_relative_to(options.folder.resolve()):
        raise CommandError("The folder for Functions must be outside the site, which is public.")
    build(options.folder, settings)
    print(f"The site is in {options.folder}.")
    if options.functions:
        build_functions(options.functions, settings)
    if settings.netlify_function:
        print(f"The leaderboard's Function is in {options.functions}.")


def _translate(options: argparse.Namespace) -> None:
    from lantern_clash.site import translating

    translating.update(options.code)


def _serve(options: argparse.Namespace) -> None:
    from lantern_clash.site import server

    def built_site(settings: SiteConfig) -> "ASGIApp":
        build(Path(folder), settings)
        return server.static(Path(folder))

    with tempfile.TemporaryDirectory() as folder:
        _run_server(options, built_site)


def _dev(options: argparse.Namespace) -> None:
    if not (ROOT / "pyscript.toml").is_file():
        raise CommandError("`dev` serves the game's source. In a clone, run `python3 run.py dev`.")
    install_npm_packages()
    from lantern_clash.site import dev

    _run_server(options, dev.create_app)


def _run_server(options: argparse.Namespace, make_site: Callable[[SiteConfig], "ASGIApp"]) -> None:
    """Serves a site on loopback, with the leaderboard beside it, until it is stopped."""
    import uvicorn  # Slow to import, and no other command should wait for it.

    from lantern_clash.leaderboard.stores.sql.database import describe
    from lantern_clash.leaderboard.web import asgi, proxy
    from lantern_clash.leaderboard.web.standalone import ImpatientProtocol
    from lantern_clash.site import server

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # So that a built site is removed.
    with server.listen(options.port) as listener:
        port = listener.getsockname()[1]
        url = f"http://{server.HOST}:{port}"
        own = f"{url} http://localhost:{port}"
        arcades = f"{own} {options.arcade_origins}"
        settings = _settings(options, arcades, own, url)
        site = make_site(settings)
        service = ServiceConfig(
            settings.arcade_origins,
            names=settings.names,
            owner_secret=os.environ.get(SECRET_VARIABLE, ""),
        )
        if settings.proxy_to:
            scores = proxy.create_app(settings.proxy_to)
            kept = f"Scores are passed on to {settings.proxy_to}"
        else:
            scores = asgi.create_app(database_url(options), service)
            kept = f"Database: {describe(database_url(options))}"
        print(f"Lantern Clash is at {url}/ and an example arcade at {url}/arcade/")
        print(f"The leaderboard is at {url}/board/")
        if service.owner_secret:
            print(f"The owner's page is at {url}/owner/")
        print(kept)
        print("Press Ctrl+C to stop.", flush=True)
        if not options.no_open:  # In a thread, as a text browser does not return.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        config = uvicorn.Config(
            server.join(site, scores),
            http=ImpatientProtocol,
            log_level="warning",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        uvicorn.Server(config).run([listener])


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
