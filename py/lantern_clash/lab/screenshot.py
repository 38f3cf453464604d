"""Takes the README's picture: a real duel, with a strike about to be aimed.

Run `python -m lantern_clash.lab.screenshot docs/table.jpg` from a checkout.
"""

import argparse

from lantern_clash import Duel
from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.arena.duels import first_moment
from lantern_clash.lab.rigs.browser import chromium, served_game
from lantern_clash.lab.rigs.visitor import Visitor


def is_lively(duel: Duel) -> bool:
    """Alba can strike one creature that she would fell, and one that she would not."""
    ready = [creature.card for creature in duel.keeper.field if creature.stance == "ready"]
    fells = {creature.heart <= CARDS["alba"].strength for creature in duel.moth.field}
    crowded = len(ready) > 1 and len(duel.keeper.hand) > 2 and len(duel.moth.hand) > 1
    is_under_way = duel.turn == "keeper" and duel.moth.felled > 1
    return is_under_way and crowded and "alba" in ready and len(fells) == 2


def main() -> None:
    parser = argparse.ArgumentParser(description="Take a screenshot of the table.")
    parser.add_argument("out", metavar="OUT.jpg")
    out = parser.parse_args().out
    with served_game() as server, chromium() as browser:
        visitor = Visitor(browser.new_page())
        visitor.open(server.url, first_moment(is_lively))
        visitor.press("Skip tips")
        visitor.page.click("[data-zone=keeper-field] [data-card=alba]")
        visitor.page.mouse.move(0, 0)
        visitor.page.screenshot(path=out, quality=85, animations="disabled")


if __name__ == "__main__":
    main()
