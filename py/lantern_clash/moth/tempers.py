"""A temper scores every line, adds a random amount (its whim), and takes the best."""

from typing import NamedTuple

from lantern_clash.engine.cards import CARDS, FIELD_LIMIT
from lantern_clash.engine.dice import Dice
from lantern_clash.moth import judgement, network
from lantern_clash.moth.fights import KINDS
from lantern_clash.moth.lines import Line, Position


class Temper(NamedTuple):
    generation: int  # Which weights it judges by.
    whim: int  # The most that may be added at random to a line's score.
    foresight: bool = True  # Whether it searches the endgame.

    def best_line(self, position: Position, seed: int) -> Line:
        lines = position.lines()
        if len(lines) == 1:
            return lines[0]
        judge = judgement.scores_with_foresight if self.foresight else judgement.scores
        scores = judge(network.load(self.generation), position, lines)
        if self.whim and (best := max(scores)) < judgement.WON:
            for number, line in enumerate(lines):
                if scores[number] > best - self.whim and not _holds_back_a_creature(line):
                    scores[number] += _dice_for(line, position.round, seed).below(self.whim)
        return lines[scores.index(max(scores))]


def _holds_back_a_creature(line: Line) -> bool:
    """Whim never favours such a line: chosen by chance, it would look like a bug."""
    return len(line.field) < FIELD_LIMIT and any(
        CARDS[card].heart and CARDS[card].cost <= line.lanterns for card in line.hand
    )


def _dice_for(line: Line, round: int, seed: int) -> Dice:
    """Seeded by the fields at the end of the line, so each move of a turn gets the same whim."""
    key = round
    for kind in (*line.field, len(KINDS), *line.foes):
        key = key * (len(KINDS) + 1) + kind
    return Dice(Dice(key).below(2**64) ^ seed)
