"""The scores in memory. The same changes give the same scores, in whatever order they arrive."""

from bisect import bisect_left, insort
from collections import defaultdict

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


class MemoryScores:
    def __init__(self) -> None:
        self.boards: defaultdict[str, list[Standing]] = defaultdict(list)
        self._entries: dict[str, Entry] = {}  # By fingerprint.
        self._by_name_key: defaultdict[str, list[Entry]] = defaultdict(list)
        self._lookalikes: defaultdict[str, set[str]] = defaultdict(set)  # Name keys by skeleton.
        self._held: dict[str, list[Standing]] = {}  # By name key.
        self._blocks: dict[str, tuple[int, Blocked | Unblocked]] = {}  # The latest, by skeleton.
        self._removed: set[str] = set()

    def entry(self, entry_id: int) -> Entry | None:
        return next((entry for entry in self._entries.values() if entry.id == entry_id), None)

    def entry_with(self, fingerprint: str) -> Entry | None:
        return self._entries.get(fingerprint)

    def entries_of(self, name_key: str, seed: int) -> list[Entry]:
        return [entry for entry in self._by_name_key.get(name_key, ()) if entry.seed == seed]

    def entries_after(self, entry_id: int, count: int) -> list[Entry]:
        return sorted(entry for entry in self._entries.values() if entry.id > entry_id)[:count]

    def newest_entries(self, count: int, name: str | None = None, skip: int = 0) -> list[Entry]:
        entries = self._entries.values() if name is None else self._entries_like(name)
        return sorted(entries, reverse=True)[skip : skip + count]

    def count_entries(self, name: str) -> int:
        return len(self._entries_like(name))

    def is_blocked(self, name: str) -> bool:
        _, latest = self._blocks.get(skeleton(name), (0, None))
        return isinstance(latest, Blocked)

    def blocked_names(self) -> list[str]:
        return sorted(each.name_key for _, each in self._blocks.values() if type(each) is Blocked)

    def was_removed(self, fingerprint: str) -> bool:
        return fingerprint in self._removed

    def removed_fingerprints(self) -> list[str]:
        return sorted(self._removed)

    def standings_of(self, name_key: str, boards: list[Board]) -> list[Standing]:
        keys = {board.key for board in boards}
        return [row for row in self._held.get(name_key, ()) if row.board in keys]

    def standings(self, board: Board, skip: int, count: int) -> list[Standing]:
        return self.boards.get(board.key, [])[skip : skip + count]

    def rank(self, standing: Standing) -> int:
        return bisect_left(self.boards[standing.board], standing.order(), key=Standing.order) + 1

    def apply(self, changes: dict[int, Change]) -> None:
        """Take in changes, each under its id."""
        name_keys: set[str] = set()
        for change_id, change in changes.items():
            match change:
                case Posted(entry):
                    name_keys |= self._add(entry)
                case Removed(_, fingerprints):
                    self._removed.update(fingerprints)
                    for fingerprint in fingerprints:
                        name_keys |= self._drop(fingerprint)
                case Blocked(name_key) | Unblocked(name_key):
                    look = skeleton(name_key)
                    if look not in self._blocks or self._blocks[look][0] < change_id:
                        self._blocks[look] = change_id, change
                    name_keys |= self._lookalikes[look]
        for name_key in name_keys:
            self._rank_again(name_key)

    def _add(self, entry: Entry) -> set[str]:
        """Two instances can each take the same duel at once. The earlier post is the entry."""
        rival = self._entries.get(entry.fingerprint)
        if entry.fingerprint in self._removed or (rival and rival.id < entry.id):
            return set()
        affected = self._drop(entry.fingerprint)
        self._entries[entry.fingerprint] = entry
        insort(self._by_name_key[entry.name_key], entry)
        self._lookalikes[skeleton(entry.name_key)].add(entry.name_key)
        return affected | {entry.name_key}

    def _drop(self, fingerprint: str) -> set[str]:
        entry = self._entries.pop(fingerprint, None)
        if not entry:
            return set()
        self._by_name_key[entry.name_key].remove(entry)
        return {entry.name_key}

    def _rank_again(self, name_key: str) -> None:
        for row in self._held.pop(name_key, ()):
            del self.boards[row.board][self.rank(row) - 1]
        if not self.is_blocked(name_key):
            self._held[name_key] = ranking.standings_from(self._by_name_key[name_key])
            for row in self._held[name_key]:
                insort(self.boards[row.board], row, key=Standing.order)

    def _entries_like(self, name: str) -> list[Entry]:
        name_keys = self._lookalikes.get(skeleton(name), ())
        return [entry for name_key in name_keys for entry in self._by_name_key[name_key]]
