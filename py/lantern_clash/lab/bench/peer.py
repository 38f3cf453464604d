"""Midnight against OpenSpiel's information-set Monte Carlo tree search, on our rules.

Needs the `peer` extra. Run with `python -m lantern_clash.lab.bench.peer`.
"""

import random
import sys
from functools import partial
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from lantern_clash import Duel, Move, View
from lantern_clash.lab.arena import matches, players
from lantern_clash.terminal import run

# Simulations a move, and deals. The peer cannot choose at all with fewer than two.
BOUTS = (2, 1000), (20, 200), (200, 40)
SEATS = "keeper", "moth"


class SpielState:
    """A duel, with as much of OpenSpiel's interface as its Python bot uses."""

    dynamics = pyspiel.GameType.Dynamics.SEQUENTIAL
    information = pyspiel.GameType.Information.IMPERFECT_INFORMATION

    def __init__(self, duel: Duel) -> None:
        self.duel = duel

    def get_game(self) -> "SpielState":
        return self

    get_type = get_game

    def clone(self) -> "SpielState":
        return SpielState(self.duel)

    def current_player(self) -> int:
        return SEATS.index(self.duel.turn)

    def information_state_string(self) -> View:
        return self.duel.view()  # It serves only as a key, and this is quicker than a string.

    def legal_actions(self, player: int = 0) -> list[int]:
        return list(range(len(self.duel.legal_moves())))

    def apply_action(self, action: int) -> None:
        self.duel, _ = self.duel.apply(self.duel.legal_moves()[action])

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return bool(self.duel.winner)

    def returns(self) -> list[float]:
        return [1.0 if self.duel.winner == seat else -1.0 for seat in SEATS]


def imagine(view: View, dice: random.Random) -> SpielState:
    """One of the duels that the view could belong to."""
    unseen, held = dice.sample(view.unseen, len(view.unseen)), len(view.enemy.hand)
    own = view.own._replace(deck=tuple(dice.sample(view.undrawn, len(view.undrawn))))
    enemy = view.enemy._replace(hand=tuple(unseen[:held]), deck=tuple(unseen[held:]))
    keeper, moth = (own, enemy) if view.seat == "keeper" else (enemy, own)
    return SpielState(Duel(keeper, moth, view.seat, view.round))


def peer(simulations: int, view: View, seed: int) -> Move:
    dice = random.Random(f"{seed} {view}")
    numbers: Any = np.random.RandomState(dice.getrandbits(32))
    rollouts = mcts.RandomRolloutEvaluator(1, numbers)
    bot = ismcts.ISMCTSBot(None, rollouts, 1.4, simulations, random_state=numbers)
    bot.set_resampler(lambda *_: imagine(view, dice))
    return view.legal_moves()[int(bot.step(imagine(view, dice)))]


def main() -> None:
    print("| Simulations | Peer's thinking time | Duels | Midnight wins |\n|--:|--:|--:|--:|")
    for simulations, deals in BOUTS:
        rival = players.Player("ISMCTS", partial(peer, simulations))
        pairs = matches.match(players.find("midnight"), rival, range(deals), None)
        own, peers = matches.seconds_per_move(pairs)
        rate, low, high = (100 * each for each in matches.win_rate(matches.win_shares(pairs)))
        cells = (
            simulations,
            f"{peers / own:,.0f}×",
            2 * deals,
            f"{rate:.1f}% ({low:.1f}–{high:.1f})",
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    sys.exit(run(main))
