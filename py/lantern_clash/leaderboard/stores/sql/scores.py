"""Reads and changes the tables, inside one transaction."""

from typing import Any

from sqlalchemy import Connection, Select, bindparam, func, select

from lantern_clash.leaderboard import ranking
from lantern_clash.leaderboard.boards import Board
from lantern_clash.leaderboard.entries import (
    Blocked,
    Change,
    Entry,
    Posted,
    Removed,
    Standing,
    Unblocked,
)
from lantern_clash.leaderboard.lookalikes import skeleton
from lantern_clash.leaderboard.stores.sql import ranks
from lantern_clash.leaderboard.stores.sql.schema import blocked, entries, removed

_LARGEST_ID = 2**31 - 1
_ENTRIES = select(*(entries.c[field] for field in Entry._fields))
_IN_ORDER = _ENTRIES.order_by(entries.c.id)
# Every post runs these, and building a statement takes longer than running it.
_WITH_FINGERPRINT = _ENTRIES.filter_by(fingerprint=bindparam("fingerprint"))
_ON_DEAL = _ENTRIES.filter_by(name_key=bindparam("name_key"), seed=bindparam("seed"))
_BLOCK = select(blocked).filter_by(skeleton=bindparam("skeleton"))
_REMOVAL = select(removed).filter_by(fingerprint=bindparam("fingerprint"))


class SqlScores:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def entry(self, entry_id: int) -> Entry | None:
        if entry_id > _LARGEST_ID:
            return None
        return min(self._entries(_ENTRIES.filter_by(id=entry_id)), default=None)

    def entry_with(self, fingerprint: str) -> Entry | None:
        return min(self._entries(_WITH_FINGERPRINT, fingerprint=fingerprint), default=None)

    def entries_of(self, name_key: str, seed: int) -> list[Entry]:
        return self._entries(_ON_DEAL, name_key=name_key, seed=seed)

    def entries_after(self, entry_id: int, count: int) -> list[Entry]:
        later = entries.c.id > min(entry_id, _LARGEST_ID)
        return self._entries(_IN_ORDER.where(later).limit(count))

    def newest_entries(self, count: int, name: str | None = None, skip: int = 0) -> list[Entry]:
        query = _ENTRIES if name is None else _ENTRIES.filter_by(skeleton=skeleton(name))
        return self._entries(query.order_by(entries.c.id.desc()).offset(skip).limit(count))

    def count_entries(self, name: str) -> int:
        query = select(func.count()).where(entries.c.skeleton == skeleton(name))
        return self.connection.execute(query).scalar_one()

    def records(self, wanted: list[Entry]) -> dict[int, str]:
        ids = [entry.id for entry in wanted]
        query = select(entries.c.id, entries.c.record).where(entries.c.id.in_(ids))
        return {row.id: row.record for row in self.connection.execute(query)}

    def is_blocked(self, name: str) -> bool:
        return self.connection.scalar(_BLOCK, {"skeleton": skeleton(name)}) is not None

    def blocked_names(self) -> list[str]:
        return sorted(self.connection.scalars(select(blocked.c.name_key)))

    def was_removed(self, fingerprint: str) -> bool:
        return self.connection.scalar(_REMOVAL, {"fingerprint": fingerprint}) is not None

    def removed_fingerprints(self) -> list[str]:
        return sorted(self.connection.scalars(select(removed)))

    def standings_of(self, name_key: str, boards: list[Board]) -> list[Standing]:
        return ranks.held_by(self.connection, name_key, [board.key for board in boards])

    def standings(self, board: Board, skip: int, count: int) -> list[Standing]:
        return ranks.rows_after(self.connection, board.key, skip, count)

    def rank(self, standing: Standing) -> int:
        return ranks.rank(self.connection, standing)

    def apply(self, change: Change) -> None:
        execute = self.connection.execute
        match change:
            case Posted(entry, record):
                self._add(entry, record)
            case Removed(entry_id, fingerprints):
                entry_to_remove = self.entry(entry_id)
                assert entry_to_remove
                execute(entries.delete().filter_by(id=entry_id))
                self.remember_removed(fingerprints)
                self.rank_again(entry_to_remove.name_key)
            case Blocked(name_key):
                execute(blocked.insert().values(name_key=name_key, skeleton=skeleton(name_key)))
                self.rank_again(name_key)
            case Unblocked(name_key):
                execute(blocked.delete().filter_by(skeleton=skeleton(name_key)))
                self.rank_again(name_key)

    def remember_removed(self, fingerprints: list[str]) -> None:
        for fingerprint in fingerprints:
            if not self.was_removed(fingerprint):
                self.connection.execute(removed.insert(), {"fingerprint": fingerprint})

    def rank_again(self, name: str) -> None:
        """Work out the rows of this name, and of all that look like it, from their entries."""
        alike = self._entries(_IN_ORDER.filter_by(skeleton=skeleton(name)))
        for name_key in {name, *(entry.name_key for entry in alike)}:
            ranks.remove(self.connection, ranks.held_by(self.connection, name_key))
            if not self.is_blocked(name):
                own = (entry for entry in alike if entry.name_key == name_key)
                ranks.add(self.connection, ranking.standings_from(own))

    def _add(self, entry: Entry, record: str) -> None:
        columns = entry._asdict() | {"record": record, "skeleton": skeleton(entry.name_key)}
        del columns["id"]
        # Not RETURNING, which SQLite has only from 3.35.
        new_key = self.connection.execute(entries.insert(), columns).inserted_primary_key
        assert new_key
        if not self.is_blocked(entry.name_key):  # An import brings blocked names' entries too.
            held = self.standings_of(entry.name_key, entry.boards)
            won = ranking.boards_won(entry._replace(id=new_key[0]), held)
            boards = {row.board for row in won}
            ranks.remove(self.connection, [row for row in held if row.board in boards])
            ranks.add(self.connection, won)

    def _entries(self, query: Select[*tuple[Any, ...]], **values: object) -> list[Entry]:
        return [Entry(*row) for row in self.connection.execute(query, values)]
