"""Whether Keepers win as often as the review's chance says, in each tenth of its range.

Run with `python -m lantern_clash.lab.bench.calibration`. With `--fit` it prints the numbers for
`review/odds.py` instead, from other deals. The Keeper is greedy in half the duels and dusk in half.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import numpy as np

from lantern_clash import choose_move
from lantern_clash.lab.arena.baselines import greedy
from lantern_clash.lab.arena.duels import play
from lantern_clash.moth import TEMPERS, network
from lantern_clash.review import odds
from lantern_clash.review.findings import turns_of
from lantern_clash.review.lessons import Glance, glance

FITTED_DEALS, FRESH_DEALS = range(100_000, 110_000), range(300_000, 310_000)

Outcomes = list[tuple[Glance, bool]]


def outcomes(moth: str, seed: int) -> Outcomes:
    """Each of the Keeper's turns in one duel, and whether it went on to win."""
    keeper = greedy if seed % 2 else partial(choose_move, temper="dusk", seed=seed + 1)
    record = play(seed, moth, keeper)
    won = record.replay().winner == "keeper"
    return [(glance(turn), won) for turn in turns_of(record)]


def fit(turns: Outcomes) -> odds.Fit:
    """Logistic regression, by Newton's method, on the turns that the network had to judge."""
    judged = [(seen, won) for seen, won in turns if abs(seen.score) < network.ZERO]
    terms = np.array([odds.terms(seen.score, seen.turn.round) for seen, _ in judged], float)
    terms *= np.log(2) / network.DOUBLING
    wins, weights = np.array([won for _, won in judged]), np.zeros(len(odds.Fit._fields))
    for _ in range(12):
        chances = 1 / (1 + np.exp(-terms @ weights))
        curvature = terms.T * chances * (1 - chances) @ terms
        weights += np.linalg.solve(curvature, terms.T @ (wins - chances))
    return odds.Fit(*(round(100 * weight) for weight in weights))


def gaps(turns: Outcomes) -> str:
    """The share won less the chance given, in points, for each tenth; and the smallest sample."""
    tenths: list[list[int]] = [[] for _ in range(10)]
    for seen, won in turns:
        tenths[min(seen.chance // 10, 9)].append(100 * won - seen.chance)
    cells = " | ".join(f"{fmean(tenth):+.1f}" for tenth in tenths)
    return f"{cells} | {min(map(len, tenths)):,}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the review's chance of winning.")
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--duels", type=int, default=len(FRESH_DEALS), help="for each temper")
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    fitting = options.fit
    if not fitting:
        tenths = " | ".join(f"{low}s" for low in range(0, 100, 10))
        print(f"| Temper | {tenths} | Fewest turns |\n|---{'|--:' * 11}|")
    with ProcessPoolExecutor(options.cores) as pool:
        for temper, moth in TEMPERS.items():
            deals = FITTED_DEALS if fitting else FRESH_DEALS
            duels = pool.map(partial(outcomes, moth), deals[: options.duels], chunksize=50)
            turns = [turn for duel in duels for turn in duel]
            print(f"| {temper} | {fit(turns) if fitting else gaps(turns)} |", flush=True)


if __name__ == "__main__":
    main()
