"""Takes the README's picture: a real duel, with a strike about to be aimed.

Run `python -m lantern_clash.lab.screenshot docs/table.jpg` from a checkout.
"""

import argparse

from lantern_clash import Duel
from lantern_clash.lab.arena.duels import first_moment
from lantern_clash.lab.rigs.browser import chromium, served_game
from lantern_clash.lab.rigs.visitor import Visitor


def is_lively(duel: Duel) -> bool:
    ready = [creature.card for creature in duel.keeper.field if creature.stance == "ready"]
    crowded = len(duel.moth.field) > 1 and len(ready) > 1 and len(duel.keeper.hand) > 2
    holds_a_fan = len(duel.moth.hand) > 2
    return duel.turn == "keeper" and crowded and holds_a_fan and "verdi" in ready


def main() -> None:
    parser = argparse.ArgumentParser(description="Take a screenshot of the table.")
    parser.add_argument("out", metavar="OUT.jpg")
    out = parser.parse_args().out
    with served_game() as server, chromium() as browser:
        visitor = Visitor(browser.new_page())
        visitor.open(server.url, first_moment(is_lively))
        visitor.press("Skip tips")
        visitor.page.click("[data-zone=keeper-field] [data-card=verdi]")
        visitor.page.mouse.move(0, 0)
        visitor.page.screenshot(path=out, quality=85, animations="disabled")


if __name__ == "__main__":
    main()
