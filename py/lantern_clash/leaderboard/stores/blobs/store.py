"""A `Store` that needs no transaction, lock or conditional write from Blobs.

    log/TIME-ID      One change each. Only these are the truth, and no key is ever deleted.
    boards/VERSION   Every board, worked out from the log. Readers take the highest version.
    checkpoint       The log up to some moment, in one piece, to spare a new instance reading it.

A change is acknowledged once there is a version of the boards that has it, and no higher version
can lack it. For that, a writer stores its change, lists the log and takes the number of keys as the
version, and then lists the log again for the contents. A rival with a version as high either
counted the same keys, the change among them, or counted a key that was stored after the change. In
both cases its second listing has the change. This rests only on strongly consistent listings.

A removed name is deleted from all three. Any instance that finds it still there does that work, so
it gets done even if the instance that took the removal has died.
"""

import asyncio
import json
import os.path
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import groupby
from typing import Any, Protocol

from lantern_clash.leaderboard.entries import Change, Entry
from lantern_clash.leaderboard.stores import Scores, StoreTrouble, T
from lantern_clash.leaderboard.stores.blobs import log, published
from lantern_clash.leaderboard.stores.blobs.scores import MemoryScores

BOARDS = "boards/"
CHECKPOINT = "checkpoint"
CHECKPOINT_EVERY = 50  # Changes.
# A change is stored within this long of the time in its key: a Function lives for one minute.
_LATEST_WRITE = timedelta(minutes=5)
# Keys count down from here, so that the newest boards have the first key.
_LAST_VERSION = 10**10 - 1
_PARALLEL_CALLS = 50
_LISTING_ATTEMPTS = 5


class Blobs(Protocol):
    """Strongly consistent. Each call raises `StoreTrouble` if it fails."""

    async def get(self, key: str) -> str | None: ...

    async def set(self, key: str, text: str) -> None: ...

    async def delete(self, key: str) -> None: ...

    async def keys(self, prefix: str) -> list[str]: ...


