"""A player never loses a duel: by another tab, a link, Restart, Home or a reload."""

import pytest

from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.intro.dealing import set_aside
from lantern_clash.page.flow.messages import (
    BrowserBack,
    Discard,
    FollowLink,
    Jump,
    OpenPostForm,
    PostAnswered,
    Prefer,
    Press,
    Resume,
    Review,
    Signal,
    Tap,
    Turn,
    TypeName,
)
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.flow.visit import arrival
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.session import KEPT_RESTARTS
from lantern_clash.page.text import narration
from lantern_clash.page.views import ending
from lantern_clash.page.wire import links
from lantern_clash.page.wire.host import Pause
from lantern_clash.page.wire.replies import Failure, read_reply
from tests.page.player import GREAT_WIN, LOSS, POSTED, SMALL_WIN, Player, score_of


def records_set_aside(player):
    return [each.record for each in set_aside(player.state)]


def test_two_tabs_each_keep_a_duel_of_their_own():
    first = Player().play(GREAT_WIN, until=10)
    second = Player(first.device, fragment=links.to_deal(SMALL_WIN)).press("agree")
    second.play_on(SMALL_WIN, until=10)
    first.play_on(GREAT_WIN, until=20)
    records = first.record, second.record
    assert (first.reload().record, second.reload().record) == records
    first.play_on(GREAT_WIN)
    second.play_on(SMALL_WIN)
    assert (second.book.wins, second.book.best) == (2, GREAT_WIN.replay().sparks)


def test_two_tabs_on_one_duel_share_its_moves_and_its_hint_and_count_it_once():
    first = Player().play(LOSS, until=2)
    second = Player(first.device)
    first.press("hint", "agree").make(END)
    assert second.press(Signal.TICK).record == first.record and second.record.practice
    first.give_up()
    second.tab.send(Turn.END)  # It has not yet heard that the duel is over.
    assert (second.screen, second.book.losses, len(second.book.results)) == ("ending", 1, 1)


def test_a_tab_that_only_watches_leaves_the_moth_to_the_one_that_plays():
    first = Player().press("begin")
    second = Player(first.device)
    first.press("end-turn")
    waits = [
        timers(it.press(Signal.TICK).state)[Signal.MOTH_STEP].seconds for it in (first, second)
    ]
    assert waits == [0, 3]


def test_posting_from_an_old_ending_spares_the_duel_in_another_tab():
    first = Player().play(SMALL_WIN)
    second = Player(first.device).play(GREAT_WIN, until=30)
    played = second.record
    first.press("post-ended", TypeName("Pell"), "post")
    first.press(PostAnswered(first.effects[0].result_id, read_reply(*POSTED)))
    assert second.reload().record == played and second.book.results[0].post == "posted"


def test_every_duel_that_is_set_aside_can_be_reached_from_the_intro():
    keeper, records = Player(), []
    for seed in range(15):
        records.append(keeper.play(play(seed), until=3).record)
    keeper.press("home").reload()
    assert keeper.screen == "intro" and records_set_aside(keeper) == records[::-1]
    for each in set_aside(keeper.state):
        assert keeper.press("unfinished", Resume(each.id)).record == each.record
        keeper.press("home")


def test_home_lets_the_duel_wait_even_in_the_moths_turn():
    keeper = Player().play(GREAT_WIN, until=10).press("end-turn")
    record = keeper.record
    assert set(timers(keeper.press("menu", "home").state)) == {Signal.TICK}
    assert keeper.press("resume-last").record == record


@pytest.mark.parametrize("slips", [1, 2])
def test_restart_is_one_click_and_offers_the_duel_back(slips):
    keeper = Player().play(GREAT_WIN, until=30)
    record = keeper.record
    keeper.press(*["restart"] * slips)
    assert keeper.record.moves == () and "is kept" in keeper.view.notice
    assert keeper.press("bring-back").record == record and records_set_aside(keeper) == []


