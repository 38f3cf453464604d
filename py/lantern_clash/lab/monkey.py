"""Handles the page roughly and at random, and holds it against the engine after every step.

Run with `python -m lantern_clash.lab.monkey [STEPS] [--seed N]`.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable

from playwright.sync_api import Position
from tqdm import trange

from lantern_clash import Record, referee
from lantern_clash.lab.rigs.browser import SCREENS, chromium, served_game
from lantern_clash.lab.rigs.visitor import READ_RECORD, READ_TABLE, Visitor, clicks_for, table_for

ARROWS = "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"
KEYS = (
    "Enter",
    "Escape",
    "Space",
    "Tab",
    "Shift+Tab",
    "Home",
    "End",
    *ARROWS,
    *"hfmetgsd?",
    "Control+z",
)
NAMES = "李雷", "Оля", "ليلى", "🏮", "<b>x</b>", "=1+1", " "

_STATE = f"""({{
  screen: document.documentElement.dataset.screen, dialog: !!document.querySelector("dialog[open]"),
  record: {READ_RECORD}, table: {READ_TABLE},
  match: !!document.querySelector("[data-match]"),
  yours: !!document.querySelector("[data-your-turn]"),
  lines: document.querySelectorAll("#log p").length,
}})"""
# The middle of each control that a click would reach.
_CONTROLS = """[...document.querySelectorAll("button, input")].flatMap((control) => {
  const box = control.getBoundingClientRect();
  const x = box.x + box.width / 2, y = box.y + box.height / 2;
  return control.contains(document.elementFromPoint(x, y)) ? [{ x, y }] : [];
})"""
_SEEDED_DEALS = """crypto.getRandomValues = (numbers) => numbers.fill(
  sessionStorage.deal = (+(sessionStorage.deal ?? {seed}) + 1000003) % 2 ** 32)"""


class Monkey:
    def __init__(self, visitor: Visitor, url: str, seed: int) -> None:
        self.visitor, self.page = visitor, visitor.page
        self.tally: Counter[str] = Counter()
        self.finished: set[Record] = set()
        self._dice = random.Random(seed)
        self._offline = False
        self._weights: dict[Callable[[], None], int] = {
            self.play: 110,
            self.click: 36,
            self.double_click: 10,
            self.press_key: 30,
            self.type_name: 4,
            self.resize: 5,
            self.pull_plug: 3,
            self.restart: 1,
            self.reload: 1,
            self.go_back: 3,
        }
        self.page.on("filechooser", lambda _: None)
        self.page.add_init_script(_SEEDED_DEALS.format(seed=seed))
        visitor.open(url)
        visitor.wait("html[data-offline]")
        visitor.hurry()

    def step(self) -> None:
        [act] = self._dice.choices(list(self._weights), list(self._weights.values()))
        self.tally[act.__name__] += 1
        act()
        self._check(act.__name__)

    def play(self) -> None:
        """Head for a legal move, as duels would seldom end by chance."""
        state = self.page.evaluate(_STATE)
        if state["dialog"] or state["screen"] == "review":
            self.page.keyboard.press("Escape")
        elif state["screen"] == "curtain":
            self._click_on("[data-act=lift]")
        elif state["screen"] != "duel":
            self.click()
        elif state["yours"]:
            duel = self.visitor.record().replay()
            moves = duel.legal_moves()
            for each in clicks_for(duel, self._dice.choice(moves[:-1] or moves)):
                self._click_on(each)

    def click(self) -> None:
        self.page.mouse.click(**self._somewhere())

    def double_click(self) -> None:
        self.page.mouse.dblclick(**self._somewhere())

    def press_key(self) -> None:
        self.page.keyboard.press(self._dice.choice(KEYS))

    def type_name(self) -> None:
        self._click_on("#name")
        self.page.keyboard.type(self._dice.choice(NAMES))

    def resize(self) -> None:
        self.page.set_viewport_size(self._dice.choice(SCREENS))

    def pull_plug(self) -> None:
        self._offline = not self._offline
        self.page.context.set_offline(self._offline)

    def restart(self) -> None:
        self._click_on("#tools [data-act=restart]")

    def reload(self) -> None:
        self.visitor.reload()
        self.visitor.hurry()

    def go_back(self) -> None:
        self.page.evaluate("history.state.depth && history.back()")

    def _click_on(self, selector: str) -> None:
        """At once, wherever it is and whatever covers it."""
        box = self.page.evaluate(f"document.querySelector({selector!r})?.getBoundingClientRect()")
        if box and box["width"]:
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def _somewhere(self) -> Position:
        anywhere = Position(x=self._dice.randrange(360), y=self._dice.randrange(360))
        return self._dice.choice([anywhere, *self.page.evaluate(_CONTROLS)])

    def _check(self, act: str) -> None:
        where = f"After step {self.tally.total()} ({act})"
        self.visitor.excuse("net::ERR_INTERNET_DISCONNECTED")
        self.visitor.excuse("status of 409")  # Its few names soon have better rows already.
        if self.visitor.errors:
            raise AssertionError(f"{where}, the console says {self.visitor.errors}.")
        state = self.page.evaluate(_STATE)
        if state["screen"] == "curtain" and (state["table"]["cards"] or state["lines"]):
            raise AssertionError(f"{where}, the curtain hides {state}.")
        is_recap = state["match"] and state["screen"] == "duel" and not state["yours"]
        if state["screen"] not in ("duel", "ending") or is_recap:
            return
        record = Record.from_dict(state["record"])
        duel = record.replay()
        shown, wanted = state["table"], table_for(duel, duel.turn if state["match"] else "keeper")
        for table in shown, wanted:
            table["hand"].sort()  # The engine takes the first of two twins, whichever was clicked.
        if (shown, state["lines"]) != (wanted, len(record.moves) + 1):
            raise AssertionError(f"{where}, the page shows {state}, not {wanted}.")
        if duel.winner and not state["match"]:
            referee.check(record)
            self.finished.add(record)
        if not (state["yours"] or state["dialog"] or duel.winner):
            self.visitor.wait(f"#log > :nth-child({state['lines'] + 1})")  # Or the turn is stuck.


def main() -> None:
    parser = argparse.ArgumentParser(description="Handle the game roughly in Chromium.")
    parser.add_argument("steps", type=int, nargs="?", default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with served_game() as server, chromium() as browser:
        monkey = Monkey(Visitor(browser.new_page()), server.url, options.seed)
        for _ in trange(options.steps, unit="step", disable=None):
            monkey.step()
    print(f"No fault in {options.steps:,} steps and {len(monkey.finished)} finished duels.")
    print(dict(monkey.tally))


if __name__ == "__main__":
    main()
