"""How soon a review shows its first lesson in Chromium, and how long a frame takes meanwhile.

Run with `python -m lantern_clash.lab.bench.review`. Each duel is resumed at its last move in a
new page, so the caches are cold. Every other duel is played at random, which gives the review the
most to do. The clock starts at the press of Review, so the frame that opens it counts.
"""

import argparse
import json
from statistics import median

from playwright.sync_api import Browser, Page

from lantern_clash import Record
from lantern_clash.lab.arena.baselines import aimless, greedy
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.browser import chromium, served_game
from lantern_clash.lab.rigs.visitor import Visitor, keepers_moves
from lantern_clash.moth import TEMPERS

# The notes are filled by the same draw as the first lesson. The next frame counts too.
_TIME_REVIEW = """() => new Promise((resolve) => {
  const began = performance.now();
  let last = began, longest = 0, drawn = false;
  document.querySelector("#ending [data-act=review]").click();
  requestAnimationFrame(function frame() {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    if (drawn) return resolve([now - began, longest]);
    drawn = document.querySelector("#notes-rows").children.length > 0;
    requestAnimationFrame(frame);
  });
})"""


def finish(visitor: Visitor, url: str, record: Record) -> None:
    """Open a duel at the Keeper's last move, and play it to its ending."""
    *_, (last, _) = keepers_moves(record)
    made = list(record.positions()).index(last)
    visitor.open(f"{url}?pace=instant", cut(record, made))
    visitor.play(record, made)
    visitor.page.wait_for_timeout(500)  # As long as a player takes to reach for Review.


def by_the_clock(browser: Browser, page: Page) -> dict[str, float]:
    whole, frame = page.evaluate(_TIME_REVIEW)
    return {"Until the first lesson": whole, "The longest frame": frame}


def by_processor_time(browser: Browser, page: Page) -> dict[str, float]:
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


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the review in Chromium, at 1280×720.")
    parser.add_argument("--duels", type=int, default=16)
    parser.add_argument("--processor-time", action="store_true", help="for a busy machine")
    options = parser.parse_args()
    measure = by_processor_time if options.processor_time else by_the_clock
    moths, timings = list(TEMPERS.values()), []
    with served_game() as server, chromium() as browser:
        for seed in range(options.duels):
            record = play(seed, moths[seed % len(moths)], aimless if seed % 2 else greedy)
            with browser.new_context(service_workers="block") as context:
                visitor = Visitor(context.new_page())
                finish(visitor, server.url, record)
                timings.append(measure(browser, visitor.page))
    for name in timings[0]:
        times = [timing[name] for timing in timings]
        print(f"{name}: median {median(times):.0f} ms, most {max(times):.0f} ms, of {len(times)}")


if __name__ == "__main__":
    main()
