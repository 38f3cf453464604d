"""Reads and changes the tables, inside one transaction."""

from collections.abc import Collection
from dataclasses import asdict
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, or_, select

from lantern_clash.leaderboard import moderation, ranking
from lantern_clash.leaderboard.boards import Board
from lantern_clash.leaderboard.entries import (
    Change,
    Entry,
    Posted,
    Removed,
    Ruling,
    Standing,
    Topic,
)
from lantern_clash.leaderboard.lookalikes import skeleton
from lantern_clash.leaderboard.stores import Poster
from lantern_clash.leaderboard.stores.sql import ranks
from lantern_clash.leaderboard.stores.sql.schema import entries, removed, rulings
from lantern_clash.names import fold_name

_LARGEST_ID = 2**31 - 1
_MOST_KEYS = 500  # An old SQLite takes only 999 values in a statement.
_ENTRIES = select(*(entries.c[field] for field in Entry._fields))
# Every post runs these, and building a statement takes longer than running it.
_WITH_FINGERPRINT = _ENTRIES.filter_by(fingerprint=bindparam("fingerprint"))
_ON_DEAL = _ENTRIES.filter_by(name_key=bindparam("name_key"), seed=bindparam("seed"))
_REMOVAL = select(removed).filter_by(fingerprint=bindparam("fingerprint"))
_RULINGS = select(rulings).filter_by(topic=bindparam("topic"))
_RULINGS_ON = _RULINGS.where(rulings.c.key.in_(bindparam("keys")))


