"""The owner's routes, on every store."""

import json
from datetime import timedelta
from pathlib import Path

from lantern_clash.leaderboard.web import owner_api
from tests.leaderboard.support import (
    SECRET,
    SqlService,
    assert_holds_the_sample,
    assert_refused,
    duels,
    fill_like_the_samples,
    idle,
)

DISGUISES = ["Troll.", "T r o l l", "Tr\u043ell", "TR0LL"]


def test_with_no_secret_the_routes_do_not_exist(new_service):
    service = new_service(owner_secret="")
    missing = service.request("GET", "/api/scores/nothing")
    for reply in service.owner(), service.owner("/export"), service.order(block="Pell"):
        assert (reply.status_code, reply.content) == (404, missing.content)


def test_a_short_secret_opens_nothing(new_service):
    assert_refused(new_service(owner_secret="hush").owner(secret="hush"), 503, "at least 12")


def test_every_route_needs_the_secret_and_guessing_is_throttled(service):
    service.address = "192.0.2.1"
    guesses = [
        service.request("GET", "/api/scores/owner", params={"secret": SECRET}),
        service.owner("/export", secret="wrong"),
        service.owner(secret="wrong", order={"block": "Pell"}),
        *(service.owner(secret=each) for each in (SECRET[:-1], SECRET + "x", SECRET.upper())),
    ]
    assert {reply.status_code for reply in guesses} == {401}
    assert_refused(service.owner(), 429, "Too many wrong secrets")
    routes = [service.owner(each, secret="wrong") for each in ("/status", "/lookalikes")]
    assert {each.status_code for each in routes} == {429}
    assert service.owner("/restore", secret="wrong", order={"leaderboard": 2}).status_code == 429
    service.now += timedelta(minutes=1)
    assert service.owner().json() == {"entries": [], "more": False, "blocked": []}


def test_removing_an_entry_brings_back_the_names_next_best_and_is_for_good(service):
    low, middle, high = duels()
    for name, record in ("Pell", low), ("Alba", middle), ("Pell", high):
        service.post(name, record)
    newest = service.owner().json()["entries"][0]["id"]
    assert service.order(remove=newest).json() == {"changed": True, "entries": 1}
    assert_refused(service.order(remove=newest), 404, "There is no entry")
    for name in "Pell", "Somebody else":
        assert_refused(service.post(name, high), 409, "taken off")
    for period in "today", "week", "all":
        assert service.names(period=period) == ["Alba", "Pell"]


def test_a_block_hides_refuses_and_finds_every_lookalike_until_it_is_lifted(service):
    for seed, name in enumerate(["Troll", "Tr\u043ell.", "Trolley"]):
        service.post(name, idle(seed))
    before = service.names()
    assert service.order(block="troll").json() == {"changed": True, "entries": 2}
    assert service.order(block="TROLL!").json()["changed"] is False
    assert service.names() == ["Trolley"]
    assert {service.post(name, idle(9)).status_code for name in DISGUISES} == {403}
    found = service.owner(name="T r o l l").json()
    assert [(each["name"], each["blocked"]) for each in found["entries"]] == [
        ("Tr\u043ell.", True),
        ("Troll", True),
    ]
    assert found["blocked"] == ["troll"]
    service.order(unblock="Troll.")
    assert service.names() == before
    assert_refused(service.order(unblock="Troll"), 404, "not blocked")


def test_the_owner_sees_who_else_a_block_would_hide_and_can_spare_them(service):
    for seed, name in enumerate(["Elia", "Ella", "E11a"]):
        service.post(name, idle(seed))
    others = service.owner("/lookalikes", name="Elia").json()["lookalikes"]
    assert others == [{"name": "Ella", "entries": 1}, {"name": "E11a", "entries": 1}]
    assert service.order(block="Elia", spare=["Ella"]).json() == {"changed": True, "entries": 2}
    assert service.names() == ["Ella"] and service.post("Ella", duels()[0]).status_code == 201
    service.order(spare="E11a")
    service.order(block="Ella")
    assert service.names() == ["E11a"]
    service.order(block="Ella", spare=["Elia"])
    assert service.owner().json()["blocked"] == ["ella"]


def test_a_name_that_folding_lengthens_is_unblocked_as_listed_and_found_by_a_part(service):
    for seed, name in enumerate(["Großer Straßenfußballspieler 10", "Troll K1ng", "100%"]):
        service.post(name, idle(seed))
    service.order(block="Großer Straßenfußballspieler 10")
    [listed] = service.owner().json()["blocked"]
    assert service.order(unblock=listed).json() == {"changed": True, "entries": 1}
    service.order(block="\xb4\xb4")  # It folds to bare accents.
    assert service.order(unblock=service.owner().json()["blocked"][0]).status_code == 200
    assert service.order(block="ß" * 300).status_code == 422
    for part, found in ("king", "Troll K1ng"), ("STRASSE", service.names()[0]), ("%", "100%"):
        assert [each["name"] for each in service.owner(find=part).json()["entries"]] == [found]


def test_the_owner_is_told_how_full_a_store_with_a_limit_is(service):
    service.post("Pell", idle(1))
    status = service.owner("/status").json()
    capacity = None if isinstance(service, SqlService) else 10_000
    assert (status["entries"], status["capacity"]) == (1, capacity)


def test_a_removed_name_is_in_none_of_sqlites_files(sqlite_service, tmp_path):
    sqlite_service.post("Real Name", idle(1))
    sqlite_service.remove_newest()
    sqlite_service.owner()
    assert b"real name" not in b"".join(map(Path.read_bytes, tmp_path.iterdir())).lower()


def test_a_malformed_order_is_refused(service):
    for order in (
        {"remove": 1},
        {"remove": "1 OR 1"},
        {"block": "Pell", "spare": "Alba"},
        {"ban": "Pell"},
        {"block": "\0"},
    ):
        assert service.owner(order=order).status_code in (400, 422)
    assert service.order(remove="9" * 30).status_code == 404
    assert service.owner(skip="-1").status_code == 400


def test_a_download_from_any_store_moves_to_another_with_nothing_lost(service, command, tmp_path):
    fill_like_the_samples(service)
    download = service.owner("/export").json()
    (tmp_path / "all.json").write_text(json.dumps(download))
    moved = SqlService(f"sqlite:///{tmp_path}/moved.sqlite")
    command("import", tmp_path / "all.json", "--database", moved.url)
    again = moved.owner("/export").json()
    for entry in download["entries"] + again["entries"]:
        del entry["id"]
    assert again == download and len(again["entries"]) == 4
    assert_holds_the_sample(moved)


def test_long_lists_come_in_parts(sqlite_service, monkeypatch):
    monkeypatch.setattr(owner_api, "LIST_SIZE", 2)
    monkeypatch.setattr(owner_api, "EXPORT_SIZE", 2)
    for seed, name in enumerate("ABC"):
        sqlite_service.post(name, idle(seed))
    newer, older = (sqlite_service.owner(skip=skip).json() for skip in (0, 2))
    first = sqlite_service.owner("/export").json()
    last = sqlite_service.owner("/export", after=first["next"]).json()
    parts = [[entry["name"] for entry in each["entries"]] for each in (newer, older, first, last)]
    assert parts == [["C", "B"], ["A"], ["A", "B"], ["C"]]
    assert (first["total"], last["total"]) == (2, 3)
    assert (newer["more"], older["more"], "next" in last) == (True, False, False)