class BlobStore:
    # Each post publishes the boards again, and a new instance loads every entry.
    capacity: int | None = 10_000

    def __init__(self, blobs: Blobs, clock: Callable[[], datetime], default_names: str) -> None:
        self._default_names = default_names
        self._blobs = blobs
        self._clock = clock
        self._scores = MemoryScores()
        self._log: dict[str, dict[str, Any]] = {}  # By key, without the records.
        self._to_erase: set[str] = set()  # Keys of dropped posts that may still be in the store.
        self._newest_id = 0
        self._listed_at: datetime | None = None
        self._checkpointed = 0  # The length of the log in the last checkpoint that this one saw.
        self._one_at_a_time = asyncio.Lock()

    async def read(self, look: Callable[[Scores], T]) -> T:
        async with self._one_at_a_time:
            await self._catch_up()
            return look(self._scores)

    async def write(
        self, decide: Callable[[Scores], list[Change]], look: Callable[[Scores], T]
    ) -> tuple[bool, T]:
        async with self._one_at_a_time:
            versions = await self._catch_up()
            try:
                changes = decide(self._scores)
                await self._append(changes)
            finally:
                # Even with nothing new: an earlier try may have been cut off before these steps.
                await self._publish(versions)
                await self._tidy()
            return bool(changes), look(self._scores)

    async def repair(self) -> None:
        async with self._one_at_a_time:
            await self._load_checkpoint()
            await self._catch_up()
            await self._publish([])  # Even if nothing is new, as a deploy may have set `names`.
            await self._tidy()
            await self._delete_old_boards()

    async def records(self, entries: list[Entry]) -> dict[int, str]:
        ids = {log.key_for(entry.id): entry.id for entry in entries}
        stored = await self._fetch(list(ids))
        return {ids[key]: data["record"] for key, data in stored.items() if "record" in data}

    async def _catch_up(self) -> list[int]:
        """Learn every change so far. Returns the versions of the boards that there were."""
        if not self._listed_at:
            await self._load_checkpoint()
        versions = await self._versions()
        await self._read_log()
        if len(self._log) < max(versions, default=0):  # Another saw a change that came very late.
            self._listed_at = None
            await self._read_log()
        return versions

    async def _versions(self) -> list[int]:
        numbers = (key.removeprefix(BOARDS) for key in await self._blobs.keys(BOARDS))
        return sorted(_LAST_VERSION - int(number) for number in numbers if number.isdecimal())

    async def _append(self, changes: list[Change]) -> None:
        """Changes of one kind are stored side by side, and the kinds in their order."""
        for _, alike in groupby(changes, type):
            stored = {}
            for change in alike:
                self._newest_id = log.new_id(self._clock(), self._newest_id)
                stored[log.key_for(self._newest_id)] = log.encode(change)
            await self._store(stored)
            self._learn(stored)

    async def _publish(self, versions: list[int]) -> None:
        if len(self._log) <= max(versions, default=0):
            return
        await self._read_log()
        version = len(self._log)
        await self._read_log()
        latest_day = (self._clock() + _LATEST_WRITE).date()
        boards = published.table(self._scores, self._default_names, latest_day)
        await self._blobs.set(_boards_key(version), json.dumps(boards, separators=(",", ":")))
        # The one before stays, for a reader who has just listed it.
        await asyncio.gather(*(self._blobs.delete(_boards_key(old)) for old in versions[:-1]))

    async def _tidy(self) -> None:
        """Erase what has been removed, and save a checkpoint if that is needed or due."""
        while self._to_erase or len(self._log) >= self._checkpointed + CHECKPOINT_EVERY:
            if erasing := set(self._to_erase):
                await self._store(dict.fromkeys(erasing, log.ERASED))
                await self._delete_old_boards()
            await self._save_checkpoint()
            self._to_erase -= erasing
            await self._read_log()  # This checkpoint may have landed on one with a later removal.

    async def _delete_old_boards(self) -> None:
        older = (await self._versions())[:-1]
        await asyncio.gather(*(self._blobs.delete(_boards_key(each)) for each in older))

    async def _read_log(self) -> None:
        """List only the stretch of time in which a key may have appeared since the last listing."""
        now, prefix = self._clock(), log.PREFIX
        if self._listed_at:
            first, last = sorted([self._listed_at, now])
            ends = [log.prefix_at(first - _LATEST_WRITE), log.prefix_at(last + _LATEST_WRITE)]
            prefix = os.path.commonprefix(ends)  # noqa: RUF071 (keys are text, not paths)
        unknown = [key for key in await self._whole_listing(prefix) if key not in self._log]
        if len(unknown) > CHECKPOINT_EVERY:  # This instance was idle while others were busy.
            await self._load_checkpoint()
        missing = [key for key in unknown if key not in self._log and log.id_in(key)]
        self._learn(await self._fetch(missing))
        self._listed_at = now

    async def _whole_listing(self, prefix: str) -> list[str]:
        # Netlify's local server cuts a listing short, and says nothing, when a write overtakes it.
        known = {key for key in self._log if key.startswith(prefix)}
        for _ in range(_LISTING_ATTEMPTS):
            keys = await self._blobs.keys(prefix)
            if known.issubset(keys):
                return keys
        raise StoreTrouble(f"Netlify Blobs does not list every key under {prefix}.")

    async def _fetch(self, keys: list[str]) -> dict[str, dict[str, Any]]:
        found = {}
        for start in range(0, len(keys), _PARALLEL_CALLS):
            batch = keys[start : start + _PARALLEL_CALLS]
            texts = await asyncio.gather(*map(self._blobs.get, batch))
            for key, text in zip(batch, texts, strict=True):
                if text is None:
                    raise StoreTrouble(f"{key} is missing from Netlify Blobs.")
                found[key] = json.loads(text)
        return found

    async def _store(self, stored: dict[str, dict[str, Any]]) -> None:
        keys = list(stored)
        for start in range(0, len(keys), _PARALLEL_CALLS):
            batch = keys[start : start + _PARALLEL_CALLS]
            await asyncio.gather(*(self._blobs.set(key, json.dumps(stored[key])) for key in batch))

    def _learn(self, stored: dict[str, dict[str, Any]]) -> None:
        changes = []
        for key, data in stored.items():
            change_id = log.id_in(key)
            assert change_id
            self._newest_id = max(self._newest_id, change_id)
            data.pop("record", None)
            if change := log.decode(change_id, data):
                changes.append(change)
        self._log |= stored
        dropped = {log.key_for(entry.id) for entry in self._scores.apply(changes)}
        self._log |= dict.fromkeys(dropped, log.ERASED)
        self._to_erase |= dropped

    async def _load_checkpoint(self) -> None:
        if text := await self._blobs.get(CHECKPOINT):
            checkpoint = json.loads(text)
            self._learn({k: data for k, data in checkpoint["log"].items() if k not in self._log})
            for key, data in checkpoint["log"].items():
                # It may predate a removal. And format 1 marked a post as erased before it was.
                if log.is_erased(self._log[key]) and (
                    not log.is_erased(data) or "format" not in checkpoint
                ):
                    self._to_erase.add(key)
            self._listed_at = datetime.fromisoformat(checkpoint["listed_at"])
            self._checkpointed = len(checkpoint["log"])

    async def _save_checkpoint(self) -> None:
        """Any instance's checkpoint will do, so it does not matter whose write lands last."""
        checkpoint = {"format": log.FORMAT, "listed_at": str(self._listed_at), "log": self._log}
        await self._blobs.set(CHECKPOINT, json.dumps(checkpoint, separators=(",", ":")))
        self._checkpointed = len(self._log)


def _boards_key(version: int) -> str:
    return f"{BOARDS}{_LAST_VERSION - version:010}"
