"""The leaderboard checks natively what was played in the browser, so the two must agree."""

import pytest

from lantern_clash.lab.arena.baselines import aimless, greedy
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.in_page import moths_moves
from lantern_clash.moth import VERSIONS


@pytest.mark.parametrize("version", VERSIONS)
def test_two_hundred_duels_get_the_same_moves_in_the_browser(sit, version):
    seeds = [*range(100), *range(2**53 - 100, 2**53)]
    records = [play(seed, version, aimless if seed % 2 else greedy) for seed in seeds]
    native = [
        str(move)
        for record in records
        for duel, move in zip(record.positions(), record.moves, strict=False)
        if duel.turn == "moth"
    ]
    assert [move for move, _ in moths_moves(sit(), records)] == native
