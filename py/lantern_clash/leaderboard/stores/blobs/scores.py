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
        self._by_result: defaultdict[str, list[Entry]] = defaultdict(list)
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
        self, count: int, skip: int = 0, like: str = "", find: str = "", also: Collection[str] = ()
    ) -> list[Entry]:
        entries = self.entries_like(like) if like else list(self._entries.values())
        if find:
            part, look = fold_name(find), skeleton(find)
            found = {key for key in self._by_name_key if part in key or look in skeleton(key)}
            found.update(also)
            entries = [entry for entry in entries if entry.name_key in found]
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

    def apply(self, changes: Iterable[Change]) -> list[Entry]:
        """Returns the posts that turn out to be no entries: removed, or not their duel's first."""
        name_keys: set[str] = set()
        dropped = []
        for change in changes:
            match change:
                case Posted(entry):
                    name_keys.add(entry.name_key)
                    dropped += self._add(entry)
                case Removed(fingerprints):
                    self._removed.update(fingerprints)
                    for each in fingerprints:
                        dropped += self._drop(self._entries.get(each))
                        dropped += self._drop(*self._by_result.get(each, ()))
                case Ruling(topic, key) if change.overrules(self._rulings[topic].get(key)):
                    self._rulings[topic][key] = change
                    if topic in ("block", "spare"):
                        name_keys |= self._lookalikes[key] if topic == "block" else {key}
        for name_key in name_keys | {entry.name_key for entry in dropped}:
            self._rank_again(name_key)
        return dropped

    def _add(self, entry: Entry) -> list[Entry]:
        """Two instances can each take the same duel at once. The earlier post is the entry."""
        rival, result = self._entries.get(entry.fingerprint), entry.result_fingerprint
        if self._removed & {entry.fingerprint, result} or (rival and _time(rival) < _time(entry)):
            return [entry]
        dropped = self._drop(rival)
        self._entries[entry.fingerprint] = entry
        self._by_result[result].append(entry)
        insort(self._by_name_key[entry.name_key], entry)
        self._lookalikes[skeleton(entry.name_key)].add(entry.name_key)
        return [each for each in dropped if each != entry]

    def _drop(self, *entries: Entry | None) -> list[Entry]:
        dropped = list(filter(None, entries))
        for entry in dropped:
            del self._entries[entry.fingerprint]
            self._by_result[entry.result_fingerprint].remove(entry)
            self._by_name_key[entry.name_key].remove(entry)
        return dropped

    def _rank_again(self, name_key: str) -> None:
        for row in self._held.pop(name_key, ()):
            del self.boards[row.board][self.rank(row) - 1]
        if not moderation.blocked_among(self, [name_key]):
            self._held[name_key] = ranking.standings_from(self._by_name_key[name_key])
            for row in self._held[name_key]:
                insort(self.boards[row.board], row, key=Standing.order)


def _time(entry: Entry) -> tuple[datetime, int]:
    return entry.posted, entry.id
