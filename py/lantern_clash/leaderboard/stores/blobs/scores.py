"""The scores in memory. The same changes give the same scores, in whatever order they arrive."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime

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
from lantern_clash.names import fold_name


class MemoryScores:
    def __init__(self) -> None:
        self.boards: defaultdict[str, list[Standing]] = defaultdict(list)
        self._entries: dict[str, Entry] = {}  # By fingerprint.
        self._by_name_key: defaultdict[str, list[Entry]] = defaultdict(list)
        self._lookalikes: defaultdict[str, set[str]] = defaultdict(set)  # Name keys by skeleton.
        self._held: dict[str, list[Standing]] = {}  # By name key.
        self._rulings: defaultdict[Topic, dict[str, Ruling]] = defaultdict(dict)
        self._removed: set[str] = set()

    def entry(self, entry_id: int) -> Entry | None:
        return next((entry for entry in self._entries.values() if entry.id == entry_id), None)

    def entry_with(self, fingerprint: str) -> Entry | None:
        return self._entries.get(fingerprint)

    def entries_of(self, name_key: str, seed: int) -> list[Entry]:
        return [entry for entry in self._by_name_key.get(name_key, ()) if entry.seed == seed]

    def entries_after(self, entry_id: int, count: int) -> list[Entry]:
        return sorted(entry for entry in self._entries.values() if entry.id > entry_id)[:count]

    def entries_like(self, name: str) -> list[Entry]:
        name_keys = self._lookalikes.get(skeleton(name), ())
        return sorted(entry for name_key in name_keys for entry in self._by_name_key[name_key])

    def newest_entries(
        self, count: int, skip: int = 0, like: str = "", find: str = ""
    ) -> list[Entry]:
        entries = self.entries_like(like) if like else list(self._entries.values())
        if find:
            part, look = fold_name(find), skeleton(find)
            entries = [e for e in entries if part in e.name_key or look in skeleton(e.name_key)]
        return sorted(entries, key=_time, reverse=True)[skip : skip + count]

    def count_entries(self, up_to_id: int | None = None) -> int:
        return sum(up_to_id is None or entry.id <= up_to_id for entry in self._entries.values())

    def posters(self) -> list[Poster]:
        entries = sorted(self._entries.values())
        return list(dict.fromkeys(Poster(each.name_key, each.name, each.held) for each in entries))

    def rulings(self, topic: Topic, keys: Collection[str] | None = None) -> dict[str, Ruling]:
        return self._rulings[topic]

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

    def apply(self, changes: Iterable[Change]) -> None:
        name_keys: set[str] = set()
        for change in changes:
            match change:
                case Posted(entry):
                    name_keys |= self._add(entry)
                case Removed(fingerprints):
                    self._removed.update(fingerprints)
                    for fingerprint in fingerprints:
                        name_keys |= self._drop(fingerprint)
                case Ruling(topic, key) if change.overrules(self._rulings[topic].get(key)):
                    self._rulings[topic][key] = change
                    if topic in ("block", "spare"):
                        name_keys |= self._lookalikes[key] if topic == "block" else {key}
        for name_key in name_keys:
            self._rank_again(name_key)

    def _add(self, entry: Entry) -> set[str]:
        """Two instances can each take the same duel at once. The earlier post is the entry."""
        rival = self._entries.get(entry.fingerprint)
        if entry.fingerprint in self._removed or (rival and _time(rival) < _time(entry)):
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
        if not moderation.blocked_among(self, [name_key]):
            self._held[name_key] = ranking.standings_from(self._by_name_key[name_key])
            for row in self._held[name_key]:
                insort(self.boards[row.board], row, key=Standing.order)


def _time(entry: Entry) -> tuple[datetime, int]:
    return entry.posted, entry.id
