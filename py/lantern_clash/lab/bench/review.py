"""How soon a review shows its first lesson in Chromium, and how long a frame takes meanwhile.

Run with `python -m lantern_clash.lab.bench.review`. Each duel is opened by its link in a page that
has just been loaded, so no cache is warm. Every other duel is played at random, which gives the
review the most to do.
"""

import argparse
from statistics import median

from lantern_clash.lab.arena.baselines import aimless, greedy
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.browser import chromium, served_game
from lantern_clash.lab.rigs.visitor import Visitor
from lantern_clash.moth import TEMPERS
from lantern_clash.page.wire.links import to_watch

# The notes are filled by the same draw as the first lesson. The next frame counts too.
_TIME_REVIEW = """(link) => new Promise((resolve) => {
  const began = performance.now();
  let last = began, longest = 0, drawn = false;
  location.hash = link;
  requestAnimationFrame(function frame() {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    if (drawn) return resolve([now - began, longest]);
    drawn = document.querySelector("#notes-rows").children.length > 0;
    requestAnimationFrame(frame);
  });
})"""


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the review in Chromium, at 1280×720.")
    parser.add_argument("--duels", type=int, default=30)
    moths, timings = list(TEMPERS.values()), []
    seeds = range(parser.parse_args().duels)
    with served_game() as server, chromium() as browser:
        for seed in seeds:
            record = play(seed, moths[seed % len(moths)], aimless if seed % 2 else greedy)
            with browser.new_context(service_workers="block") as context:
                visitor = Visitor(context.new_page())
                visitor.open(server.url)
                visitor.page.wait_for_timeout(500)  # For the page to finish starting.
                timings.append(visitor.page.evaluate(_TIME_REVIEW, to_watch(record)))
    names = "Until the first lesson is ready", "The longest frame meanwhile"
    for name, times in zip(names, zip(*timings, strict=True), strict=True):
        print(f"{name}: median {median(times):.0f} ms, most {max(times):.0f} ms, of {len(times)}")


if __name__ == "__main__":
    main()
