"""What each `lantern-clash leaderboard` action does and prints."""

import sys
from argparse import Namespace
from functools import partial

from lantern_clash.leaderboard import moderation
from lantern_clash.leaderboard.scores import Entry
from lantern_clash.leaderboard.stores.sql.database import Database
from lantern_clash.leaderboard.stores.sql.location import default_data_dir, sqlite_url
from lantern_clash.leaderboard.web import standalone
from lantern_clash.leaderboard.web.asgi import create_app
from lantern_clash.names import UNSAFE


def serve(options: Namespace) -> None:
    url = _database_url(options)
    Database(url)  # Trouble is told once, here, and not by every worker.
    make_app = partial(create_app, url, options.origin, options.posts_per_minute)
    standalone.run(make_app, options.host, options.port, options.workers, options.proxy)


def list_entries(options: Namespace) -> None:
    with _existing_database(options).reading() as connection:
        entries = moderation.newest_entries(connection, options.count, options.name)
        blocked = moderation.blocked_names(connection)
    _say(f"{'ID':>7}  {'Posted (UTC)':16}  {'Duel':16}  Sparks  Name" if entries else "No entries.")
    for entry in entries:
        _say(_describe(entry))
    for name in blocked:
        _say(f"Blocked: {name}")


def remove(options: Namespace) -> None:
    with _existing_database(options).writing() as connection:
        removed = [moderation.remove(connection, each) for each in dict.fromkeys(options.ids)]
    for entry in removed:
        _say(f"Removed {_describe(entry).lstrip()}")


def block(options: Namespace) -> None:
    with _existing_database(options).writing() as connection:
        moderation.block(connection, options.name)
    _say(f"Blocked: {options.name}")


def unblock(options: Namespace) -> None:
    with _existing_database(options).writing() as connection:
        moderation.unblock(connection, options.name)
    _say(f"Unblocked: {options.name}")


ACTIONS = {
    "serve": serve,
    "list": list_entries,
    "remove": remove,
    "block": block,
    "unblock": unblock,
}


def _database_url(options: Namespace) -> str:
    if options.data:
        return sqlite_url(options.data)
    return options.database or sqlite_url(default_data_dir())


def _existing_database(options: Namespace) -> Database:
    return Database(_database_url(options), create=False)


def _describe(entry: Entry) -> str:
    # The name goes last, where a right-to-left script cannot reorder the other columns.
    duel = f"daily {entry.daily}" if entry.daily else entry.temper
    return f"{entry.id:7}  {entry.posted:%Y-%m-%d %H:%M}  {duel:16}  {entry.sparks:6}  {entry.name}"


def _say(line: str) -> None:
    """Escape whatever the terminal would obey or cannot show."""
    line = UNSAFE.sub(lambda unsafe: ascii(unsafe[0])[1:-1], line)
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding))
