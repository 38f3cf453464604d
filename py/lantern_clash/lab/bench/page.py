"""How the page answers in Chromium: clicks, the Moth's thinking, the review, and memory.

Run with `python -m lantern_clash.lab.bench.page`.
"""

import argparse
from collections.abc import Callable, Sequence

from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.browser import chromium, served_game
from lantern_clash.lab.rigs.in_page import holdings, moths_moves
from lantern_clash.lab.rigs.visitor import Visitor, clicks_for, keepers_moves
from lantern_clash.moth import TEMPERS
from lantern_clash.page.wire.links import to_watch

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
_STILL = """new Promise((resolve) => setTimeout(resolve, 20)).then(() => Promise.allSettled(
  document.getAnimations().filter((each) => !each.animationName).map((each) => each.finished)))"""

_TIME_REVIEW = """(link) => new Promise((resolve) => {
  const began = performance.now(), rows = document.querySelector("#notes-rows");
  let last = began, longest = 0, finished = false;
  new MutationObserver(() => (finished = rows.children.length > 0)).observe(rows, { childList: 1 });
  location.hash = link;
  requestAnimationFrame(function frame() {
    longest = Math.max(longest, -last + (last = performance.now()));
    finished ? resolve([last - began, longest]) : requestAnimationFrame(frame);
  });
})"""

_PLAY_DUELS = """async (duels) => {
  const find = (selector) => document.querySelector(selector), page = document.documentElement;
  for (; duels > 0; await new Promise((resolve) => setTimeout(resolve))) {
    while (page.dataset.phase === "keeper") {
      (find("[data-target]") ?? find("[data-usable]") ?? find("#end-turn")).click();
    }
    if (page.dataset.phase === "over" && duels--) find("#tools [data-act=restart]").click();
  }
}"""


def clicks(visitor: Visitor, url: str) -> None:
    """At the calm pace, with motion and sound, by a player who lets each move be shown."""
    painted: list[float] = []
    presented: list[float] = []
    visitor.page.add_init_script(_TIME_CLICKS)
    visitor.page.add_init_script("localStorage.clear()")
    for seed in range(3):
        visitor.open(f"{url}?seed={seed}")
        visitor.hurry()
        visitor.press("Begin now")
        for duel, move in keepers_moves(play(seed)):
            visitor.expect(duel)
            for each in clicks_for(duel, move):
                visitor.page.evaluate(_STILL)
                visitor.page.hover(each)
                visitor.page.wait_for_timeout(200)  # For the card to lift, as under any hand.
                visitor.page.mouse.down()
                visitor.page.mouse.up()
        visitor.page.wait_for_timeout(500)  # The browser reports the last click late.
        painted += visitor.page.evaluate("painted")
        presented += visitor.page.evaluate(_CLICK_TIMES)
    _report("Click until the next frame is painted", painted, 95)
    _report("Click until that frame is presented", presented, 95)


def moth(visitor: Visitor, url: str) -> None:
    for temper, version in TEMPERS.items():
        visitor.open(url)
        decisions = moths_moves(visitor, [play(seed, version) for seed in range(200)])
        _report(f"A decision by {temper}", [taken for _, taken in decisions], 99)


def review(visitor: Visitor, url: str) -> None:
    visitor.open(url)
    opened = [visitor.page.evaluate(_TIME_REVIEW, to_watch(play(seed))) for seed in range(40)]
    _report("Until a review is complete", [whole for whole, _ in opened], 95)
    _report("The longest frame meanwhile", [frame for _, frame in opened], 95)


def memory(visitor: Visitor, url: str) -> None:
    visitor.open(f"{url}?pace=instant")
    visitor.press("Begin now")
    for played in range(50, 201, 50):
        visitor.page.evaluate(_PLAY_DUELS, 50)
        held = ", ".join(f"{number:,} {kind}" for kind, number in holdings(visitor).items())
        print(f"After {played} duels: {held}", flush=True)


def _report(what: str, times: Sequence[float], percent: int) -> None:
    ranked = sorted(times)
    median, most = ranked[len(ranked) // 2], ranked[len(ranked) * percent // 100]
    figures = f"median {median:.1f} ms, {percent}% within {most:.1f} ms, most {ranked[-1]:.0f} ms"
    print(f"{what}: {figures}, of {len(ranked):,}", flush=True)


PARTS: dict[str, Callable[[Visitor, str], None]] = {
    part.__name__: part for part in (clicks, moth, review, memory)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the page in Chromium, at 1280×720.")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    names = parser.parse_args().only
    with served_game() as server, chromium() as browser:
        for name in names:
            with browser.new_context() as context:
                PARTS[name](Visitor(context.new_page()), server.url)


if __name__ == "__main__":
    main()
