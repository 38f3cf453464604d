"""`lantern-clash leaderboard ...`: the options. What they do is in `actions`."""

import argparse
import ipaddress
import os
from collections.abc import Callable
from pathlib import Path

from lantern_clash.leaderboard.stores.sql.location import default_data_dir, sqlite_url
from lantern_clash.leaderboard.web.origins import parse_origin
from lantern_clash.leaderboard.web.throttle import POSTS_PER_MINUTE
from lantern_clash.names import NAME_SETTINGS, BadName, stored_name
from lantern_clash.terminal import CommandError, Commands

DATABASE_VARIABLE = "LANTERN_CLASH_DATABASE"
NAMES_VARIABLE = "LANTERN_CLASH_NAMES"
_LARGEST_NUMBER = 2**31 - 1


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("leaderboard", help="run the leaderboard alone, or moderate it")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def add_action(name: str, summary: str) -> argparse.ArgumentParser:
        action = actions.add_parser(name, help=summary, description=summary)
        action.set_defaults(run=_run, action=name)
        add_database_options(action)
        return action

    _add_serving_options(add_action("serve", "serve /api/scores without the game"))

    listing = add_action("list", "show the newest entries and the blocked names")
    listing.add_argument("--name", type=_name, help="only the entries of names that look like this")
    listing.add_argument("--count", type=_number(1), default=50, help="how many (default: 50)")

    removal = add_action("remove", "delete entries for good")
    removal.add_argument("ids", metavar="ID", type=_number(1), nargs="+", help="as `list` shows")

    blocking = add_action("block", "hide a name's entries and refuse its posts")
    blocking.add_argument("name", type=_name)
    blocking.add_argument(
        "--spare",
        metavar="NAME",
        type=_name,
        action="append",
        default=[],
        help="a name that looks like it, and is not to be blocked; repeatable",
    )
    add_action("unblock", "let a name and its entries back").add_argument("name", type=_name)

    exporting = add_action("export", "write everything to one file, as a backup or for a move")
    exporting.add_argument("file", type=Path)
    add_action("import", "merge in what an export holds").add_argument("file", type=Path)


def add_database_options(parser: argparse.ArgumentParser) -> None:
    """Every command that uses a database takes these, and finds it with `database_url`."""
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--database",
        metavar="URL",
        default=os.environ.get(DATABASE_VARIABLE),
        help=f"postgresql://... (default: ${DATABASE_VARIABLE}, or SQLite in your data folder)",
    )
    choice.add_argument("--data", metavar="DIR", type=Path, help="the SQLite file's folder")


def database_url(options: argparse.Namespace) -> str:
    if options.data:
        return sqlite_url(options.data)
    return options.database or sqlite_url(default_data_dir())


def add_names_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--names",
        type=_names_choice,
        default=os.environ.get(NAMES_VARIABLE) or "any",
        metavar="{any,made-up,approved}",
        help=f"which names players may post under (default: ${NAMES_VARIABLE}, or any)",
    )


def _add_serving_options(parser: argparse.ArgumentParser) -> None:
    add_names_option(parser)
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add("--port", type=_number(0, 65535), default=8001, help="0 for any (default: %(default)s)")
    add("--workers", type=_number(1, 256), default=1, help="how many processes (default: 1)")
    add(
        "--origin",
        type=_origin,
        action="append",
        default=[],
        help="a site whose pages may call the service, such as https://example.org; repeatable",
    )
    add(
        "--proxy",
        metavar="ADDRESS",
        type=_network,
        action="append",
        default=[],
        help="an address or network whose X-Forwarded-For is believed; repeatable",
    )
    add(
        "--posts-per-minute",
        metavar="N",
        type=_number(0),
        default=POSTS_PER_MINUTE,
        help="from one address to one worker; 0 for no limit (default: %(default)s)",
    )


def _run(options: argparse.Namespace) -> None:
    # SQLAlchemy is slow to import, and every other command would wait for it.
    from lantern_clash.leaderboard.commands import actions

    actions.run(options, database_url(options))


def _number(least: int, most: int = _LARGEST_NUMBER) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return int(text)

    return number


def _name(text: str) -> str:
    try:
        return stored_name(text)
    except BadName as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _names_choice(text: str) -> str:
    """Not argparse's `choices`, which lets a mistyped variable through."""
    choice = text.strip().lower()
    if choice not in NAME_SETTINGS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(NAME_SETTINGS)}")
    return choice


def _origin(text: str) -> str:
    if text.lower() in ("null", "*"):  # A sandboxed frame, or any site.
        return text.lower()
    try:
        return parse_origin(text)
    except CommandError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
