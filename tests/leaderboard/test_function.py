"""What is particular to the Netlify Function. The contract and the owner's tests run on it too."""

import json
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import timedelta

import httpx
import pytest

from lantern_clash.cli import main
from lantern_clash.leaderboard.stores.blobs import published
from lantern_clash.site import files
from lantern_clash.site.checkout import ROOT
from tests.leaderboard.support import (
    TODAY,
    WEB,
    WEDNESDAY,
    FunctionService,
    assert_holds_the_sample,
    assert_refused,
    build_for_netlify,
    idle,
    idle_daily,
)
from tests.samples import SAMPLES


def test_netlifys_own_runtime_serves_the_game_the_board_and_the_owner(deploy):
    service = FunctionService(deploy.url)
    assert 'name="leaderboard" content="api/scores"' in WEB.get(deploy.url).text
    assert service.post("Оля", idle(1)).status_code == 201
    assert service.names(period="all") == ["Оля"]
    assert service.order(block="Оля").json() == {"changed": True, "entries": 1}
    limit = deploy.bundle["trafficRules"]["action"]["config"]
    assert limit["aggregate"]["keys"] == [{"type": "ip"}, {"type": "domain"}]


def test_a_preview_never_touches_productions_scores(deploy, instance):
    production, preview = (
        FunctionService(instance, each) for each in ("production", "deploy-preview")
    )
    production.post("Pell", idle(1))
    before = deploy.store("production").get("").json()
    assert preview.post("Alba", idle(1)).status_code == 201
    preview.order(block="Pell")
    assert (production.names(), preview.names()) == (["Pell"], ["Alba"])
    assert before["blobs"] and deploy.store("production").get("").json() == before


def test_200_posts_at_once_with_retries_and_a_killed_instance_are_each_kept_once(deploy, instance):
    records = {f"Keeper {seed}": idle(seed) for seed in range(200)}
    warm = FunctionService(instance)
    with ExitStack() as stack:
        other, doomed = (
            FunctionService(stack.enter_context(deploy.instance()), warm.context) for _ in range(2)
        )
        # The first thing that a new instance does is to read a board.
        first_read = other.get().headers
        assert first_read["Test-Python-Started"] == "false"

        def post(seed):
            """Tries one instance after another, as a player's retries would reach them."""
            name = f"Keeper {seed}"
            # Killed when its post is in the log, but before any board has it.
            headers = {"Test-Die-After-Writes": "1"} if seed == 32 else {}
            first = [warm, other, doomed][seed % 3]
            with suppress(httpx.TransportError):
                reply = first.post(name, records[name], headers=headers)
                if reply.is_success and seed % 10:  # Every tenth reply is lost on its way back.
                    return reply
            return [other, warm][seed % 2].post(name, records[name])

        with ThreadPoolExecutor(len(records)) as players:
            replies = list(players.map(post, range(200)))
        with pytest.raises(httpx.ConnectError):
            doomed.get()
        assert {reply.status_code for reply in replies} == {200, 201}
        assert replies[32].status_code == 200
        last_read = other.get().headers
        assert (last_read["Test-Store-Calls"], last_read["Test-Python-Started"]) == ("2", "true")
    on_the_board = [name for page in range(1, 22) for name in warm.names(page=page)]
    assert sorted(on_the_board) == sorted(records)
    first = warm.owner("/export").json()
    rest = warm.owner("/export", after=first["next"]).json()
    assert sorted(each["name"] for each in first["entries"] + rest["entries"]) == sorted(records)


@pytest.mark.parametrize("format", [1, 2])
def test_blobs_of_each_format_still_open_and_newer_ones_are_left_alone(deploy, instance, format):
    blobs = json.loads((SAMPLES / f"leaderboard-blobs-{format}.json").read_bytes())
    service = FunctionService(instance)
    store = deploy.store(service.context)
    for key, value in blobs.items():
        store.put(key, json=value)
    assert_holds_the_sample(service)
    store.put("log/2027/02/03/12/01-1801656060000000000000000", json={"format": 3})
    assert_refused(service.post("Alba", idle(5)), 503, "cannot reach its scores")


def test_nothing_of_a_removed_name_stays_in_the_store(deploy, instance):
    service = FunctionService(instance)
    service.post("Pell", idle(2))
    service.post("Real Name", idle(1))
    service.order(approve="Real Name")
    service.remove_newest()
    store = deploy.store(service.context)
    stored = [store.get(blob["key"]).text for blob in store.get("").json()["blobs"]]
    assert "Pell" in str(stored) and "real name" not in str(stored).lower()


def test_boards_that_were_published_under_another_setting_are_not_served(deploy, instance):
    service = FunctionService(instance)
    service.post("Pell", idle(1))
    store = deploy.store(service.context)
    [key] = (each["key"] for each in store.get("").json()["blobs"] if "boards" in each["key"])
    for setting, names in ("any", []), ("approved", ["Pell"]):
        store.put(key, json=published.blank(setting))
        assert service.names() == names


def test_boards_published_with_no_title_are_served_and_damaged_ones_give_a_reason(deploy, instance):
    service = FunctionService(instance)
    store, key = deploy.store(service.context), "boards/9999999998"
    body = {"board": "Dusk, this week", "page": 1, "more": False, "entries": []}
    store.put(key, json={"stamp": "2 any", "queries": {"": 0}, "replies": [[["9999-12-31", body]]]})
    assert service.get().json() == body
    store.put(key, content=b"{")
    assert_refused(service.get(), 503, "cannot reach its scores")


@pytest.mark.parametrize("setting", ["any", "made-up", "approved"])
def test_after_a_rollback_the_earlier_script_leaves_the_boards_to_python(setting):
    """It serves a table only if the two agree on whether names need approval."""
    assert (published.blank(setting)["names"] == "approved") != (setting == "approved")


def test_the_usual_reads_start_no_python_and_are_answered_as_python_would(deploy, instance):
    warm = FunctionService(instance)
    for seed in range(11):
        warm.post(f"Keeper {seed}", idle(seed))
    warm.post("Pell", idle_daily(TODAY))
    queries = [
        {},
        {"page": 2},
        {"period": "all", "page": 2},
        {"temper": "dusk", "period": "today", "page": 1},
        {"temper": "drowsy", "period": "week", "page": 1},
        {"daily": TODAY},
        {"daily": TODAY + timedelta(days=7), "page": 1},
    ]
    with deploy.instance() as new:
        cold = FunctionService(new, warm.context)
        for days, asked in (0, queries), (7, [queries[0], *queries[2:]]):
            cold.now = warm.now = WEDNESDAY + timedelta(days)
            for query in asked:
                reply = cold.get(**query)
                assert reply.headers["Test-Python-Started"] == "false"
                assert reply.json() == warm.get(**query, unusual="").json()


def test_the_function_follows_the_settings_and_goes_with_another_leaderboard(tmp_path, capsys):
    toml = tomllib.loads((ROOT / "netlify.toml").read_text())
    functions = tmp_path / toml["functions"]["directory"]
    assert f"--functions {toml['functions']['directory']} " in toml["build"]["command"]
    build_for_netlify(tmp_path, "--names", "made-up")
    assert (
        json.loads((functions / "scores/built.json").read_bytes())["config"]["names"] == "made-up"
    )
    build_for_netlify(tmp_path, "--leaderboard", "proxy:https://scores.example/api/scores")
    assert files.read(functions) == {} and not (functions / "scores").exists()
    assert main(["build", str(tmp_path / "site"), "--leaderboard", "netlify"]) == 1
    assert "needs --functions" in capsys.readouterr().err
