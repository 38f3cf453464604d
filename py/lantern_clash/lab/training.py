"""Teaches the network by self-play, from nothing but the rules.

Every sum is of whole numbers small enough for a float to hold exactly, and the rest is
arithmetic that IEEE 754 fixes, so the weights do not depend on the order in which BLAS adds.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from lantern_clash.engine import Duel
from lantern_clash.engine.dice import Dice
from lantern_clash.moth import features, judgement
from lantern_clash.moth.network import CERTAIN, DOUBLING, UNITS, ZERO, Network, chance
from lantern_clash.moth.plans import Position

FEATURES = sum(features.WIDTHS)
DUELS_PER_LESSON = 500
REPLAY_BUFFER = 600_000
BATCH = 512
BATCHES_PER_LESSON = 120
FASTEST_RATE = 0.6
EXPLORATION = DOUBLING  # How far below the best score a plan may be, and still be tried.
LAMBDA = 50  # The λ of TD(λ), in percent.

Floats = NDArray[np.float32]

_CHANCES = np.array([chance(score) for score in range(-ZERO, ZERO)], np.float32)
_SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)


def train(seed: int, duels: int) -> bytes:
    dice = Dice(seed)
    picker = np.random.PCG64(seed)
    learner = Learner(dice)
    seen = np.zeros((REPLAY_BUFFER, FEATURES), np.uint8)
    targets = np.zeros(REPLAY_BUFFER, np.float32)
    count = 0
    with tqdm(total=duels, unit="duel", desc="Self-play") as progress:
        for done in range(0, duels, DUELS_PER_LESSON):
            network, lesson = Network(learner.weights()), min(DUELS_PER_LESSON, duels - done)
            for _ in range(lesson):
                for inputs, target in self_play(network, dice):
                    seen[count % REPLAY_BUFFER] = np.frombuffer(inputs, np.uint8)
                    targets[count % REPLAY_BUFFER] = target
                    count += 1
            # Early play came from a weak network, so batches are drawn from the later half.
            fresh, left = min(REPLAY_BUFFER, count // 2), 1 - done / duels
            for _ in range(BATCHES_PER_LESSON):
                picks = (count - 1 - picker.random_raw(BATCH) % fresh) % REPLAY_BUFFER
                learner.learn(seen[picks].astype(np.float32), targets[picks], FASTEST_RATE * left)
            progress.update(lesson)
    return learner.weights()


def self_play(network: Network, dice: Dice) -> Iterator[tuple[bytes, int]]:
    """Each end of a turn in one duel, with the chance of winning that it turned out to have."""
    duel = Duel.deal(dice.below(2**53))
    position = Position.seen_in(duel.view())._replace(
        deck=duel.keeper.deck, enemy_hand=tuple(sorted(duel.moth.hand)), enemy_deck=duel.moth.deck
    )
    turns = []
    while True:
        plans = position.plans()
        scores = judgement.scores(network, position, plans)
        best = max(scores)
        if abs(best) > ZERO:
            break
        slack = best - dice.below(EXPLORATION)
        near = [number for number, score in enumerate(scores) if score >= slack]
        pick = near[dice.below(len(near))]
        inputs = b"".join(features.of_plan(position, plans[pick]))
        turns.append((inputs, chance(best) - chance(scores[pick]), chance(best)))
        position = position.after(plans[pick])

    # A side learns only from its own later turns, as its rival's scores ignore its hand.
    # `best` is for the side about to move, so the side that moved last won if it is negative.
    latest_first = turns[::-1]
    for won, own_turns in (best < 0, latest_first[0::2]), (best > 0, latest_first[1::2]):
        target = CERTAIN if won else 0
        for inputs, given_up, hoped in own_turns:
            yield inputs, min(max(target, 4), CERTAIN - 4)
            target = (LAMBDA * (target + given_up) + (100 - LAMBDA) * hoped) // 100


class Learner:
    """The weights before rounding, and Adam's running averages of their gradients."""

    def __init__(self, dice: Dice) -> None:
        noise = [dice.below(65) - 32 for _ in range(FEATURES * UNITS)]
        self._weights = np.array(noise, np.float32).reshape(FEATURES, UNITS)
        self._momentum = np.zeros_like(self._weights)
        self._variance = np.zeros_like(self._weights)
        self._mean_input = np.zeros(FEATURES, np.float32)
        self._steps = 0

    def weights(self) -> bytes:
        return (self._rounded() + ZERO).astype("<u2").tobytes()

    def learn(self, seen: Floats, targets: Floats, rate: float) -> None:
        if not self._steps:
            self._mean_input[1:] = np.rint(seen.sum(axis=0)[1:] * 16 / len(seen)) / 16
        self._steps += 1
        units = np.maximum(seen @ self._rounded(), 0)
        errors = _CHANCES.take((units @ _SIGNS).astype(int) + ZERO, mode="clip") - targets
        gradient = (seen.T @ ((units > 0) * errors[:, None])) * _SIGNS
        gradient -= np.outer(self._mean_input, gradient[0])
        self._momentum += (gradient - self._momentum) * 0.1
        self._variance += (gradient * gradient - self._variance) * max(0.002, 1 / self._steps)
        self._weights -= rate * self._momentum / (np.sqrt(self._variance) + 1)

    def _rounded(self) -> Floats:
        """Learning is far quicker on centred inputs. The bias row undoes the centring."""
        rounded: Floats = np.rint(self._weights)
        rounded[0] -= np.rint(self._mean_input @ rounded)
        return rounded
