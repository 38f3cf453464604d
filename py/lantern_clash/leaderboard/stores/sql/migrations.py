"""Brings a database of an earlier release up to date, keeping every entry not removed."""

from collections.abc import Collection
from itertools import groupby

from sqlalchemy import ColumnElement, Connection, bindparam, column, false, literal, select, table
from tqdm import tqdm

from lantern_clash.engine import BadRecord, Record
from lantern_clash.leaderboard import moderation, ranking
from lantern_clash.leaderboard.entries import Entry, Ruling, Topic, fingerprint, with_copies_kept
from lantern_clash.leaderboard.lookalikes import skeleton
from lantern_clash.leaderboard.stores.sql import ranks, schema
from lantern_clash.leaderboard.stores.sql.schema import entries
from lantern_clash.leaderboard.stores.sql.scores import SqlScores

_BATCH = 1000
_BLOCKED_NAMES = select(table("blocked", column("holder")))


def upgrade(connection: Connection, version: int) -> None:
    if version == 1:
        _to_version_2(connection)
    _to_version_3(connection)
    for index in entries.indexes:
        index.create(connection, checkfirst=True)
    connection.execute(schema.version.update().values(version=schema.VERSION))


def _to_version_2(connection: Connection) -> None:
    """It knows a copied duel, a removed one, and a name that looks like another."""
    for name in "fingerprint", "skeleton":
        connection.exec_driver_sql(f"ALTER TABLE entries ADD {name} TEXT NOT NULL DEFAULT ''")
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


def _to_version_3(connection: Connection) -> None:
    """It keeps the owner's rulings with their times, and ranks by the time of posting."""
    blocks = list(map(moderation.block_ruling, connection.scalars(_BLOCKED_NAMES)))
    connection.exec_driver_sql("ALTER TABLE entries ADD held BOOLEAN NOT NULL DEFAULT FALSE")
    connection.exec_driver_sql(
        "ALTER TABLE entries ADD result_fingerprint TEXT NOT NULL DEFAULT ''"
    )
    for name in "blocked", "standings", "tallies":
        connection.exec_driver_sql(f"DROP TABLE {name}")
    schema.tables.create_all(connection, [schema.rulings, schema.standings], checkfirst=False)

    scores = SqlScores(connection)
    removed, kept = set(scores.removed_fingerprints()), []
    for entry in with_copies_kept(scores.entries_after(0, scores.count_entries()), removed):
        if removed.issuperset(entry.fingerprints):  # An import noted its removal, and left it.
            connection.execute(entries.delete().filter_by(id=entry.id))
        else:
            kept.append(entry)
    filled = [
        {
            "entry": each.id,
            "fingerprint": each.fingerprint,
            "result_fingerprint": each.result_fingerprint,
        }
        for each in kept
    ]
    if filled:
        connection.execute(entries.update().filter_by(id=bindparam("entry")), filled)
    by_name = groupby(sorted(kept, key=lambda each: each.name_key), lambda each: each.name_key)
    ranks.add(connection, [row for _, own in by_name for row in ranking.standings_from(own)])
    scores.apply(*blocks)


class EarlierScores(SqlScores):
    """Enough to list and export a database of an earlier version without changing it."""

    _all_entries = select(*(entries.c[field] for field in Entry._fields[:-2]), literal(""), false())

    def __init__(self, connection: Connection, version: int) -> None:
        super().__init__(connection)
        self._version = version

    def rulings(self, topic: Topic, keys: Collection[str] | None = None) -> dict[str, Ruling]:
        blocks = map(moderation.block_ruling, self.connection.scalars(_BLOCKED_NAMES))
        return {each.key: each for each in blocks if topic == "block"}

    def removed_fingerprints(self) -> list[str]:
        return [] if self._version == 1 else super().removed_fingerprints()

    def _looks_like(self, name: str) -> ColumnElement[bool]:
        known = self.connection.scalars(select(entries.c.name_key).distinct())
        return entries.c.name_key.in_([each for each in known if skeleton(each) == skeleton(name)])


def _fingerprint(record: str) -> str:
    try:
        return fingerprint(Record.from_json(record))
    except BadRecord:  # Edited by hand. The entry stays, and no post will be taken for its copy.
        return ""