class SqlScores:
    _all_entries: Select[*tuple[Any, ...]] = _ENTRIES

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        # A post asks these several times, and in PostgreSQL each is a trip to the server.
        self._rulings = cache(self._read_rulings)
        self._was_removed = cache(self._read_removal)

    def entry(self, entry_id: int) -> Entry | None:
        if entry_id > _LARGEST_ID:
            return None
        return min(self._entries(_ENTRIES.filter_by(id=entry_id)), default=None)

    def entry_with(self, fingerprint: str) -> Entry | None:
        return min(self._entries(_WITH_FINGERPRINT, fingerprint=fingerprint), default=None)

    def entries_of(self, name_key: str, seed: int) -> list[Entry]:
        return self._entries(_ON_DEAL, name_key=name_key, seed=seed)

    def entries_after(self, entry_id: int, count: int) -> list[Entry]:
        later = self._all_entries.where(entries.c.id > min(entry_id, _LARGEST_ID))
        return self._entries(later.order_by(entries.c.id).limit(count))

    def entries_like(self, name: str) -> list[Entry]:
        return sorted(self._entries(_ENTRIES.where(self._looks_like(name))))

    def newest_entries(
        self, count: int, skip: int = 0, like: str = "", find: str = "", also: Collection[str] = ()
    ) -> list[Entry]:
        query = self._all_entries.order_by(entries.c.posted.desc(), entries.c.id.desc())
        if like:
            query = query.where(self._looks_like(like))
        if find:
            in_name = entries.c.name_key.contains(fold_name(find), autoescape=True)
            in_name |= entries.c.name_key.in_(sorted(also)[:_MOST_KEYS])
            query = query.where(
                in_name | entries.c.skeleton.contains(skeleton(find), autoescape=True)
            )
        return self._entries(query.offset(skip).limit(count))

    def count_entries(self, up_to_id: int | None = None) -> int:
        last = _LARGEST_ID if up_to_id is None else min(up_to_id, _LARGEST_ID)
        return self.connection.execute(
            select(func.count()).where(entries.c.id <= last)
        ).scalar_one()

    def posters(self) -> list[Poster]:
        columns = entries.c["name_key", "name", "held"]
        query = select(*columns).group_by(*columns).order_by(func.min(entries.c.id))
        return [Poster(*row) for row in self.connection.execute(query)]

    def records(self, wanted: list[Entry]) -> dict[int, str]:
        ids = [entry.id for entry in wanted]
        query = select(entries.c.id, entries.c.record).where(entries.c.id.in_(ids))
        return {row.id: row.record for row in self.connection.execute(query)}

    def rulings(self, topic: Topic, keys: Collection[str] | None = None) -> dict[str, Ruling]:
        return self._rulings(topic, None if keys is None or len(keys) > _MOST_KEYS else (*keys,))

    def was_removed(self, fingerprint: str) -> bool:
        return self._was_removed(fingerprint)

    def removed_fingerprints(self) -> list[str]:
        return sorted(self.connection.scalars(select(removed)))

    def standings_of(self, name_key: str, boards: list[Board]) -> list[Standing]:
        return ranks.held_by(self.connection, name_key, [board.key for board in boards])

    def standings(self, board: Board, skip: int, count: int) -> list[Standing]:
        return ranks.rows_after(self.connection, board.key, skip, count)

    def rank(self, standing: Standing) -> int:
        return ranks.rank(self.connection, standing)

    def apply(self, *changes: Change) -> None:
        for change in changes:
            match change:
                case Posted(entry, record):
                    self._add(entry, record)
                case Removed(fingerprints):
                    for fingerprint in fingerprints:
                        self._remove(fingerprint)
                case Ruling():
                    self._rule(change)

    def _add(self, entry: Entry, record: str) -> None:
        rival = self.entry_with(entry.fingerprint)
        if not entry.precedes(rival) or any(map(self.was_removed, entry.fingerprints)):
            return
        if rival:
            self._drop(rival)
        columns = entry._asdict() | {"record": record, "skeleton": skeleton(entry.name_key)}
        columns["result_fingerprint"] = entry.result_fingerprint
        del columns["id"]
        # Not RETURNING, which SQLite has only from 3.35.
        new_key = self.connection.execute(entries.insert(), columns).inserted_primary_key
        assert new_key
        if not moderation.blocked_among(self, [entry.name_key]):  # An import brings those too.
            held = self.standings_of(entry.name_key, entry.boards)
            won = ranking.boards_won(entry._replace(id=new_key[0]), held)
            boards = {row.board for row in won}
            ranks.remove(self.connection, [row for row in held if row.board in boards])
            ranks.add(self.connection, won)

    def _remove(self, fingerprint: str) -> None:
        if not self.was_removed(fingerprint):
            self.connection.execute(removed.insert(), {"fingerprint": fingerprint})
            self._was_removed.cache_clear()
        either = entries.c["fingerprint", "result_fingerprint"]
        for entry in self._entries(_ENTRIES.where(or_(*(each == fingerprint for each in either)))):
            self._drop(entry)

    def _drop(self, entry: Entry) -> None:
        self.connection.execute(entries.delete().filter_by(id=entry.id))
        self._rank_again(entry.name_key)

    def _rule(self, ruling: Ruling) -> None:
        topic, key = ruling.topic, ruling.key
        if ruling.overrules(self.rulings(topic, [key]).get(key)):
            self.connection.execute(rulings.delete().filter_by(topic=topic, key=key))
            self.connection.execute(rulings.insert(), asdict(ruling))
            self._rulings.cache_clear()
            if topic == "spare":
                self._rank_again(key)
            elif topic == "block":
                alike = select(entries.c.name_key).filter_by(skeleton=key).distinct()
                for name_key in self.connection.scalars(alike).all():
                    self._rank_again(name_key)

    def _rank_again(self, name_key: str) -> None:
        ranks.remove(self.connection, ranks.held_by(self.connection, name_key))
        if not moderation.blocked_among(self, [name_key]):
            own = sorted(self._entries(_ENTRIES.filter_by(name_key=name_key)))
            ranks.add(self.connection, ranking.standings_from(own))

    def _read_rulings(self, topic: Topic, keys: tuple[str, ...] | None) -> dict[str, Ruling]:
        query = _RULINGS if keys is None else _RULINGS_ON
        rows = self.connection.execute(query, {"topic": topic, "keys": keys})
        return {row.key: Ruling(*row) for row in rows}

    def _read_removal(self, fingerprint: str) -> bool:
        return self.connection.scalar(_REMOVAL, {"fingerprint": fingerprint}) is not None

    def _looks_like(self, name: str) -> ColumnElement[bool]:
        return entries.c.skeleton == skeleton(name)

    def _entries(self, query: Select[*tuple[Any, ...]], **values: object) -> list[Entry]:
        return [Entry(*row) for row in self.connection.execute(query, values)]
