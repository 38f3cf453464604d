"""What each `lantern-clash leaderboard` action does and prints."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from lantern_clash.leaderboard import moderation
from lantern_clash.leaderboard.entries import Entry, Posted
from lantern_clash.leaderboard.exports import LARGEST_EXPORT, Export, read_export
from lantern_clash.leaderboard.stores.sql import schema
from lantern_clash.leaderboard.stores.sql.database import Database, describe
from lantern_clash.leaderboard.web import asgi, standalone
from lantern_clash.leaderboard.web.config import SECRET_VARIABLE, ServiceConfig
from lantern_clash.names import UNSAFE
from lantern_clash.terminal import CommandError

_BATCH = 500


def run(options: Namespace, url: str) -> None:
    # Not on standard output, which a script may be reading.
    print(f"Database: {describe(url)}", file=sys.stderr, flush=True)
    _ACTIONS[options.action](options, url)


def _serve(options: Namespace, url: str) -> None:
    Database(url)  # Trouble is told once, here, and not by every worker.
    config = ServiceConfig(
        options.origin,
        options.posts_per_minute,
        names=options.names,
        owner_secret=os.environ.get(SECRET_VARIABLE, ""),
    )
    make_app = partial(asgi.create_app, url, config)
    standalone.run(make_app, options.host, options.port, options.workers, options.proxy)


def _list(options: Namespace, url: str) -> None:
    with Database(url, "read").reading() as scores:
        entries = scores.newest_entries(options.count, like=options.name or "")
        blocked = moderation.blocked_names(scores)
    _say(f"{'ID':>7}  {'Posted (UTC)':16}  {'Duel':16}  Sparks  Name" if entries else "No entries.")
    for entry in entries:
        _say(_line(entry))
    for name in blocked:
        _say(f"Blocked: {name}")


def _remove(options: Namespace, url: str) -> None:
    with Database(url, "write").writing() as scores:
        entries = [moderation.find(scores, each) for each in dict.fromkeys(options.ids)]
        for entry in entries:
            scores.apply(moderation.remove(entry))
    for entry in entries:
        _say(f"Removed {_line(entry).lstrip()}")


def _block(options: Namespace, url: str) -> None:
    with Database(url, "write").writing() as scores:
        changes = moderation.block(scores, options.name, asgi.utc_now(), but=options.spare)
        changed = moderation.alters(scores, changes)
        scores.apply(*changes)
        hidden = len(moderation.covered(scores, options.name))
        others = dict.fromkeys(entry.name for entry in moderation.bystanders(scores, options.name))
    if not changed:
        _say(f"Already blocked, so nothing changed: {options.name}")
        return
    _say(f"Blocked: {options.name}")
    _say(f"Entries hidden: {hidden}")
    for name in others:
        _say(f"Also hidden, unless you block again with --spare: {name}")
    if not hidden:
        _say("Nobody has posted under that name in this database. Is it spelt right?")


def _unblock(options: Namespace, url: str) -> None:
    with Database(url, "write").writing() as scores:
        scores.apply(*moderation.unblock(scores, options.name, asgi.utc_now()))
        restored = len(moderation.covered(scores, options.name))
    _say(f"Unblocked: {options.name}")
    _say(f"Entries restored: {restored}")


def _export(options: Namespace, url: str) -> None:
    database, last_id = Database(url, "read"), 0
    with database.reading() as scores:
        everything = Export.without_posts(scores)
        while batch := scores.entries_after(last_id, _BATCH):
            records, last_id = scores.records(batch), batch[-1].id
            everything.posts.extend(Posted(entry, records[entry.id]) for entry in batch)
    # An earlier database has not marked its copies, and format 1 tells the reader to find them.
    earlier = {"leaderboard": 1} if database.version < schema.VERSION else {}
    content = json.dumps(everything.to_dict() | earlier)
    try:
        # Never over another file: a slip could replace the last backup, or the database itself.
        with options.file.open("x", encoding="utf-8") as file:
            file.write(content)
    except OSError as error:
        raise CommandError(f"Cannot write {options.file}: {error.strerror}.") from None
    _say(f"Wrote {options.file}. {_summary(everything)}")


def _import(options: Namespace, url: str) -> None:
    try:
        if options.file.stat().st_size > LARGEST_EXPORT:
            raise CommandError(f"The file is larger than the limit of {LARGEST_EXPORT:,} bytes.")
        given = read_export(options.file.read_bytes(), asgi.utc_now())
    except OSError as error:
        raise CommandError(f"Cannot read {options.file}: {error.strerror}.") from None
    except MemoryError:
        raise CommandError(f"There is not enough memory to read {options.file}.") from None
    with Database(url).writing() as scores:
        added = given.new_to(scores)
        scores.apply(*added.changes())
    _say(f"Read {options.file}. {_summary(given)}")
    _say(f"Added what was new. {_summary(added)}")


_ACTIONS: dict[str, Callable[[Namespace, str], None]] = {
    "serve": _serve,
    "list": _list,
    "remove": _remove,
    "block": _block,
    "unblock": _unblock,
    "export": _export,
    "import": _import,
}


def _summary(export: Export) -> str:
    return f"Entries: {len(export.posts)}. Blocked names: {len(export.blocked)}."


def _line(entry: Entry) -> str:
    # The name goes last, where a right-to-left script cannot reorder the other columns.
    duel = f"daily {entry.daily}" if entry.daily else entry.temper
    return f"{entry.id:7}  {entry.posted:%Y-%m-%d %H:%M}  {duel:16}  {entry.sparks:6}  {entry.name}"


def _say(line: str) -> None:
    """Escape whatever the terminal would obey or cannot show."""
    line = UNSAFE.sub(lambda unsafe: ascii(unsafe[0])[1:-1], line)
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding))
