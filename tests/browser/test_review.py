"""The review and the hint."""

from playwright.sync_api import expect

from lantern_clash import review
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs.visitor import table_for
from lantern_clash.page.text import narration
from tests.duels import SQUANDERED, WIN, finish, near_end


def test_the_review_steps_through_a_duel_and_lets_a_turn_be_tried_again(sit):
    keeper, turns = sit(near_end(SQUANDERED)), list(review.study(SQUANDERED))
    point = review.turning_points(turns)[0]
    finish(keeper, SQUANDERED)
    keeper.press("Review")
    keeper.press("Notes")
    chances = keeper.page.locator("#notes-rows td:nth-child(2)")
    expect(chances).to_have_text([f"{turn.chance}%" for turn in turns])
    keeper.press("Close")
    for key, step in ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1):
        keeper.page.keyboard.press(key)
        assert keeper.table() == table_for(cut(SQUANDERED, step).replay()) | {"phase": "over"}
    keeper.press("Next turning point")
    assert point.better.words in keeper.text("#notice")
    keeper.press("Try from here")
    assert "is practice" in keeper.text("dialog[open]")
    keeper.press("Start practice")
    assert keeper.record() == cut(SQUANDERED, point.start)._replace(practice=True)
    keeper.expect(keeper.record().replay())


def test_a_hint_asks_first_and_makes_the_duel_practice(sit):
    keeper, duel = sit(near_end(WIN)), near_end(WIN).replay()
    keeper.press("Hint")
    keeper.press("Not now")
    assert not keeper.record().practice
    keeper.press("Hint")
    keeper.press("Show the hint")
    assert keeper.text("#notice") == f"Hint: {narration.intent(duel, review.hint(duel.view()))}"
    finish(keeper, WIN)
    assert keeper.text("[data-stat=best]") == "0"
    expect(keeper.page.get_by_role("button", name="Post score")).to_be_hidden()
