"""Brings a database of an earlier release up to date, keeping every entry."""

from sqlalchemy import Connection, bindparam, literal, select
from tqdm import tqdm

from lantern_clash.engine import BadRecord, Record
from lantern_clash.leaderboard.entries import Entry, fingerprint
from lantern_clash.leaderboard.lookalikes import skeleton
from lantern_clash.leaderboard.stores.sql import schema
from lantern_clash.leaderboard.stores.sql.schema import blocked, entries
from lantern_clash.leaderboard.stores.sql.scores import SqlScores

_BATCH = 1000


def upgrade_version_1(connection: Connection) -> None:
    """Version 2 knows a copied duel, a removed one, and a name that looks like a blocked one."""
    for column in entries.c.fingerprint, entries.c.skeleton, blocked.c.skeleton:
        connection.exec_driver_sql(
            f"ALTER TABLE {column.table.name} ADD COLUMN {column.name} TEXT NOT NULL DEFAULT ''"
        )
    ids = connection.scalars(select(entries.c.id).order_by(entries.c.id)).all()
    for start in tqdm(range(0, len(ids), _BATCH), "Upgrading the database", delay=2, leave=False):
        batch = entries.c.id.in_(ids[start : start + _BATCH])
        rows = connection.execute(select(*entries.c["id", "name_key", "record"]).where(batch))
        filled = [
            {"entry": id, "fingerprint": _fingerprint(record), "skeleton": skeleton(name_key)}
            for id, name_key, record in rows
        ]
        connection.execute(entries.update().filter_by(id=bindparam("entry")), filled)

    schema.removed.create(connection)
    for index in entries.indexes | blocked.indexes:
        index.create(connection, checkfirst=True)
    scores = SqlScores(connection)
    for name in scores.blocked_names():
        connection.execute(blocked.update().filter_by(name_key=name), {"skeleton": skeleton(name)})
        scores.rank_again(name)
    connection.execute(schema.version.update().values(version=2))


class Version1Scores(SqlScores):
    """Enough to list and export a database of version 1 without changing it."""

    def newest_entries(self, count: int, name: str | None = None, skip: int = 0) -> list[Entry]:
        query = _VERSION_1_ENTRIES.order_by(entries.c.id.desc())
        if name is not None:
            known = self.connection.scalars(select(entries.c.name_key).distinct())
            alike = [name_key for name_key in known if skeleton(name_key) == skeleton(name)]
            query = query.where(entries.c.name_key.in_(alike))
        return self._entries(query.offset(skip).limit(count))

    def entries_after(self, entry_id: int, count: int) -> list[Entry]:
        query = _VERSION_1_ENTRIES.where(entries.c.id > entry_id).order_by(entries.c.id)
        return self._entries(query.limit(count))

    def removed_fingerprints(self) -> list[str]:
        return []


_VERSION_1_ENTRIES = select(
    *(literal("") if field == "fingerprint" else entries.c[field] for field in Entry._fields)
)


def _fingerprint(record: str) -> str:
    try:
        return fingerprint(Record.from_json(record))
    except BadRecord:  # Edited by hand. The entry stays, and no post will be taken for its copy.
        return ""
