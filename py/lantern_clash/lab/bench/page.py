"""How the page answers in Chromium: clicks, the Moth's thinking, and memory.

Run with `python -m lantern_clash.lab.bench.page`.
"""

import argparse
from collections.abc import Callable, Sequence

from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.browser import chromium, served_game
from lantern_clash.lab.rigs.in_page import holdings, moths_moves
from lantern_clash.lab.rigs.visitor import Visitor, clicks_for, keepers_moves
from lantern_clash.moth import TEMPERS

# `painted` runs from the input until the page has painted its next frame. `clicks` is the browser's
# own figure, which adds rasterising and presenting that frame: it is in steps of 8 ms, from 16.
_TIME_CLICKS = """window.clicks = new Map(); window.painted = [];
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
  const note = () => painted.push(performance.now() - timeStamp);
  scheduler.postTask(note, { priority: "user-blocking" });
}));
new PerformanceObserver((list) => list.getEntries().forEach(({ interactionId: id, duration }) => {
  if (id) clicks.set(id, Math.max(duration, clicks.get(id) ?? 0));
})).observe({ type: "event", durationThreshold: 16 })"""
_CLICK_TIMES = "[...clicks.values(), ...Array(painted.length - clicks.size).fill(16)]"
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_STILL = """new Promise((resolve) => setTimeout(resolve, 20)).then(() => Promise.allSettled(
  document.getAnimations().filter((each) => !each.animationName).map((each) => each.finished)))"""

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


def clicks(visitor: Visitor, url: str) -> None:
    """At 1280×720."""
    painted, presented = _time_clicks(visitor, url, slowdown=1)
    _report("1280×720, click until painted", painted, 95)
    _report("1280×720, click until on screen (target: 95% within 64 ms)", presented, 95)


def phone(visitor: Visitor, url: str) -> None:
    """At 390×844, with the processor slowed four times."""
    visitor.page.set_viewport_size({"width": 390, "height": 844})
    painted, presented = _time_clicks(visitor, url, slowdown=4)
    _report("390×844 slowed 4×, click until painted (target: 95% within 100 ms)", painted, 95)
    _report("390×844 slowed 4×, click until on screen", presented, 95)


def _time_clicks(visitor: Visitor, url: str, slowdown: int) -> tuple[list[float], list[float]]:
    """Three duels at the calm pace, with motion and sound, letting each move be shown."""
    page = visitor.page
    painted: list[float] = []
    presented: list[float] = []
    page.add_init_script(_TIME_CLICKS)
    page.add_init_script("localStorage.clear()")
    devtools = page.context.new_cdp_session(page)

    def click(selector: str) -> None:
        page.evaluate(_STILL)
        page.hover(selector)
        page.wait_for_timeout(200)  # For the card to lift, as under any hand.
        # Only the click is slowed, which keeps the run short.
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.mouse.down()
        page.mouse.up()
        page.evaluate(_TWO_FRAMES)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    for seed in range(3):
        visitor.open(f"{url}?seed={seed}")
        visitor.hurry()
        click("#begin")
        for duel, move in keepers_moves(play(seed)):
            visitor.expect(duel)
            for each in clicks_for(duel, move):
                click(each)
        page.wait_for_timeout(500)  # The browser reports the last click late.
        painted += page.evaluate("painted")
        presented += page.evaluate(_CLICK_TIMES)
    return painted, presented


def moth(visitor: Visitor, url: str) -> None:
    for temper, version in TEMPERS.items():
        visitor.open(url)
        decisions = moths_moves(visitor, [play(seed, version) for seed in range(200)])
        _report(f"A decision by {temper}", [taken for _, taken in decisions], 99)


def memory(visitor: Visitor, url: str) -> None:
    visitor.open(f"{url}?pace=instant")
    visitor.hurry()
    visitor.press("Begin now")
    for played in range(50, 201, 50):
        visitor.page.evaluate(_PLAY_DUELS, 50)
        held = ", ".join(f"{number:,} {kind}" for kind, number in holdings(visitor).items())
        print(f"After {played} duels: {held}", flush=True)


def saves(visitor: Visitor, url: str) -> None:
    """The flow's and the saves' share of a click, with few unfinished duels and with many."""
    visitor.open(f"{url}?pace=instant")
    few, many = visitor.python(_TIME_STEPS)
    print(
        f"A click's step: {few:.2f} ms with 1 unfinished duel, {many:.2f} ms with 300", flush=True
    )


def _report(what: str, times: Sequence[float], percent: int) -> None:
    ranked = sorted(times)
    median, most = ranked[len(ranked) // 2], ranked[len(ranked) * percent // 100]
    figures = f"median {median:.1f} ms, {percent}% within {most:.1f} ms, most {ranked[-1]:.0f} ms"
    print(f"{what}: {figures}, of {len(ranked):,}", flush=True)


PARTS: dict[str, Callable[[Visitor, str], None]] = {
    part.__name__: part for part in (clicks, phone, moth, memory, saves)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the page in Chromium.")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    names = parser.parse_args().only
    with served_game() as server, chromium() as browser:
        for name in names:
            with browser.new_context() as context:
                PARTS[name](Visitor(context.new_page()), server.url)


if __name__ == "__main__":
    main()