def test_only_the_last_few_restarted_duels_are_kept_and_no_other_is_dropped():
    keeper = Player().play(GREAT_WIN, until=10).press("home", "begin")
    left = []
    for _ in range(KEPT_RESTARTS + 2):
        left.append(keeper.make(END).record)
        keeper.press("restart")
    *restarted, first = records_set_aside(keeper)
    assert restarted == left[::-1][:KEPT_RESTARTS] and first.seed == GREAT_WIN.seed


def test_a_duel_is_discarded_only_after_a_question():
    keeper = Player().play(GREAT_WIN, until=10)
    other_tab, id = Player(keeper.device), keeper.state.held.id
    assert records_set_aside(keeper.press("home", "unfinished", Discard(id), "close"))
    assert not records_set_aside(keeper.press(Discard(id), "agree"))
    assert other_tab.press(Signal.TICK).screen == "duel" and records_set_aside(
        keeper.press(Signal.TICK)
    )


@pytest.mark.parametrize("awake", [True, False])
def test_restarts_in_another_tab_never_drop_the_duel_on_this_table(awake):
    first = Player().play(GREAT_WIN, until=30)
    record, second = first.record, Player(first.device)
    for _ in range(KEPT_RESTARTS + 2):
        second.press("restart").make(END)
        if awake:
            first.press(Signal.TICK)
    assert first.press(Signal.TICK).reload().record == record


def test_an_untouched_ordinary_deal_is_not_kept():
    keeper = Player().play(GREAT_WIN, until=10)
    record = keeper.record
    keeper.press(*["home", "begin"] * 3)
    keeper = Player(keeper.device, begun=True).press("home")
    assert records_set_aside(keeper.reload()) == [record]


def test_a_click_reads_no_other_duel():
    keeper = Player().play(GREAT_WIN, until=2).play(SMALL_WIN, until=2).play(LOSS, until=2)
    read, get = set(), keeper.device.get
    keeper.device.get = lambda key: read.add(key) or get(key)
    keeper.device.all_keys = None
    keeper.make(END).press("menu", "close")
    assert sum("unfinished" in key for key in read) == 1


def test_a_tab_that_has_not_heard_of_a_move_does_not_write_over_it():
    first = Player().play(GREAT_WIN, until=2)
    second = Player(first.device).press("restart")
    id = first.play_on(GREAT_WIN, until=20).state.held.id
    assert second.press(Resume(id)).record == first.record


def test_the_hand_stays_as_it_was_left_whichever_twin_is_played():
    keeper = Player(query="?seed=28&pace=instant").press("begin")
    dealt = left, middle, right = keeper.view.duel.keeper.hand
    assert left == right != middle
    keeper.press(Tap(Spot("hand", 3))).reload()
    assert keeper.view.duel.keeper.hand == (left, middle)
    assert keeper.press("undo").view.duel.keeper.hand == dealt
    assert keeper.press(Tap(Spot("hand", 1))).reload().view.duel.keeper.hand == (middle, right)


def test_back_closes_one_thing_at_a_time():
    keeper = Player().play(LOSS).press("menu", "book")
    keeper.press(Review(keeper.book.results[0].id), "rules")
    seen = []
    for depth in range(navigation.depth(keeper.state) - 1, -1, -1):
        keeper.press(BrowserBack(depth))
        seen.append((keeper.screen, [dialog.name for dialog in keeper.state.dialogs]))
    assert seen == [("review", []), ("ending", ["book"]), ("ending", [])]


def test_a_watch_link_survives_a_reload_and_gives_way_to_the_duel_beneath():
    keeper = Player().play(GREAT_WIN, until=10)
    record = keeper.record
    keeper.press(FollowLink(links.to_watch(LOSS)), Jump(5)).reload()
    assert keeper.view.duel == cut(LOSS, 5).replay()
    assert arrival.fragment(keeper.state) == links.to_watch(LOSS)
    assert keeper.press("close").record == record and not arrival.fragment(keeper.state)


