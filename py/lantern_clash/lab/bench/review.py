"""How soon a review shows its first lesson in Chromium, and how long a frame takes meanwhile.

Run with `python -m lantern_clash.lab.bench.review`. Each duel is resumed at its last move in a
new page, so the caches are cold. Every other duel is played at random, which gives the review the
most to do. The clock starts at the press of Review, so the frame that opens it counts.
"""

import argparse
import json
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize

from lantern_clash import Record
from lantern_clash.lab.arena.baselines import aimless, greedy
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.bench.release import RELEASE, built_release
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.browser import chromium, serve, served_game
from lantern_clash.lab.rigs.visitor import Visitor, keepers_moves
from lantern_clash.moth import TEMPERS

# The chart comes with the first lesson, and the hand a frame later. The next frame counts too.
_TIME_REVIEW = """() => new Promise((resolve) => {
  const began = performance.now(), hand = document.querySelector("[data-zone=hand]");
  let last = began, longest = 0, drawn = false;
  document.querySelector("#ending [data-act=review]").click();
  requestAnimationFrame(function frame() {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    if (drawn) return resolve([now - began, longest]);
    drawn = document.querySelector("#chart path")
      && getComputedStyle(hand).contentVisibility === "visible";
    requestAnimationFrame(frame);
  });
})"""

Timing = dict[str, float]
Measure = Callable[[Browser, Page], Timing]


class Device(NamedTuple):
    screen: ViewportSize
    slowdown: int


DEVICES = {
    "desktop": Device({"width": 1280, "height": 720}, 1),
    "phone": Device({"width": 390, "height": 844}, 4),
}


def finish(visitor: Visitor, url: str, record: Record) -> None:
    """Open a duel at the Keeper's last move, and play it to its ending."""
    *_, (last, _) = keepers_moves(record)
    made = list(record.positions()).index(last)
    [(key, text)] = saves.unfinished(cut(record, made)).items()
    in_format_1 = json.dumps(json.loads(text) | {"format": 1})  # Which both builds read.
    visitor.page.add_init_script(saves.planting({key: in_format_1}))
    visitor.open(f"{url}?pace=instant")
    visitor.play(record, made)
    visitor.page.wait_for_timeout(500)  # As long as a player takes to reach for Review.


def by_the_clock(browser: Browser, page: Page) -> Timing:
    whole, frame = page.evaluate(_TIME_REVIEW)
    return {"Until the first lesson": whole, "The longest frame": frame}


def by_processor_time(browser: Browser, page: Page) -> Timing:
    """Of the page's main thread, which other work on the machine hardly changes."""
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    page.evaluate(_TIME_REVIEW)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    threads = {(each["pid"], each["tid"]) for each in events if each["name"] == "FunctionCall"}
    tasks = [
        each.get("tdur", 0) / 1000
        for each in events
        if each["name"] == "RunTask" and (each["pid"], each["tid"]) in threads
    ]
    return {"Until the first lesson": sum(tasks), "The longest task": max(tasks)}


def time_review(browser: Browser, url: str, seed: int, device: Device, measure: Measure) -> Timing:
    moths = list(TEMPERS.values())
    record = play(seed, moths[seed % len(moths)], aimless if seed % 2 else greedy)
    with browser.new_context(service_workers="block", viewport=device.screen) as context:
        visitor = Visitor(context.new_page())
        finish(visitor, url, record)
        visitor.slow_down(device.slowdown)
        return measure(browser, visitor.page)


def report(device: Device, new: list[Timing], old: list[Timing]) -> None:
    size = "{width}×{height}".format(**device.screen)
    print(f"{size} slowed {device.slowdown}×, {len(new)} reviews, against {RELEASE}:")
    for name in new[0]:
        for what, figure in ("median", median), ("most", max):
            now, then = (figure([timing[name] for timing in each]) for each in (new, old))
            print(f"  {name}, {what}: {now:.0f} ms against {then:.0f}, {now / then:.2f}×")


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Time the review, in turn with {RELEASE}.")
    parser.add_argument("--duels", type=int, default=16)
    parser.add_argument("--only", choices=DEVICES, nargs="+", default=DEVICES)
    parser.add_argument("--processor-time", action="store_true", help="for a busy machine")
    options = parser.parse_args()
    measure = by_processor_time if options.processor_time else by_the_clock
    with served_game() as new, serve(built_release()) as old, chromium() as browser:
        for device in (DEVICES[name] for name in options.only):
            timings: dict[str, list[Timing]] = {new.url: [], old.url: []}
            for seed in range(options.duels):
                # Each goes first as often as the other, with either kind of Keeper.
                for url in (old.url, new.url) if seed // 2 % 2 else (new.url, old.url):
                    timings[url].append(time_review(browser, url, seed, device, measure))
            report(device, timings[new.url], timings[old.url])


if __name__ == "__main__":
    main()
