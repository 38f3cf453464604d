"""The Blobs store under orders of events that a real server would seldom produce."""

import asyncio
import json
import random
from contextlib import suppress
from datetime import timedelta
from functools import partial

from lantern_clash.leaderboard import moderation, ranking
from lantern_clash.leaderboard.entries import Entry, Posted
from lantern_clash.leaderboard.stores import StoreTrouble
from lantern_clash.leaderboard.stores.blobs import store
from tests.leaderboard.support import WEDNESDAY, run_async


class UnkindBlobs:
    """Calls take any time, one in thirty fails, and a listing is not of one moment."""

    def __init__(self, dice, after_write):
        self.stored, self.dice, self.after_write, self.failing = {}, dice, after_write, True

    async def wait(self):
        for _ in range(self.dice.choice([0, 1, 3, 30])):
            await asyncio.sleep(0)
        if self.failing and not self.dice.randrange(30):
            raise StoreTrouble

    async def get(self, key):
        await self.wait()
        return self.stored.get(key)

    async def set(self, key, text):
        await self.wait()
        self.stored[key] = text
        self.after_write()
        await self.wait()

    async def delete(self, key):
        await self.wait()
        self.stored.pop(key, None)
        self.after_write()

    async def keys(self, prefix):
        await self.wait()
        at_first = set(self.stored)
        await self.wait()
        seen = [key for key in self.stored if key in at_first or self.dice.randrange(2)]
        return [key for key in seen if key.startswith(prefix)]

    def names_on_the_board(self):
        newest = min((key for key in self.stored if key.startswith("boards/")), default=None)
        if not newest:
            return []
        table = json.loads(self.stored[newest])
        places = (n for query, n in table["queries"].items() if "=dusk&period=all&" in query)
        return [row["name"] for n in places for row in table["replies"][n][0][1]["entries"]]


def test_an_acknowledged_post_is_on_the_board_once_at_every_later_moment(monkeypatch):
    monkeypatch.setattr(store, "CHECKPOINT_EVERY", 3)
    for seed in range(150):
        run_async(rush(random.Random(seed)))


async def rush(dice):
    acknowledged, now = set(), WEDNESDAY

    def check():
        names = blobs.names_on_the_board()
        assert acknowledged <= set(names) and len(names) == len(set(names))

    async def post(name):
        posted = Posted(Entry(0, name, name, dice.randrange(3), "dusk", 1, None, now, name), "")
        instance = dice.choice([*warm, None, None, None]) or store.BlobStore(
            blobs, lambda: now, "any"
        )
        try:
            await instance.write(
                partial(ranking.admit, post=posted),
                partial(ranking.receipt, post=posted, default_names="any"),
            )
        except StoreTrouble:
            return
        acknowledged.add(name)
        check()

    blobs = UnkindBlobs(dice, check)
    warm = [store.BlobStore(blobs, lambda: now, "any") for _ in range(2)]
    for wave in "ab":
        await asyncio.gather(*(post(f"{wave}{number % 6}") for number in range(8)))
        now += timedelta(minutes=dice.choice([0, 7, 10**6]))
    blobs.failing = False
    await post("last")
    assert "last" in blobs.names_on_the_board()


def test_after_the_owners_next_look_a_removed_or_blocked_name_is_gone_whatever_failed(monkeypatch):
    monkeypatch.setattr(store, "CHECKPOINT_EVERY", 2)
    outcomes = [run_async(moderate(random.Random(seed))) for seed in range(150)]
    assert outcomes.count("failed, yet stored") > 10


async def moderate(dice):
    blobs = UnkindBlobs(dice, lambda: None)
    instances = [store.BlobStore(blobs, lambda: WEDNESDAY, "any") for _ in range(3)]
    failed = []

    async def write(instance, *changes):
        try:
            await instance.write(lambda _: list(changes), lambda _: None)
        except StoreTrouble:
            failed.extend(changes)

    def post(name):
        return Posted(Entry(0, name, name, 0, "dusk", 1, None, WEDNESDAY, name[::-1]), "")

    blobs.failing = False
    await asyncio.gather(*(write(each, post("secret"), post("troll")) for each in instances[:2]))
    blobs.failing = True
    removal, block = moderation.remove(post("secret").entry), moderation.block_ruling("troll")
    await asyncio.gather(
        write(instances[0], removal, block),
        *(write(each, post(name)) for each in instances[1:] for name in "ab"),
    )
    with suppress(StoreTrouble):
        await dice.choice(instances).repair()
    blobs.failing = False
    for _ in range(200):  # Calls that were begun beside one that failed are still to land.
        await asyncio.sleep(0)
    looking = dice.choice([*instances, store.BlobStore(blobs, lambda: WEDNESDAY, "any")])
    await looking.repair()
    removed, blocked = await looking.read(
        lambda scores: (scores.was_removed("terces"), moderation.blocked_names(scores))
    )
    assert ("secret" in str(blobs.stored)) != removed
    assert ("troll" in blobs.names_on_the_board()) != bool(blocked)
    return "failed, yet stored" if removed and removal in failed else "other"
