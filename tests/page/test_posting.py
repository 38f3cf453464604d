"""The form that posts a score."""

import pytest

from lantern_clash.lab.rigs.device import SITE
from lantern_clash.names import is_made_up
from lantern_clash.page.flow.ending import posting
from lantern_clash.page.flow.messages import (
    PostAnswered,
    Signal,
    TypeName,
)
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.wire.replies import Failure, read_reply
from tests.page.player import LOSS, POSTED, SMALL_WIN, Player


def at_the_form():
    return Player().play(SMALL_WIN).press("post-ended")


def answer(keeper, status, body):
    keeper.press(
        TypeName("Pell"),
        "post",
        PostAnswered(keeper.state.dialog.result_id, read_reply(status, body)),
    )
    return keeper.state.dialog


def test_a_made_up_name_is_offered_and_then_another_and_a_posted_one_is_remembered():
    keeper = at_the_form()
    first = keeper.state.dialog.form.name
    second = keeper.press("another-name").state.dialog.form.name
    assert first != second and is_made_up(first) and is_made_up(second)
    answer(keeper, 503, None)
    assert keeper.press("close", "post-ended").state.dialog.form.name == "Pell"


def test_a_phone_number_never_leaves_the_page():
    keeper = at_the_form().press(TypeName("555 010 0199"), "post")
    assert "phone numbers" in keeper.state.dialog.status and not keeper.effects
    assert not keeper.press(TypeName("Pell")).state.dialog.status


def test_where_only_made_up_names_are_taken_a_remembered_typed_one_is_not_offered():
    keeper = at_the_form()
    dialog = answer(keeper, 422, {"error": "Only made-up names.", "code": "made-up-name"})
    assert posting.names_taken(keeper.state) == "made-up" and is_made_up(dialog.form.name)
    assert is_made_up(keeper.press("close", "post-ended").state.dialog.form.name)


def test_a_player_whose_name_awaits_approval_is_told_what_the_board_calls_them():
    keeper = at_the_form()
    dialog = answer(keeper, 201, {"rank": 3, "top": [], "shown_as": "Mossy Otter 7"})
    assert dialog.status == (
        "Posted! Your rank is 3. "
        "Until a grown-up has checked your name, the board calls you Mossy Otter 7."
    )
    assert keeper.state.preferences.name == "Pell"


@pytest.mark.parametrize("built", ["any", "made-up", "approved"])
@pytest.mark.parametrize("chosen", ["any", "made-up", "approved", "unheard-of", ["any"]])
def test_the_owners_choice_of_names_overrides_the_builds_until_a_reply_lacks_it(built, chosen):
    site = SITE._replace(names=built)
    keeper = Player(site=site).play(SMALL_WIN).press("post-ended")
    answer(keeper, 201, {"rank": 3, "top": [], "names": chosen})
    later = Player(keeper.device, site=site).play(LOSS).press("post-ended")
    expected = chosen if chosen in ("any", "made-up", "approved") else built
    assert is_made_up(later.state.dialog.form.name) == (expected == "made-up")
    answer(later, 503, None)
    assert posting.names_taken(later.state) == expected
    answer(later, *POSTED)
    assert posting.names_taken(later.reload().state) == built


def test_a_refusal_of_typed_names_overrides_what_was_remembered():
    keeper = at_the_form()
    answer(keeper, 201, {"rank": 3, "top": [], "names": "any"})
    keeper.press("close").play(LOSS).press("post-ended")
    answer(keeper, 422, {"error": "Only made-up names.", "code": "made-up-name"})
    assert posting.names_taken(keeper.state) == "made-up"


def test_a_declined_name_is_explained_and_can_be_changed():
    keeper = at_the_form()
    dialog = answer(keeper, 409, {"error": "That name has a row.", "code": "name"})
    assert dialog.status == "Not posted. That name has a row."
    assert {"post", "another-name"} <= keeper.offered and keeper.book.results[0].post == "unsent"


@pytest.mark.parametrize("reply", [(0, None), (504, None), (200, "<html>")])
def test_a_post_whose_answer_is_lost_may_have_arrived_and_is_retried_under_its_name(reply):
    keeper = at_the_form()
    assert "may have arrived" in answer(keeper, *reply).status
    later = Player(keeper.device)
    assert (later.screen, later.state.dialogs) == ("intro", ())
    later.press("last-result", "post-ended")
    assert "may have arrived" in later.state.dialog.status and "another-name" not in later.offered
    for _ in range(2):
        [sent] = later.press(TypeName("Tilda"), "post").effects
        assert sent.name == "Pell"
        later.press(PostAnswered(sent.result_id, Failure("offline")))


def test_a_post_that_surely_did_not_arrive_leaves_the_name_free():
    keeper = at_the_form()
    assert "may have" not in answer(keeper, 429, {"error": "Slow down."}).status
    assert keeper.press(TypeName("Tilda"), "post").effects[0].name == "Tilda"


def test_a_slow_post_is_explained_only_while_it_is_on_its_way():
    keeper = at_the_form().press(TypeName("Pell"), "post")
    id = keeper.state.dialog.result_id
    assert timers(keeper.state)[Signal.POST_IS_SLOW].seconds == 3
    assert "waking up" in keeper.press(Signal.POST_IS_SLOW).state.dialog.status
    keeper.press(PostAnswered(id, read_reply(*POSTED))).tab.send(Signal.POST_IS_SLOW)
    assert keeper.state.dialog.status == "Posted! Your rank is 3."
    assert keeper.offered.isdisjoint({"post", "another-name"})


def test_a_daily_duel_that_came_too_late_is_told_so():
    dialog = answer(at_the_form(), 201, {"rank": 3, "top": [], "daily_closed": True})
    assert "board has closed" in dialog.status
