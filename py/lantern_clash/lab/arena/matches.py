"""Plays two players against each other on the same deals from both seats."""

import math
import statistics
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from tqdm import tqdm

from lantern_clash.engine import Duel, IllegalMove, Move
from lantern_clash.engine.sides import Seat
from lantern_clash.lab.arena.players import Player
from lantern_clash.terminal import CommandError

_Z = statistics.NormalDist().inv_cdf(0.975)


class Bout(NamedTuple):
    """One finished duel."""

    winner: Seat
    rounds: int
    moves: tuple[Move, ...]
    seconds: dict[Seat, list[float]]  # Of processor time, for each move.


class Pair(NamedTuple):
    """One deal, with the player in each seat."""

    as_moth: Bout
    as_keeper: Bout


def play(keeper: Player, moth: Player, seed: int) -> Bout:
    duel = Duel.deal(seed)
    moves = []
    seconds: dict[Seat, list[float]] = {"keeper": [], "moth": []}
    while not duel.winner:
        player = keeper if duel.turn == "keeper" else moth
        view = duel.view()
        began = time.process_time()
        move = player.choose(view, seed)
        seconds[duel.turn].append(time.process_time() - began)
        try:
            duel, _ = duel.apply(move)
        except IllegalMove as error:
            where = f"in round {duel.round} of deal {seed}"
            raise CommandError(f"{player.name} chose '{move}' {where}. {error}") from None
        moves.append(move)
    return Bout(duel.winner, duel.round, tuple(moves), seconds)


def match(player: Player, rival: Player, seeds: range, jobs: int | None) -> list[Pair]:
    """With no number of jobs, on every core."""
    pool = ProcessPoolExecutor(jobs)
    try:
        pairs = pool.map(partial(_play_pair, player, rival), seeds, chunksize=10)
        title = f"{player.name} v {rival.name}"
        return list(tqdm(pairs, title, len(seeds), leave=False, unit="deal", disable=None))
    except BrokenExecutor:
        raise CommandError(
            f"{player.name} or {rival.name} ended its process in mid-duel."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def seconds_per_move(pairs: Sequence[Pair]) -> tuple[float, float]:
    """The player's mean, and its rival's."""
    own, rival = [], []
    for as_moth, as_keeper in pairs:
        own += as_moth.seconds["moth"] + as_keeper.seconds["keeper"]
        rival += as_moth.seconds["keeper"] + as_keeper.seconds["moth"]
    return statistics.fmean(own), statistics.fmean(rival)


def win_rate(shares: Sequence[float]) -> tuple[float, float, float]:
    """The mean of each deal's share of wins, and Wilson's 95% interval.

    The two duels of a deal are not independent, so the interval uses the effective sample size,
    estimated from the variance between deals.
    """
    rate, variance = statistics.fmean(shares), statistics.pvariance(shares)
    size = len(shares) * (rate * (1 - rate) / variance if variance else 1)
    middle = rate + _Z**2 / (2 * size)
    reach = _Z * math.sqrt(rate * (1 - rate) / size + (_Z / (2 * size)) ** 2)
    scale = 1 + _Z**2 / size
    return rate, max(0, (middle - reach) / scale), min(1, (middle + reach) / scale)


def win_shares(pairs: Sequence[Pair]) -> list[float]:
    """For each deal, the share of its two duels that the player won."""
    return [
        statistics.fmean([pair.as_moth.winner == "moth", pair.as_keeper.winner == "keeper"])
        for pair in pairs
    ]


def heading(width: int) -> str:
    seats = "Wins as Moth", "Wins as Keeper", "Both seats"
    return _row(width, "Player", seats, "Rounds", "Moves", "ms a move (rival)")


def summary(width: int, name: str, pairs: Sequence[Pair]) -> str:
    as_moth = [float(pair.as_moth.winner == "moth") for pair in pairs]
    as_keeper = [float(pair.as_keeper.winner == "keeper") for pair in pairs]
    rates = (
        f"{rate:.1%} ({100 * low:.1f}-{100 * high:.1f})"
        for rate, low, high in map(win_rate, (as_moth, as_keeper, win_shares(pairs)))
    )
    bouts = [bout for pair in pairs for bout in pair]
    rounds = statistics.fmean(bout.rounds for bout in bouts)
    moves = statistics.fmean(len(bout.moves) for bout in bouts)
    own, rival = seconds_per_move(pairs)
    pace = f"{1000 * own:.2f} ({1000 * rival:.2f})"
    return _row(width, name, rates, f"{rounds:.1f}", f"{moves:.1f}", pace)


def _row(width: int, name: str, rates: Iterable[str], rounds: str, moves: str, pace: str) -> str:
    seats = "".join(f"{rate:21}" for rate in rates)
    return f"{name:{max(width, 6)}}  {seats}{rounds:8}{moves:7}{pace}"


def _play_pair(player: Player, rival: Player, seed: int) -> Pair:
    return Pair(play(rival, player, seed), play(player, rival, seed))
