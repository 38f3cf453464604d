"""A duel as it is sent to a friend, and how the friend's own duel compares."""

import pytest

from lantern_clash import Duel
from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.device import SITE
from lantern_clash.page.flow.effects import OpenShareSheet, WriteClipboard
from lantern_clash.page.flow.messages import FollowLink, Share
from lantern_clash.page.model.book import Result, Score
from lantern_clash.page.model.marks import marks
from lantern_clash.page.text import playing, sharing
from lantern_clash.page.views import ending
from lantern_clash.page.wire import links
from tests.duels import LOSS, SETTLED, WIN
from tests.page.player import GREAT_WIN, Player


def test_a_challenge_gives_sparks_and_rounds_and_the_ending_compares_both():
    keeper = Player(fragment=links.to_challenge(GREAT_WIN)).reload()
    assert "They won in 10 rounds, with 152 Sparks." in keeper.state.dialog.question.text
    assert keeper.press("agree").view.duel == Duel.deal(GREAT_WIN.seed)
    assert keeper.view.notes[1] == "to beat: 152 or 10 rounds"
    keeper.reload().give_up()
    assert ending.note(keeper.state, keeper.state.ended).startswith(
        "Your friend won, in 10 rounds."
    )
    keeper.press("rematch").play_on(GREAT_WIN)
    assert "dead heat" in ending.note(keeper.state, keeper.state.ended)


@pytest.mark.parametrize(
    ("friend", "words"),
    [
        (Score(192, True, 14), "You were swifter than your friend: 5 rounds to 14! Your friend"),
        (Score(110, False, 14), "You won in 5 rounds, where your friend lost! Your friend"),
        (Score(192), "You won in 5 rounds! Your friend earned more Sparks: 192 to 92."),
        (Score(82, True, 4), "Your friend was swifter: 4 rounds to 5. You earned more Sparks"),
        (Score(82, True, 5), "You both won in 5 rounds. You earned more Sparks: 92 to 82!"),
        (Score(92, True, 6), "You were swifter than your friend: 5 rounds to 6! You both earned"),
    ],
)
def test_a_win_is_told_by_its_swiftness_first(friend, words):
    assert sharing.compared(Result(1, 1, True, 92, WIN, to_beat=friend)).startswith(words)


def test_a_quick_loss_is_not_called_swift():
    lost = Result(1, 1, False, 60, LOSS, to_beat=Score(110, False, 14))
    assert sharing.compared(lost) == (
        "The Moth beat you both. Your friend earned more Sparks: 110 to 60."
    )


def test_a_challenge_asks_only_for_what_can_be_done():
    assert sharing.dare(Score(192, True, 13)).endswith("Can you be swifter?")
    assert (
        sharing.dare(Score(60, False, 7)) == "They lost in 7 rounds, with 60 Sparks. Can you win?"
    )


def test_the_marks_tell_a_duel_round_by_round():
    assert list(marks(WIN)) == ["quiet", *["light taken"] * 4]
    assert list(marks(LOSS))[-1] == "light lost"
    assert "felled" in marks(SETTLED)


def test_what_is_shared_has_a_mark_for_each_round_and_names_no_card():
    for record in map(play, range(20)):
        duel = record.replay()
        assert len(list(marks(record))) == duel.round
        for words in sharing.boast(record, duel), sharing.card_in_words(record, duel):
            assert f"in {duel.round} rounds · {duel.sparks} Sparks" in words
            assert not any(card.short_name in words for card in CARDS.values())


def test_the_one_button_opens_the_share_sheet_or_else_copies():
    def sent(site):
        keeper = Player(site=site).play(WIN)
        return keeper.press(Share(keeper.state.ended.id), "send").effects

    link = SITE.address + links.to_challenge(WIN)
    text = f"Lantern Clash, dusk temper\nWon in 5 rounds · 92 Sparks\n▫️🏮🏮🏮🏮\n{link}"
    assert list(sent(SITE._replace(has_share_sheet=True))) == [OpenShareSheet(text)]
    assert list(sent(SITE)) == [WriteClipboard("share-text")]


@pytest.mark.parametrize(
    ("friend", "note"),
    [(Score(0, False, 6), "to beat: the Moth"), (Score(192, True, 13), "to beat: 13 rounds")],
)
def test_the_table_names_only_a_goal_that_the_challenge_set(friend, note):
    assert playing.keeper_note(WIN, friend) == note


def test_one_press_sends_a_challenge_back_and_the_first_player_sees_both_results():
    first = Player(query=f"?seed={GREAT_WIN.seed}&temper=dusk").press("begin").play_on(GREAT_WIN)
    assert "send-back" not in first.offered
    friend = Player(site=SITE._replace(has_share_sheet=True))
    friend.press(FollowLink(links.to_challenge(GREAT_WIN)), "agree").give_up()
    [sheet] = friend.press("send-back").effects
    answer = links.to_challenge(friend.record)
    assert isinstance(sheet, OpenShareSheet) and sheet.text.endswith(answer)
    words = first.press(FollowLink(answer)).state.dialog.question.text
    assert words.startswith("You have both played this deal. You won in 10 rounds, where your")
