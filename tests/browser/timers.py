"""Takes the place of waiting."""

SETTLE = "document.getAnimations().forEach((each) => each.finish())"

# From here on, a wait in the game lasts until the test calls `tick` or `flush`.
_HOLD = """() => {
  const { setTimeout: real } = window, held = [];
  let arrived = () => {};
  const hold = (then) => (held.push(then), arrived());
  const next = () => new Promise((resolve) => (held.length ? resolve() : (arrived = resolve)));
  const run = (calls) => (calls.forEach((then) => then()), new Promise((done) => real(done)));
  window.setTimeout = (then, time) => (LONG ? hold(then) : real(then, time));
  window.tick = () => next().then(() => run([held.shift()]));
  window.flush = () => run(held.splice(0));
}"""

HOLD_TIMERS = _HOLD.replace("LONG", "time > 100")
# Only the wait for the next minute, when the clock stands at the start of one.
HOLD_LONG_TIMERS = _HOLD.replace("LONG", "time > 30000")
# Only the pause after which static/main.py loads the rest of the game.
HOLD_LOADING = _HOLD.replace("LONG", "time === 500")
