"""How soon a click is answered. `bench.page` runs these."""

from dataclasses import dataclass, field

from playwright.sync_api import Browser, ViewportSize

from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.visitor import KEEPERS_CALL, Visitor, clicks_for, keepers_moves

# `painted` runs from the input until the page has painted its next frame. `clicks` is the browser's
# own figure, which adds rasterising and presenting that frame: it is in steps of 8 ms, from 16.
_TIME_CLICKS = """window.clicks = new Map(); window.painted = [];
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
  const note = () => console.debug(painted.push(performance.now() - timeStamp));
  scheduler.postTask(note, { priority: "user-blocking" });
}));
new PerformanceObserver((list) => list.getEntries().forEach(({ interactionId: id, duration }) => {
  if (id) clicks.set(id, Math.max(duration, clicks.get(id) ?? 0));
})).observe({ type: "event", durationThreshold: 16 })"""
_CLICK_TIMES = "[...clicks.values(), ...Array(painted.length - clicks.size).fill(16)]"
_STILL = """new Promise((resolve) => setTimeout(resolve, 20)).then(() => Promise.allSettled(
  document.getAnimations().filter((each) => !each.animationName).map((each) => each.finished)))"""

_READING_TIME = 2000  # Milliseconds on the intro, as for a player who reads its one sentence.


@dataclass
class Clicks:
    """Times one site's clicks, in milliseconds."""

    url: str
    screen: ViewportSize
    slowdown: int
    begin: list[float] = field(default_factory=list)  # Begin now alone, until painted.
    painted: list[float] = field(default_factory=list)
    presented: list[float] = field(default_factory=list)

    def play(self, browser: Browser, seed: int) -> None:
        """A first visit's duel at the calm pace, with motion and sound, letting each move show."""
        with browser.new_context(viewport=self.screen) as context:
            visitor = Visitor(page := context.new_page())
            page.add_init_script(_TIME_CLICKS)
            visitor.open(f"{self.url}?seed={seed}")
            page.wait_for_timeout(_READING_TIME)
            visitor.hurry()
            self._click(visitor, "#begin")
            for duel, move in keepers_moves(play(seed)):
                visitor.wait(KEEPERS_CALL)
                for each in clicks_for(duel, move):
                    self._click(visitor, each)
            visitor.wait("html[data-phase=over]")
            page.wait_for_timeout(500)  # The browser reports the last click late.
            painted = page.evaluate("painted")
            self.begin.append(painted[0])
            self.painted += painted
            self.presented += page.evaluate(_CLICK_TIMES)

    def _click(self, visitor: Visitor, selector: str) -> None:
        page = visitor.page
        page.evaluate(_STILL)
        page.hover(selector)
        page.wait_for_timeout(200)  # For the card to lift, as under any hand.
        # Only the click is slowed, which keeps the run short.
        visitor.slow_down(self.slowdown)
        page.mouse.down()
        with page.expect_console_message():  # Asking the page would add to its work.
            page.mouse.up()
        visitor.slow_down(1)
