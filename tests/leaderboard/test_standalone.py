"""The real command, over real sockets."""

import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path
from urllib.parse import quote, urlsplit

import httpx
import pytest
import uvicorn

from lantern_clash.cli import main
from lantern_clash.lab.rigs.browser import Server
from lantern_clash.lab.rigs.services import running_service
from lantern_clash.leaderboard.stores.sql.database import Database
from lantern_clash.leaderboard.web import asgi, standalone
from tests.leaderboard.support import SECRET, WEB, SqlService, assert_refused, body, duels, idle

UNLIMITED_PAIR = "--workers", "2", "--posts-per-minute", "0"


def client() -> httpx.Client:
    return httpx.Client(timeout=120, trust_env=False, headers={"Connection": "close"})


def stored_names(url: str) -> list[str]:
    with Database(url).reading() as scores:
        return sorted(entry.name for entry in scores.newest_entries(1000))


def test_workers_neither_double_a_post_nor_lose_one_to_kill_9(url: str) -> None:
    with running_service(url, *UNLIMITED_PAIR) as service, client() as web:

        def post(name: str) -> int:
            return web.post(service.url, json=body(name, records[name])).status_code

        records = {f"K{n}": idle(n) for n in range(30)}
        with ThreadPoolExecutor(8) as players:
            # Each name is sent four times at once, and the service dies with posts in flight.
            sent = {players.submit(post, name): name for name in (f"K{n // 4}" for n in range(120))}
            for answered, reply in enumerate(as_completed(sent), 1):
                assert reply.result() in (200, 201)
                if answered == 60:
                    service.kill()
                    break
    statuses = [(name, reply.result()) for reply, name in sent.items() if not reply.exception()]
    created = [name for name, status in statuses if status == 201]
    stored = stored_names(url)
    assert {name for name, _ in statuses} <= set(stored)
    assert len(created) == len(set(created))
    assert len(stored) == len(set(stored))
    after = SqlService(url)
    rows = [row for page in (1, 2, 3) for row in after.rows(period="all", page=page)]
    assert sorted(name for name, _ in rows) == stored


def test_services_that_start_and_write_together_take_turns(url: str) -> None:
    record = duels()[0]
    with ThreadPoolExecutor(4) as workers:
        replies = list(workers.map(lambda _: SqlService(url).post("Pell", record), range(4)))
    assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 201]
    assert stored_names(url) == ["Pell"]


@pytest.mark.parametrize("trusted", [False, True])
def test_a_forwarded_address_counts_only_behind_a_named_proxy_and_is_never_written(
    sqlite: str, tmp_path: Path, capfd: pytest.CaptureFixture[str], trusted: bool
) -> None:
    options = ["--posts-per-minute", "1", *(["--proxy", "127.0.0.1"] if trusted else [])]
    with running_service(sqlite, *options) as service, client() as web:
        # Three posts, so that two share a minute even if the clock turns.
        replies = [
            web.post(
                service.url,
                json=body("Pell", duels()[0]),
                headers={"X-Forwarded-For": f"192.0.2.{number}"},
            )
            for number in range(3)
        ]
        service.process.terminate()
        printed, _ = service.process.communicate()
    assert any(reply.status_code == 429 for reply in replies) != trusted
    written = printed + capfd.readouterr().err
    written += "".join(file.read_text("latin-1") for file in tmp_path.iterdir())
    assert "Pell" in written
    assert "192.0.2." not in written
    assert "127.0.0.1" not in written


HALF_A_POST = b"POST /api/scores HTTP/1.1\r\nHost: test\r\nContent-Length: 900\r\n\r\n{"


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=60)


def test_a_stalled_request_times_out(sqlite_service, monkeypatch):
    monkeypatch.setattr(asgi, "BODY_SECONDS", 0)
    monkeypatch.setattr(
        uvicorn, "Config", partial(uvicorn.Config, http=standalone.ImpatientProtocol)
    )
    with Server(sqlite_service.app) as server:
        with connect(server.url) as stalled:
            stalled.sendall(HALF_A_POST)
            assert stalled.makefile("rb").read().startswith(b"HTTP/1.1 408")
        monkeypatch.setattr(standalone, "HEADER_SECONDS", 0.1)
        with connect(server.url) as stalled:
            stalled.sendall(HALF_A_POST[:30])
            assert stalled.recv(1) == b""


def test_half_a_post_does_not_keep_the_service_from_stopping(sqlite):
    with running_service(sqlite) as service, connect(service.url) as stalled:
        stalled.sendall(HALF_A_POST)
        WEB.get(service.url)
        service.process.terminate()
        service.process.wait(timeout=60)


def test_workers_stop_with_a_killed_parent_and_free_the_port(sqlite):
    with running_service(sqlite, "--workers", "2") as service:
        WEB.get(service.url)
        os.kill(service.process.pid, signal.SIGKILL)
        service.process.communicate(timeout=60)  # The workers hold its output open until they stop.
    socket.create_server(("127.0.0.1", urlsplit(service.url).port)).close()


def test_serve_passes_a_proxied_post_on_and_keeps_nothing(sqlite_service, tmp_path):
    with Server(sqlite_service.app) as far:
        options = "--port", "0", "--no-open", "--leaderboard", f"proxy:{far.url}api/scores"
        command = sys.executable, "-m", "lantern_clash", "serve", *options, "--data", tmp_path / "x"
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as serving:
            try:
                url = re.search(r"http\S+", serving.stdout.readline())[0] + "api/scores"
                assert WEB.post(url, json=body("Pell", idle(1))).status_code == 201
                assert WEB.get(url, params={"period": "all"}).json()["board"] == "Dusk, all time"
                owner = WEB.get(
                    f"{url}/owner", headers={"Authorization": f"Bearer {quote(SECRET)}"}
                )
                assert owner.json()["entries"][0]["name"] == "Pell"
                far.stop()
                assert_refused(WEB.get(url), 502, "could not be reached")
            finally:
                serving.terminate()
    assert sqlite_service.names() == ["Pell"] and not (tmp_path / "x").exists()


def test_a_port_in_use_is_named(sqlite: str, capsys: pytest.CaptureFixture[str]) -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["leaderboard", "serve", "--database", sqlite, "--port", port]) == 1
    assert f"port {port}" in capsys.readouterr().err


@pytest.mark.parametrize(
    "option", ["--origin=https://arcade.example/games", "--proxy=nginx", "--workers=0"]
)
def test_a_wrong_option_is_named(option: str, capsys: pytest.CaptureFixture[str]) -> None:
    with pytest.raises(SystemExit):
        main(["leaderboard", "serve", option])
    assert f"argument {option.partition('=')[0]}" in capsys.readouterr().err
