"""Whether the review's advice holds up when an ordinary player takes it.

Run with `python -m lantern_clash.lab.bench.advice`. Duels are played on deals that the review was
not tuned on, against each temper in turn, by greedy and by dusk. At each marked turn the hidden
cards are dealt again, and the same player finishes the duel after both plans, on the engine and
against the real Moth. The review's own playouts have no part in it.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median, stdev
from typing import NamedTuple, get_args

from lantern_clash import Duel, Move, View, choose_move
from lantern_clash.engine.dice import Dice
from lantern_clash.lab.arena.baselines import greedy
from lantern_clash.lab.arena.duels import Bot, play
from lantern_clash.moth import TEMPERS
from lantern_clash.review.falls import Luck
from lantern_clash.review.findings import study
from lantern_clash.review.lessons import Lesson
from lantern_clash.review.work import finish

FIRST_FRESH_DEAL = 700_000
KEEPERS = ("greedy", "dusk")
BATCH, MOST_PAIRS = 40, 600
# The result is looked at after each batch, so it takes more than the usual 2 standard errors.
ERRORS_TO_TELL = 3


class Comparison(NamedTuple):
    """Two plans, played out in pairs."""

    gain: float  # In points of chance.
    error: float  # The standard error of the gain.
    pairs: int


class Report(NamedTuple):
    keeper: str
    lost: bool
    summary: str
    blames_cards: bool
    slips: list[Comparison]
    finds: list[Comparison]


def ordinary_player(name: str, seed: int) -> Bot:
    return greedy if name == "greedy" else partial(choose_move, temper=name, seed=seed + 1)


def dealt_again(view: View, dice: Dice) -> Duel:
    """A duel that looks the same to the Keeper."""
    unseen, held = dice.shuffled(view.unseen), len(view.enemy.hand)
    keeper = view.own._replace(deck=dice.shuffled(view.undrawn))
    moth = view.enemy._replace(hand=unseen[:held], deck=unseen[held:])
    return Duel(keeper, moth, "keeper", view.round)


def keeper_wins(duel: Duel, plan: tuple[Move, ...], keeper: Bot, moth: Bot) -> bool:
    for move in plan:
        duel, _ = duel.apply(move)
    while not duel.winner:
        bot = keeper if duel.turn == "keeper" else moth
        duel, _ = duel.apply(bot(duel.view()))
    return duel.winner == "keeper"


def put_on_trial(lesson: Lesson, keeper: str, dice: Dice) -> Comparison:
    """Plays pairs until the gain can be told from none, or `MOST_PAIRS` cannot tell it."""
    gains = []
    while True:
        for _ in range(BATCH):
            duel, seed = dealt_again(lesson.turn.view, dice), dice.below(2**32)
            moth = partial(choose_move, temper=lesson.turn.temper, seed=seed)
            bots = ordinary_player(keeper, seed), moth
            better = keeper_wins(duel, lesson.better.moves, *bots)
            worse = keeper_wins(duel, lesson.worse.moves, *bots)
            gains.append(100 * (better - worse))
        trial = Comparison(fmean(gains), stdev(gains) / len(gains) ** 0.5, len(gains))
        if abs(trial.gain) > ERRORS_TO_TELL * trial.error or trial.pairs >= MOST_PAIRS:
            return trial


def examine(seed: int) -> Report:
    keeper, moths = KEEPERS[seed % len(KEEPERS)], list(TEMPERS.values())
    record = play(seed, moths[seed % len(moths)], ordinary_player(keeper, seed))
    findings, dice = finish(study(record)), Dice(seed)
    trials = [(each.kind, put_on_trial(each, keeper, dice)) for each in findings.lessons]
    slips = [trial for kind, trial in trials if kind == "slip"]
    finds = [trial for kind, trial in trials if kind == "find"]
    lost, cause = record.replay().winner == "moth", findings.fall and findings.fall.cause
    blames_cards = findings.summary == "lost_by_deal" or cause in get_args(Luck)
    return Report(keeper, lost, findings.summary, blames_cards, slips, finds)


def row(name: str, trials: list[Comparison]) -> str:
    shares = [
        fmean(trial.gain > 0 for trial in trials),
        fmean(trial.gain > 2 * trial.error for trial in trials),
        fmean(trial.gain < -2 * trial.error for trial in trials),
    ]
    cells = " | ".join(f"{share:.1%}" for share in shares)
    gain, pairs = median(each.gain for each in trials), fmean(each.pairs for each in trials)
    return f"| {name} | {len(trials)} | {cells} | {gain:.0f} | {pairs:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play out the review's advice.")
    parser.add_argument("--duels", type=int, default=600, help="120 take about two minutes a core")
    parser.add_argument("--first-deal", type=int, default=FIRST_FRESH_DEAL)
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.cores) as pool:
        deals = range(options.first_deal, options.first_deal + options.duels)
        reports = list(pool.map(examine, deals))

    groups = {
        f"Advice to {keeper}": [t for each in reports if each.keeper == keeper for t in each.slips]
        for keeper in KEEPERS
    }
    groups["All advice"] = [trial for each in reports for trial in each.slips]
    groups["Praise"] = [trial for each in reports for trial in each.finds]
    print("| | Turns | Better | Clearly better | Clearly worse | Median gain | Pairs a turn |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    print("\n".join(row(name, trials) for name, trials in groups.items() if trials))
    for keeper in KEEPERS:
        losses = [each for each in reports if each.lost and each.keeper == keeper]
        taught = sum(bool(each.slips) for each in losses)
        print(f"Losses by {keeper} that get a lesson: {taught} of {len(losses)}")
        unlucky = sum(each.blames_cards and not each.slips for each in losses)
        print(f"Other losses by {keeper} that are put down to the cards: {unlucky}")
    print("Summaries:", dict(Counter(each.summary for each in reports).most_common()))


if __name__ == "__main__":
    main()
