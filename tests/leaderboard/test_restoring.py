"""A restore is a merge by the board's own rules, on every store."""

import json
import random
from datetime import timedelta
from functools import cache
from tempfile import TemporaryDirectory

import pytest

from tests.leaderboard.support import (
    TODAY,
    WEDNESDAY,
    SqlService,
    assert_holds_the_sample,
    assert_refused,
    daily_duel,
    duels,
    idle,
    idle_daily,
    same_result_twice,
)
from tests.samples import SAMPLES

NOTHING = {"leaderboard": 2, "blocked": [], "removed": [], "rulings": [], "entries": []}
NAMES = ["Elia", "Ella", "Pell", "PELL", "Alba"]
DUELS = [*duels(), idle(1), idle(2), idle(3), daily_duel(TODAY), idle_daily(TODAY)]


def export(service):
    return service.owner("/export").json()


def restore(service, part):
    return service.owner("/restore", order=part)


def contents(service):
    """The boards, and all that is stored but for the ids."""
    stored = export(service)
    entries = sorted((each | {"id": ""} for each in stored["entries"]), key=json.dumps)
    return service.rows(), service.rows(daily=TODAY), stored | {"entries": entries}


def act_at_random(service, dice):
    name = dice.choice(NAMES)
    kind = dice.choice(["post"] * 8 + ["remove", "block", "unblock", "spare", "approve", "names"])
    if kind == "post":
        service.post(name, dice.choice(DUELS))
    elif kind == "names":
        service.order(names=dice.choice(["any", "approved"]))
    elif kind != "remove":
        service.order(**{kind: name})
    elif listed := service.owner().json()["entries"]:
        service.order(remove=dice.choice(listed)["id"])


@cache
def history(seed):
    """Every fact of three leaderboards that ran side by side, and what they merge to in order."""
    dice, facts = random.Random(seed), []
    with TemporaryDirectory() as folder:
        *sides, merged = (SqlService(f"sqlite:///{folder}/{name}") for name in "abcd")
        for minute in range(36):
            side = dice.choice(sides)
            side.now = WEDNESDAY + timedelta(minutes=minute)
            act_at_random(side, dice)
            stored = export(side)
            found = (
                (key, each) for key in ("entries", "rulings", "removed") for each in stored[key]
            )
            facts += [fact for fact in found if fact not in facts]
        for key, each in facts:
            restore(merged, NOTHING | {key: [each]})
        return facts, contents(merged)


@pytest.mark.parametrize("seed", range(4))
def test_the_result_does_not_depend_on_the_order_or_the_parts(service, seed):
    facts, expected = history(seed)
    dice = random.Random(seed)
    left = dice.sample(facts * 2, 2 * len(facts))
    while left:
        size = dice.randint(1, 8)
        part, left = left[:size], left[size:]
        lists = {key: [each for kind, each in part if kind == key] for key, _ in part}
        assert restore(service, NOTHING | lists).status_code == 200
    assert contents(service) == expected and expected[2]["entries"]


def test_the_boards_rules_hold_by_the_time_of_posting(service, tmp_path):
    old = SqlService(f"sqlite:///{tmp_path}/old.sqlite")
    for seed, name in enumerate(["Removed here", "Removed there", "Troll"], 10):
        old.post(name, idle(seed))
    old.order(block="Troll")
    restore(service, export(old))

    old.now = WEDNESDAY + timedelta(minutes=1)
    old.order(remove=old.owner(name="Removed there").json()["entries"][0]["id"])
    for name, record in ("First", duels()[0]), ("Early", idle(1)), ("Sam", idle_daily(TODAY)):
        old.post(name, record)
    service.now = WEDNESDAY + timedelta(minutes=2)
    service.order(remove=service.owner(name="Removed here").json()["entries"][0]["id"])
    service.order(unblock="Troll")
    for name, record in ("Second", duels()[0]), ("Late", idle(2)), ("Sam", daily_duel(TODAY)):
        assert service.post(name, record).status_code == 201

    assert [restore(service, export(old)).json()["added"] for _ in range(2)] == [3, 0]
    assert service.names() == ["First", "Troll", "Early", "Late"]
    assert service.rows(daily=TODAY) == [("Sam", 0)]


def test_a_later_block_and_a_removal_hold_against_an_older_backup(service, tmp_path):
    old = SqlService(f"sqlite:///{tmp_path}/old.sqlite")
    old.order(block="Elia", spare=["Ella"])
    old.post("Ella", idle(1))
    first, by_other_moves = same_result_twice()
    old.post("Troll", first)
    service.now += timedelta(minutes=5)
    service.order(block="Ella")
    service.post("Troll", by_other_moves)
    service.remove_newest()
    assert restore(service, export(old)).json()["added"] == 1 and service.names() == []


@pytest.mark.parametrize("format", [1, 2])
def test_a_backup_of_each_format_is_restored_whole(service, format):
    restore(service, json.loads((SAMPLES / f"leaderboard-export-{format}.json").read_bytes()))
    assert_holds_the_sample(service)


def test_a_bad_part_is_refused_whole_and_its_entry_is_named_by_its_place_in_the_file(service):
    part = json.loads((SAMPLES / "leaderboard-export-1.json").read_bytes())
    part["entries"][1]["sparks"] = 255
    assert_refused(service.owner("/restore", order=part, first=101), 400, "Entry 102")
    assert export(service) == NOTHING | {"total": 0}


def test_a_post_from_a_clock_that_was_ahead_does_not_take_over_todays_board(service, tmp_path):
    ahead = SqlService(f"sqlite:///{tmp_path}/ahead.sqlite")
    ahead.now += timedelta(days=30)
    ahead.post("Ahead", idle(1))
    service.post("Pell", idle(2))
    restore(service, export(ahead))
    assert (service.names(), service.names(period="all")) == (["Pell"], ["Pell", "Ahead"])
