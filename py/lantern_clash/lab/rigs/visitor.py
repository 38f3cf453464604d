"""Plays the game in a page as a player would, and holds what it shows against the engine."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from playwright.sync_api import CDPSession, ConsoleMessage, Page

from lantern_clash import Duel, Move, Record
from lantern_clash.engine.sides import Seat
from lantern_clash.lab.rigs import saves
from lantern_clash.page.model.choice import Spot, source_of, target_of

STARTED = "html:not([data-phase=loading])"
KEEPERS_CALL = "html:is([data-phase=keeper], [data-phase=over])"

READ_TABLE = """(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const stat = (name) => parseInt(all(`[data-stat=${name}]`)[0].textContent);
  const field = (seat) => all(`[data-zone=${seat}-field] [data-card]`).map((card) => ({
    card: card.dataset.card, heart: +card.querySelector(".heart").textContent,
  }));
  const side = (seat, end = all(`[data-stat=${seat}-light]`)[0].closest(".side").id) => ({
    light: stat(`${seat}-light`),
    lanterns: all(`#${end} .art-lantern`).length,
    piles: all(`#${end} .piles b`).map((count) => +count.textContent),
    field: field(seat),
  });
  return {
    phase: document.documentElement.dataset.phase, round: stat("round"), sparks: stat("sparks"),
    hand: all("[data-zone=hand] [data-card]").map((card) => card.dataset.card),
    cards: all("[data-card]").length, keeper: side("keeper"), moth: side("moth"),
  };
})()"""

# The saved record of the duel that this tab shows, whether or not it is finished.
READ_RECORD = f"""(() => {{
  const id = history.state.bookmark.duel;
  const saved = (name) => JSON.parse(localStorage.getItem("{saves.key("")}" + name));
  return (saved("unfinished:" + id) ?? saved("book")?.duels.find((it) => it.id === id))?.record;
}})()"""

# A longer wait is a limit on a reply, which a busy machine must not be made to miss.
_HURRY = """() => {
  const real = setTimeout;
  setTimeout = (then, time, ...rest) => real(then, time < 5000 ? time / 20 : time, ...rest);
}"""

_RUN_PYTHON = """(code) => new Promise((resolve, reject) => {
  const { error } = console;
  window.answer = (value) => ((console.error = error), resolve(value));
  console.error = reject;
  const script = Object.assign(document.createElement("script"), { type: "py", text: code });
  document.body.append(script);
})"""


def table_for(duel: Duel, near: Seat = "keeper") -> dict[str, Any]:
    """What `READ_TABLE` should find."""
    sides = {
        seat: {
            "light": side.light,
            "lanterns": side.lanterns,
            "piles": [len(side.deck), len(side.hand)],
            "field": [{"card": card, "heart": heart} for card, heart, _ in side.field],
        }
        for seat, side in (("keeper", duel.keeper), ("moth", duel.moth))
    }
    return sides | {
        "phase": "over" if duel.winner else duel.turn,
        "round": duel.round,
        "sparks": duel.sparks_of(near),
        "hand": list(duel.side(near).hand),
        "cards": len(duel.side(near).hand + duel.keeper.field + duel.moth.field),
    }


def selector(spot: Spot) -> str:
    zone = f"[data-zone={spot.zone}]"
    return f"{zone} > :nth-child({spot.place} of [data-card])" if spot.place else zone


def clicks_for(duel: Duel, move: Move) -> list[str]:
    spots = source_of(duel, move, duel.turn), target_of(duel.turn, move)
    return [selector(spot) for spot in spots if spot] or ["#end-turn"]


def keepers_moves(record: Record, start: int = 0) -> Iterator[tuple[Duel, Move]]:
    steps = list(zip(record.positions(), record.moves, strict=False))
    return ((duel, move) for duel, move in steps[start:] if duel.turn == "keeper")


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []
        self.requests: list[str] = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_error)
        page.on("request", lambda request: self.requests.append(request.url))
        # The page itself or, once it is embedded, its frame.
        self.game = page.main_frame

    def open(self, url: str, saved: Record | None = None) -> None:
        if saved:
            self.page.add_init_script(saves.planting(saves.unfinished(saved)))
        self.page.goto(url)
        self.wait(STARTED)

    def reload(self) -> None:
        self.page.reload()
        self.wait(STARTED)

    def hurry(self) -> None:
        """Until the next load, the game's pauses and motion pass twenty times as fast."""
        self.game.evaluate(_HURRY)
        self.move_at(20)

    def move_at(self, rate: float) -> None:
        """The speed of all motion, unless the game is in another site's frame. 0 freezes it."""
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})

    def slow_down(self, times: int) -> None:
        """The processor, as on a slower device."""
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    @cached_property
    def _devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def wait(self, selector: str) -> None:
        self.game.wait_for_selector(selector, state="attached")

    def press(self, name: str) -> None:
        """Click the button that has this name, in the topmost dialog if one is open."""
        # One locator, so that it waits for a dialog that has yet to open.
        within = self.game.locator("dialog[open], body:not(:has(dialog[open])) main").last
        within.get_by_role("button", name=name, exact=True).click()

    def excuse(self, words: str) -> None:
        """Forget errors that were provoked, such as the browser's own on a failed request."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def post(self, name: str) -> None:
        """From an ending, or with the form already open."""
        if not self.game.locator("#posting[open]").count():
            self.press("Post score")
        self.game.fill("#name", name)
        self.game.click("#post")

    def text(self, selector: str) -> str:
        return self.game.inner_text(selector)

    def table(self) -> Any:
        return self.game.evaluate(READ_TABLE)

    def saved(self, name: str) -> Any:
        return json.loads(self.game.evaluate(f"localStorage['{saves.key(name)}'] ?? 'null'"))

    def record(self) -> Record:
        return Record.from_dict(self.game.evaluate(READ_RECORD))

    def python(self, code: str) -> Any:
        """Run code in the page's own Python, and return what it names `answer`."""
        reply = "\nimport js, json\njs.window.answer(json.dumps(answer))"
        return json.loads(self.game.evaluate(_RUN_PYTHON, code + reply))

    def _note_error(self, line: ConsoleMessage) -> None:
        if line.type == "error":
            self.errors.append(line.text)

    def expect(self, duel: Duel) -> None:
        """Once the Moth has had its turn, the table must be this duel."""
        self.wait(KEEPERS_CALL)
        if (shown := self.table()) != table_for(duel):
            raise AssertionError(f"The page shows {shown}, and the engine has {table_for(duel)}.")

    def play(self, record: Record, start: int = 0) -> None:
        """Click the Keeper's moves. The Moth in the page must make the rest by itself."""
        for duel, move in keepers_moves(record, start):
            self.expect(duel)
            for each in clicks_for(duel, move):
                self.game.click(each)
        self.expect(record.replay())
