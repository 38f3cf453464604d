"""What the owner can do: list and remove entries, block and unblock names."""

from sqlalchemy import Connection, select

from lantern_clash.leaderboard.scores import Entry, is_blocked, seat
from lantern_clash.leaderboard.stores.sql import ranks
from lantern_clash.leaderboard.stores.sql.schema import blocked, entries
from lantern_clash.names import fold_name
from lantern_clash.terminal import Refusal


def newest_entries(connection: Connection, count: int, name: str | None = None) -> list[Entry]:
    query = select(entries).order_by(entries.c.id.desc()).limit(count)
    if name is not None:
        query = query.filter_by(holder=fold_name(name))
    return [Entry(*row) for row in connection.execute(query)]


def blocked_names(connection: Connection) -> list[str]:
    return sorted(connection.scalars(select(blocked)))


def remove(connection: Connection, entry_id: int) -> Entry:
    row = connection.execute(entries.delete().filter_by(id=entry_id).returning(entries)).first()
    if not row:
        raise Refusal(f"There is no entry {entry_id}. Nothing was removed.")
    _seat_again(connection, row.holder)
    return Entry(*row)


def block(connection: Connection, name: str) -> None:
    holder = fold_name(name)
    if not is_blocked(connection, holder):
        connection.execute(blocked.insert().values(holder=holder))
        _seat_again(connection, holder)


def unblock(connection: Connection, name: str) -> None:
    holder = fold_name(name)
    if not connection.execute(blocked.delete().filter_by(holder=holder)).rowcount:
        raise Refusal(f"{name} is not blocked.")
    _seat_again(connection, holder)


def _seat_again(connection: Connection, holder: str) -> None:
    ranks.remove(connection, ranks.held_by(connection, holder))
    if not is_blocked(connection, holder):
        in_order = select(entries).filter_by(holder=holder).order_by(entries.c.id)
        for row in connection.execute(in_order).all():
            seat(connection, Entry(*row))