def test_any_finished_duel_can_be_posted_later_and_shows_whether_it_was():
    keeper = Player().play(SMALL_WIN).press("post-ended", TypeName("Pell"), "post")
    [sent] = keeper.effects
    keeper.press("close", "restart", PostAnswered(sent.result_id, Failure("offline")))
    assert keeper.state.banner == ("You are offline. Your score is kept, so you can try again.",)
    keeper.play(GREAT_WIN).press("review", "practise-from-here", "agree").reload()
    assert [result.post for result in keeper.book.results] == ["unsent", "unsent"]
    for result in keeper.book.results:
        keeper.press("book", OpenPostForm(result.id), TypeName("Pell"), "post")
        assert keeper.effects[0].record == result.record
        keeper.press(PostAnswered(result.id, read_reply(*POSTED)))
        assert "post" not in keeper.offered
    assert [result.post for result in keeper.reload().book.results] == ["posted", "posted"]


@pytest.mark.parametrize("query", ["", "?temper=midnight"])
def test_the_temper_that_is_ticked_while_loading_is_played(query):
    keeper = Player().press(Prefer({"temper": "midnight"}), "begin").make(END)
    earlier = keeper.record
    hasty = Player(keeper.device, query, ticked="dusk", begun=True)
    assert (hasty.record.temper, hasty.record.moves) == ("dusk", ())
    assert hasty.press("bring-back").record == earlier


def test_a_rematch_is_against_the_temper_that_is_ticked():
    keeper = Player(query=f"?seed={LOSS.seed}&pace=instant").press("begin").give_up()
    keeper.press(Prefer({"temper": "midnight"}), "rematch")
    assert (keeper.record.seed, keeper.record.temper) == (LOSS.seed, "midnight")


def test_a_win_invites_the_next_temper_until_that_is_beaten():
    keeper = Player().play(SMALL_WIN).press("next-temper")
    assert keeper.record.temper == keeper.state.preferences.temper == "midnight"
    won = next(
        r for r in (play(s, "midnight/1") for s in range(20)) if r.replay().winner == "keeper"
    )
    assert "next-temper" not in keeper.play(won).offered | keeper.play(SMALL_WIN).offered


@pytest.mark.parametrize("again", [["rematch"], [FollowLink(links.to_deal(GREAT_WIN)), "agree"]])
def test_a_hinted_deal_stays_practice(again):
    keeper = Player().play(GREAT_WIN, until=0).press("hint", "agree").play_on(GREAT_WIN)
    keeper.reload().press(*again)
    assert "stays practice" in keeper.view.notice
    keeper.play_on(GREAT_WIN)
    assert (keeper.book.best, keeper.book.wins) == (0, 0) and "post-ended" not in keeper.offered


def test_a_hint_in_one_duel_of_a_deal_counts_for_another():
    keeper = Player().play(GREAT_WIN, until=4).play(GREAT_WIN, until=0).press("hint", "agree")
    assert keeper.press("resume-last").record.practice


def test_a_hint_in_practice_asks_before_it_spends_the_real_deal_and_asks_only_once():
    keeper = Player().play(LOSS).press("rematch").make(END)
    keeper.press("last-result", "review", Jump(0), "practise-from-here", "agree", "hint")
    assert "the real deal" in keeper.state.dialog.question.text
    assert not keeper.book.hinted and not records_set_aside(keeper)[0].practice
    assert not keeper.press("agree", "hint").state.dialog and records_set_aside(keeper)[0].practice


def test_a_hint_hides_no_loss_but_practice_from_the_start_risks_nothing():
    keeper = Player().play(SMALL_WIN).play(LOSS, until=4).press("hint", "agree").give_up()
    assert (keeper.book.losses, keeper.book.streak) == (1, 0)
    assert keeper.press("review", "practise-from-here", "agree").give_up().book.losses == 1


def test_undo_takes_back_this_turns_moves_and_the_duel_still_counts():
    keeper = Player().play(GREAT_WIN, until=0)
    undone = 0
    while keeper.screen == "duel":
        assert "undo" not in keeper.offered
        start = keeper.record
        turn = []
        for move in GREAT_WIN.moves[len(start.moves) : -1]:
            if move == END:
                break
            turn.append(keeper.make(move))
        assert keeper.press(*["undo"] * len(turn)).record == start
        undone += len(turn)
        keeper.play_on(GREAT_WIN, until=len(start.moves) + len(turn) + 1)
    assert undone > 10 and keeper.book.best == GREAT_WIN.replay().sparks
    assert "post-ended" in keeper.offered and "undo" not in keeper.offered


