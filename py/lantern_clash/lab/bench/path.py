"""How hard each stop of the Lantern Path is, for greedy and for random play.

Run with `python -m lantern_clash.lab.bench.path`.
"""

import argparse
import sys
from time import process_time

from lantern_clash.lab.commands import whole_number
from lantern_clash.lab.path import sizes
from lantern_clash.lab.path.playing import Difficulty, difficulty, good_bots, passes
from lantern_clash.moth import fights, plans
from lantern_clash.path.reading import glades
from lantern_clash.path.solving import Solver
from lantern_clash.path.stops import Stop
from lantern_clash.terminal import CommandError, run

EASY, HARD = 1 / 3, 0.05
HARD_GLADES = 4  # The last three, and the last stop's own.
GOOD_BOTS = 20


def is_on_target(glade: int, found: Difficulty) -> bool:
    if glade == 0:
        return min(found.uniform, found.busy) >= EASY
    if glade >= len(glades()) - HARD_GLADES:
        return not found.greedy and max(found.uniform, found.busy) <= HARD
    return True


def slowest_answer(stop: Stop) -> float:
    """In seconds, with nothing remembered from one question to the next."""
    slowest = 0.0
    for question in list(sizes.questions(stop)):
        fights.fights.cache_clear()
        plans._plays.cache_clear()
        began = process_time()
        sizes.ask(stop, question)
        slowest = max(slowest, process_time() - began)
    return slowest


def remark(stop: Stop) -> str:
    if not stop.temper:
        return f"slowest answer {slowest_answer(stop) * 1000:.0f} ms"
    wins = [passes(stop, Solver(stop), bot) for bot in good_bots(GOOD_BOTS - 1)]
    return f"{sum(wins)} of {len(wins)} good bots win"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--duels",
        type=whole_number(1, 1_000_000),
        default=500,
        help="of each random play at a whole duel (default: %(default)s)",
    )
    duels, missed = parser.parse_args().duels, []
    for number, glade in enumerate(glades()):
        print(glade.name)
        for stop in glade.stops:
            found = difficulty(stop, duels)
            print(f"  {stop.id:20} {stop.kind:8} {found}  {remark(stop)}", flush=True)
            if not is_on_target(number, found):
                missed.append(stop.id)
    if missed:
        raise CommandError(f"Off target: {', '.join(missed)}.")
    print("Every stop is on target.")


if __name__ == "__main__":
    sys.exit(run(main))
