"""Runs the service without the game, in one process or several."""

import asyncio
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable
from functools import partial

from starlette.applications import Starlette
from uvicorn import Config, Server
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.supervisors import Multiprocess

from lantern_clash.terminal import CommandError

HEADER_SECONDS = 10
SHUTDOWN_SECONDS = 3  # How long requests in progress have to finish.


class ImpatientProtocol(H11Protocol):
    """Closes a connection that is slow to send a request's headers. Uvicorn would wait for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_a_request()

    def on_response_complete(self) -> None:
        self._expect_a_request()
        super().on_response_complete()

    def _expect_a_request(self) -> None:
        self.loop.call_later(HEADER_SECONDS, self._close_if_still_at, self.cycle)

    def _close_if_still_at(self, cycle: object) -> None:
        if self.cycle is cycle:  # Uvicorn begins a new cycle once it has a request's headers.
            self.transport.close()


def run(
    make_app: Callable[[], Starlette], host: str, port: int, workers: int, proxies: list[str]
) -> None:
    config = Config(
        partial(_start_worker, make_app) if workers > 1 else make_app,
        factory=True,
        workers=workers,
        http=ImpatientProtocol,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        log_level="warning",
        access_log=False,  # It would list every player's address.
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        timeout_worker_healthcheck=60,  # A busy machine is slow to start a worker.
    )
    with _listen(host, port) as listener:
        shown = f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{listener.getsockname()[1]}/api/scores"
        print(f"The leaderboard is at {address}", flush=True)
        if workers == 1:
            Server(config).run([listener])
        else:
            Multiprocess(config, [listener]).run()


def _start_worker(make_app: Callable[[], Starlette]) -> Starlette:
    threading.Thread(target=_stop_with_the_parent, daemon=True).start()
    return make_app()


def _stop_with_the_parent() -> None:
    """A parent that is killed cannot stop its workers, and they would keep the port."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
