"""Time from navigation until Python is ready: the game beside a stock PyScript hello world.

Run with `python -m lantern_clash.lab.bench.startup`. The two pages take turns, so that a busy
moment slows both. Each cold visit has a new profile; a return visit opens that profile again in
a new browser.
"""

import argparse
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright
from tqdm import trange

from lantern_clash.lab.commands import whole_number
from lantern_clash.lab.rigs.browser import Server, launch_options
from lantern_clash.lab.rigs.static_host import StaticHost
from lantern_clash.site import bundle, files, runtime
from lantern_clash.site.build import finish
from lantern_clash.site.config import SiteConfig
from lantern_clash.site.files import Files
from lantern_clash.site.offline import service_worker
from lantern_clash.terminal import run

COLD, THROTTLED, RETURN = "Cold, unthrottled", "Cold, 10 Mbit/s", "Return visit"
TARGETS = {COLD: 0.40, THROTTLED: 0.50, RETURN: 0.36}
SLOW_LINE = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": -1,
}

STOPWATCH = """
new MutationObserver(() => {
  if (document.documentElement.dataset.phase === "intro") self.readyAt ??= performance.now() / 1000;
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
"""

STOCK_PAGE = """<!doctype html>
<html><link rel="icon" href="data:,"><title>stock</title>
<script type="module" src="assets/PYSCRIPT/core.js"></script>
<script type="py" config='{"interpreter": "./assets/PYODIDE/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.phase = "intro"
</script></html>
"""


def stock_site() -> Files:
    """The same Pyodide and PyScript as they come from npm, behind the game's service worker."""
    assets = bundle.Assets()
    folders = {}
    for name, folder in ("PYODIDE", runtime.PYODIDE), ("PYSCRIPT", runtime.PYSCRIPT / "dist"):
        contents = files.read(folder)
        used = {path: contents[path] for path in contents if not path.endswith((".map", ".ts"))}
        folders[name] = assets.add_folder(name.lower(), used)
    site = files.under("assets", assets.files) | {"sw.js": (bundle.STATIC / "sw.js").read_bytes()}
    page = files.fill(STOCK_PAGE.encode(), folders)
    return site | {
        "index.html": page,
        "sw.js": service_worker(site, "stock", {}),
        "_headers": b"/assets/*\n  Cache-Control: max-age=31536000, immutable\n",
    }


@contextmanager
def new_browser(playwright: Playwright, profile: str) -> Iterator[Page]:
    options = launch_options(playwright)
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        page = context.pages[0]
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1000)  # A browser is busy with itself at first.
        yield page


def visit(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => self.readyAt", polling=250)
    return float(page.evaluate("readyAt"))


def one_round(playwright: Playwright, host: StaticHost) -> Iterator[tuple[str, float, int]]:
    """Each kind of visit, with its seconds and its bytes."""

    def traffic() -> int:
        # A browser checks for a new worker in the background; the page does not wait for that.
        asked, host.asked = host.asked, []
        return sum(len(host.body(name)) for name in asked if name != "sw.js")

    with Server(host) as server, TemporaryDirectory() as profile, TemporaryDirectory() as other:
        with new_browser(playwright, profile) as page:
            yield COLD, visit(page, server.url), traffic()
            page.evaluate("navigator.serviceWorker.register('sw.js')")
            page.evaluate("navigator.serviceWorker.ready")
            yield "Keeping it for offline play", 0, traffic()
        with new_browser(playwright, profile) as page:
            yield RETURN, visit(page, server.url), traffic()
        with new_browser(playwright, other) as page:
            devtools = page.context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
            yield THROTTLED, visit(page, server.url), traffic()
    traffic()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the game's start beside a stock one.")
    parser.add_argument("--rounds", type=whole_number(1, 99), default=5, help="default: 5")
    rounds = parser.parse_args().rounds
    sites = {"game": finish(bundle.load(), SiteConfig()), "stock": stock_site()}
    hosts = {who: StaticHost(site, compresses=True) for who, site in sites.items()}
    for host in hosts.values():
        for name in host.files:
            host.body(name)  # Compressed now, and not while a visit is timed.
    seconds, sizes = defaultdict(list), defaultdict(list)
    with sync_playwright() as playwright:
        for _ in trange(rounds, desc="Rounds", leave=False, disable=None):
            for who, host in hosts.items():
                for kind, taken, size in one_round(playwright, host):
                    seconds[who, kind].append(taken)
                    sizes[who, kind].append(size)

    print("| Visit | Game | Stock | Ratio | Each round | Target | Game sent | Stock sent |")
    print("|---|---|---|---|---|---|---|---|")
    for kind, target in TARGETS.items():
        game, stock = (statistics.median(seconds[who, kind]) for who in hosts)
        ratios = [a / b for a, b in zip(seconds["game", kind], seconds["stock", kind], strict=True)]
        sent = " | ".join(f"{max(sizes[who, kind]) / 1e3:,.0f} kB" for who in hosts)
        print(
            f"| {kind} | {game:.2f} s | {stock:.2f} s | {game / stock:.2f}× "
            f"| {min(ratios):.2f}–{max(ratios):.2f} | ≤ {target:.2f}× | {sent} |"
        )
    extra = max(sizes["game", "Keeping it for offline play"])
    print(f"\nKeeping the game for offline play fetched {extra / 1e3:,.0f} kB more.")


if __name__ == "__main__":
    sys.exit(run(main))
