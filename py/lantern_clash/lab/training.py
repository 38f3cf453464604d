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
from lantern_clash.moth.lines import Position
from lantern_clash.moth.network import CERTAIN, DOUBLING, UNITS, ZERO, Network, chance

FEATURES = sum(features.WIDTHS)
DUELS_PER_LESSON = 500
MEMORY = 600_000
BATCH = 512
BATCHES_PER_LESSON = 120
FASTEST_RATE = 0.6
CURIOSITY = DOUBLING
HINDSIGHT = 50  # The λ of TD(λ), in percent.

Floats = NDArray[np.float32]

_CHANCES = np.array([chance(score) for score in range(-ZERO, ZERO)], np.float32)
_SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)


def train(seed: int, duels: int) -> bytes:
    dice = Dice(seed)
    picker = np.random.PCG64(seed)
    learner = Learner(dice)
    seen = np.zeros((MEMORY, FEATURES), np.uint8)
    targets = np.zeros(MEMORY, np.float32)
    count = 0
    with tqdm(total=duels, unit="duel", desc="Self-play") as progress:
        for done in range(0, duels, DUELS_PER_LESSON):
            network, lesson = Network(learner.weights()), min(DUELS_PER_LESSON, duels - done)
            for _ in range(lesson):
                for sensed, target in self_play(network, dice):
                    seen[count % MEMORY] = np.frombuffer(sensed, np.uint8)
                    targets[count % MEMORY] = target
                    count += 1
            # Early lessons go stale soonest, so only the later half of all play is rehearsed.
            fresh, left = min(MEMORY, count // 2), 1 - done / duels
            for _ in range(BATCHES_PER_LESSON):
                picks = (count - 1 - picker.random_raw(BATCH) % fresh) % MEMORY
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
        lines = position.lines()
        scores = judgement.scores(network, position, lines)
        best = max(scores)
        if abs(best) > ZERO:
            break
        slack = best - dice.below(CURIOSITY)
        near = [number for number, score in enumerate(scores) if score >= slack]
        pick = near[dice.below(len(near))]
        sensed = b"".join(features.of_line(position, lines[pick]))
        turns.append((sensed, chance(best) - chance(scores[pick]), chance(best)))
        position = position.after(lines[pick])

    # A side learns from its own later turns: its rival's guesses know nothing of its hand.
    for won, own_turns in (best < 0, turns[::-2]), (best > 0, turns[-2::-2]):
        target = CERTAIN * won
        for sensed, given_up, hoped in own_turns:
            yield sensed, min(max(target, 4), CERTAIN - 4)
            target = (HINDSIGHT * (target + given_up) + (100 - HINDSIGHT) * hoped) // 100


class Learner:
    """The weights before rounding, and Adam's memory of their gradients."""

    def __init__(self, dice: Dice) -> None:
        noise = [dice.below(65) - 32 for _ in range(FEATURES * UNITS)]
        self._weights = np.array(noise, np.float32).reshape(FEATURES, UNITS)
        self._drift = np.zeros_like(self._weights)
        self._spread = np.zeros_like(self._weights)
        self._usual = np.zeros(FEATURES, np.float32)
        self._steps = 0

    def weights(self) -> bytes:
        return (self._rounded() + ZERO).astype("<u2").tobytes()

    def learn(self, seen: Floats, targets: Floats, rate: float) -> None:
        if not self._steps:
            self._usual[1:] = np.rint(seen.sum(axis=0)[1:] * 16 / len(seen)) / 16
        self._steps += 1
        units = np.maximum(seen @ self._rounded(), 0)
        errors = _CHANCES.take((units @ _SIGNS).astype(int) + ZERO, mode="clip") - targets
        gradient = (seen.T @ ((units > 0) * errors[:, None])) * _SIGNS
        gradient -= np.outer(self._usual, gradient[0])
        self._drift += (gradient - self._drift) * 0.1
        self._spread += (gradient * gradient - self._spread) * max(0.002, 1 / self._steps)
        self._weights -= rate * self._drift / (np.sqrt(self._spread) + 1)

    def _rounded(self) -> Floats:
        """Learning is far quicker on features less their usual values; the bias absorbs those."""
        rounded: Floats = np.rint(self._weights)
        rounded[0] -= np.rint(self._usual @ rounded)
        return rounded
