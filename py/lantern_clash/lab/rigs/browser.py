"""A real browser and a real server, for the tests and the benchmarks."""

import os
import shutil
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import uvicorn
from playwright.sync_api import Browser, Playwright, ViewportSize, sync_playwright
from starlette.types import ASGIApp, Receive, Scope, Send

from lantern_clash.site import server
from lantern_clash.site.build import build
from lantern_clash.site.config import SCORES, SiteConfig
from lantern_clash.terminal import CommandError

SCREENS = [
    ViewportSize(width=width, height=height)
    for width, height in [(360, 640), (390, 844), (640, 360), (821, 462), (1280, 720), (1920, 1080)]
]
SYSTEM_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def find_chromium(playwright: Playwright) -> str | None:
    """The one that $CHROMIUM names, else Playwright's own, else the system's."""
    names = os.environ.get("CHROMIUM", ""), playwright.chromium.executable_path, *SYSTEM_BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


def launch_options(playwright: Playwright, *flags: str) -> dict[str, Any]:
    path = find_chromium(playwright)
    if path is None:
        raise CommandError(
            "Found no Chromium. `python3 run.py test` installs one, or set CHROMIUM."
        )
    # Playwright turns storage partitioning off, which players' browsers do not. The last
    # --disable-features wins, so this one takes the place of its list. The address bar's popups
    # would cost a second of processor time in every new window.
    off = "Translate,MediaRouter,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
    return {"executable_path": path, "args": [f"--disable-features={off}", *flags]}


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright, *flags))
        try:
            yield browser
        finally:
            browser.close()


class Server:
    """An app on a free loopback port. Once stopped, the port really refuses connections."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app  # Another may take its place.
        listener = server.listen(0)
        self.port: int = listener.getsockname()[1]
        self.origin = f"http://{server.HOST}:{self.port}"
        self.url = f"{self.origin}/"
        config = uvicorn.Config(self, log_level="critical", timeout_graceful_shutdown=1)
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._uvicorn.run, args=[[listener]], daemon=True)
        self._thread.start()
        while self._thread.is_alive() and not self._uvicorn.started:
            time.sleep(0.005)
        if not self._uvicorn.started:
            raise RuntimeError("The server failed to start.")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.app(scope, receive, send)

    def stop(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def serve(site: Path, data: Path | None = None, origins: Sequence[str] = ()) -> Server:
    """A built site with its real headers and, given a folder for data, the real leaderboard."""
    return Server(server.create_app(site, data, origins))


@contextmanager
def served_game() -> Iterator[Server]:
    """A fresh build with an empty leaderboard."""
    with TemporaryDirectory() as site, TemporaryDirectory() as data:
        build(Path(site), SiteConfig(leaderboard=SCORES))
        with serve(Path(site), Path(data)) as running:
            yield running
