"""How the page answers in Chromium: clicks, the Moth's thinking, and memory.

Run with `python -m lantern_clash.lab.bench.page`.
"""

import argparse
from collections.abc import Callable, Sequence
from statistics import median

from playwright.sync_api import Browser

from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.bench.clicks import Clicks
from lantern_clash.lab.bench.release import RELEASE, built_release
from lantern_clash.lab.rigs.browser import chromium, serve, served_game
from lantern_clash.lab.rigs.in_page import holdings, moths_moves
from lantern_clash.lab.rigs.visitor import Visitor
from lantern_clash.moth import TEMPERS

_PLAY_DUELS = """async (duels) => {
  const find = (selector) => document.querySelector(selector), page = document.documentElement;
  const endTurn = "#end-turn[aria-disabled=false]";
  for (; duels > 0; await new Promise((resolve) => setTimeout(resolve))) {
    const next = () => find("[data-target]") ?? find("[data-usable]") ?? find(endTurn);
    while (page.dataset.phase === "keeper" && next()) next().click();
    if (page.dataset.phase === "over" && duels--) find("#tools [data-act=restart]").click();
  }
}"""

_TIME_STEPS = """
from time import perf_counter
from lantern_clash.page.flow.messages import Deal, Go, Open, Press
from lantern_clash.page.flow.offers import offered_buttons
from lantern_clash.page.flow.state import Site
from lantern_clash.page.screen.browser import device
from lantern_clash.page.tab import Tab

answer, tab = [], Tab(Site(), device.LocalStorage(), device.now, device.random_seed)
for duels in 1, 300:
    while len(tab.state.session.unfinished) < duels:
        tab.send(Deal.BEGIN)
        tab.send(Press.ENTER)
    times = []
    for message in [Open.MENU, Go.BACK] * 2000:
        began = perf_counter()
        tab.send(message)
        offered_buttons(tab.state)
        times.append(1000 * (perf_counter() - began))
    answer.append(sum(times[-1000:]) / 1000)  # Once the browser has optimised the wasm.
"""


def clicks(browser: Browser, url: str) -> None:
    timed = Clicks(url, {"width": 1280, "height": 720}, slowdown=1)
    for seed in range(3):
        timed.play(browser, seed)
    _report("1280×720, click until painted", timed.painted, 95)
    _report("1280×720, click until on screen (target: 95% within 64 ms)", timed.presented, 95)


def phone(browser: Browser, url: str) -> None:
    """This build and an earlier release take turns, so that a busy moment slows both."""
    with serve(built_release()) as release:
        new, old = (Clicks(each, {"width": 390, "height": 844}, 4) for each in (url, release.url))
        for seed in range(7):
            for timed in (old, new) if seed % 2 else (new, old):
                timed.play(browser, seed)
    print(f"390×844 slowed 4×, {len(new.painted)} clicks until painted, against {RELEASE}:")
    for what, now, then, target in (
        ("The median", median(new.painted), median(old.painted), 0.6),
        ("The 95th percentile", _within(new.painted, 95), _within(old.painted, 95), 0.6),
        ("Begin now, the median", median(new.begin), median(old.begin), 0.4),
    ):
        print(f"  {what}: {now:.0f} ms against {then:.0f}, {now / then:.2f}× (target {target}×)")


def moth(browser: Browser, url: str) -> None:
    visitor = Visitor(browser.new_page())
    for temper, version in TEMPERS.items():
        visitor.open(url)
        decisions = moths_moves(visitor, [play(seed, version) for seed in range(200)])
        _report(f"A decision by {temper}", [taken for _, taken in decisions], 99)


def memory(browser: Browser, url: str) -> None:
    visitor = Visitor(browser.new_page())
    visitor.open(f"{url}?pace=instant")
    visitor.hurry()
    visitor.press("Begin now")
    for played in range(50, 201, 50):
        visitor.page.evaluate(_PLAY_DUELS, 50)
        held = ", ".join(f"{number:,} {kind}" for kind, number in holdings(visitor).items())
        print(f"After {played} duels: {held}", flush=True)


def saves(browser: Browser, url: str) -> None:
    """The flow's and the saves' share of a click, with few unfinished duels and with many."""
    visitor = Visitor(browser.new_page())
    visitor.open(f"{url}?pace=instant")
    few, many = visitor.python(_TIME_STEPS)
    print(
        f"A click's step: {few:.2f} ms with 1 unfinished duel, {many:.2f} ms with 300", flush=True
    )


def _within(times: Sequence[float], percent: int) -> float:
    return sorted(times)[len(times) * percent // 100]


def _report(what: str, times: Sequence[float], percent: int) -> None:
    figures = f"median {median(times):.1f} ms, {percent}% within {_within(times, percent):.1f} ms"
    print(f"{what}: {figures}, most {max(times):.0f} ms, of {len(times):,}", flush=True)


PARTS: dict[str, Callable[[Browser, str], None]] = {
    part.__name__: part for part in (clicks, phone, moth, memory, saves)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the page in Chromium.")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    names = parser.parse_args().only
    with served_game() as server:
        for name in names:
            with chromium() as browser:
                PARTS[name](browser, server.url)


if __name__ == "__main__":
    main()
