"""What each release's own code wrote for one player: the saves, an export and two links.

The player beat dusk in 5 rounds and in 10, beat drowsy in 8 and then in 6 with a hint, lost once,
and began the deal of the 10-round win again. Where the release had challenges, that deal was one.
"""

import json
from datetime import timedelta

import pytest

from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.device import Device
from lantern_clash.page.flow.messages import FilePicked, FollowLink
from lantern_clash.page.model.book import Score
from lantern_clash.page.views import ending
from tests.page.player import Player
from tests.samples import SAMPLES

RELEASES = "74d0468", "06a8d31", "f5d302a"
BEGUN = play(8)


def written_by(release):
    return json.loads((SAMPLES / f"release-{release}.json").read_bytes())


def upgraded(release):
    device = Device()
    device.kept = written_by(release)["saves"]
    device.clock += timedelta(days=1)
    return Player(device)


def check_book(book):
    assert [result.sparks for result in book.results] == [60, 112, 142, 152, 92]
    assert (book.wins, book.losses, book.longest_streak) == (3, 1, 3)
    assert book.bests == {"dusk": 152, "drowsy": 142}
    assert book.swiftest == {"dusk": 5, "drowsy": 8}


@pytest.mark.parametrize("release", RELEASES)
def test_the_saves_open_whole_with_the_swiftest_wins_worked_out(release):
    first = upgraded(release)
    best = json.loads(first.device.kept["lantern-clash:best"])
    assert best["swiftest"] == first.book.swiftest
    for keeper in first, Player(first.device):
        check_book(keeper.book)
        assert (keeper.record, keeper.state.banner) == (cut(BEGUN, 4), ())


@pytest.mark.parametrize("release", RELEASES)
def test_the_export_opens_whole(release):
    keeper = Player().press("privacy", FilePicked(written_by(release)["export"].encode()))
    check_book(keeper.reload().book)


@pytest.mark.parametrize("release", RELEASES[1:])
def test_a_challenge_that_knows_only_its_sparks_is_finished_and_compared(release):
    keeper = upgraded(release).play_on(BEGUN, until=20).reload().play_on(BEGUN).reload()
    assert keeper.state.ended.to_beat == keeper.book.results[4].to_beat == Score(152)
    note = ending.note(keeper.state, keeper.state.ended)
    assert note == "You won in 10 rounds! You both earned 152 Sparks."


@pytest.mark.parametrize("release", RELEASES)
def test_the_links_open_and_a_challenge_gains_its_rounds(release):
    written = written_by(release)
    assert Player(fragment=written["watch"]).record == BEGUN
    held = Player().press(FollowLink(written["deal"]), "agree").state.held
    assert held.record == cut(BEGUN, 0)
    assert held.to_beat == (None if release == RELEASES[0] else Score(152, True, 10))
