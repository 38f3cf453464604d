"""Runs the service without the game, in one process or several."""

import socket
from collections.abc import Callable

from starlette.applications import Starlette
from uvicorn import Config, Server
from uvicorn.supervisors import Multiprocess

from lantern_clash.terminal import Refusal


def run(
    make_app: Callable[[], Starlette], host: str, port: int, workers: int, proxies: list[str]
) -> None:
    config = Config(
        make_app,
        factory=True,
        workers=workers,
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


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