def test_undo_does_not_take_back_a_hint():
    keeper = Player(query="").press("begin")
    keeper.make(keeper.view.duel.legal_moves()[0]).press("hint", "agree", "undo")
    assert keeper.record.practice and keeper.record.moves == ()


def test_the_moth_shows_each_move_first_and_can_be_held_or_hurried():
    def wait(player):
        return [
            it.seconds for signal, it in timers(player.state).items() if signal is Signal.MOTH_STEP
        ]

    keeper = Player(query="?pace=calm").play(LOSS, until=2).press("end-turn")
    assert wait(keeper.press("menu")) == [] != wait(keeper.press("close"))
    assert wait(keeper.press(Pause(True))) == []
    assert "paused" in keeper.view.notice
    keeper.press(Pause(False), Signal.MOTH_STEP)
    assert keeper.view.pointed == LOSS.moves[len(keeper.record.moves)] != END
    [calm], [hurried] = wait(keeper), wait(keeper.press(Press.HURRY))
    assert hurried < calm / 5
    while navigation.phase(keeper.state) == "moth":
        keeper.press(Signal.MOTH_STEP)
    assert keeper.press("skip-tips").view.caption.startswith(
        narration.rivals_last_turn(keeper.record)[0]
    )
    assert wait(keeper.press("end-turn"))[0] > hurried * 3


@pytest.mark.parametrize("practice", [False, True])
def test_a_challenge_stays_one_through_restart_a_reload_and_a_rematch(practice):
    record = play(3, "midnight/1")._replace(practice=practice)
    accept = FollowLink(links.to_challenge(record)), "agree"
    keeper = Player(query="").press(*accept, *accept, "restart", "bring-back")
    assert records_set_aside(keeper) == [] and keeper.state.preferences.temper == "drowsy"
    keeper.give_up().reload().press("rematch")
    assert keeper.record.moth == "midnight/1"
    assert keeper.state.held.to_beat == (None if practice else score_of(record))


@pytest.mark.parametrize("pace", ["calm", "instant"])
def test_a_tip_hides_nothing_that_the_table_has_not_shown(pace):
    view = Player(query=f"?pace={pace}").play(LOSS, until=0).make(END).make(END).make(END).view
    assert view.tip and view.caption.endswith("returns to the grove.")
    assert ("The Moth played" in view.caption) == (pace == "instant")


def test_an_unplayed_challenge_outlasts_other_duels_of_its_deal():
    keeper = Player(query=f"?seed={GREAT_WIN.seed}&temper=dusk&pace=instant")
    keeper.press(FollowLink(links.to_challenge(GREAT_WIN)), "agree", "home", "begin")
    keeper.play(GREAT_WIN, until=0).press("home")
    assert {each.to_beat for each in set_aside(keeper.state)} == {score_of(GREAT_WIN), None}


def test_the_ending_tells_what_the_moth_did_to_win():
    assert "of your Light." in ending.why(Player().play(LOSS).book.results[0])


def test_erasing_the_book_leaves_no_trace_of_a_finished_duel():
    keeper = Player().play(SMALL_WIN, until=5).play(GREAT_WIN)
    keeper.press("post-ended", TypeName("Tilda"), "post", "close")
    keeper.device.kept["lantern-clash:book:damaged"] = GREAT_WIN.to_json()
    other_tab = Player(keeper.device).press("last-result", "share")
    keeper.press("privacy", "erase", "agree")
    for each in keeper, other_tab.press(Signal.TICK):
        assert each.screen == "intro" and "last-result" not in each.offered and not each.book.best
    assert other_tab.state.dialogs == ()
    kept = "".join(keeper.device.kept.values())
    assert "Tilda" not in kept and kept.count('"seed"') == 1
    assert keeper.press("resume-last").record.seed == SMALL_WIN.seed
