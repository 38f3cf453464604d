"""Rules 15 to 19, by mouse, on the built site."""

import pytest
from playwright.sync_api import expect

from lantern_clash import Duel, Move
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs.visitor import clicks_for
from tests.duels import LOSS, MELEE, WIN, finish, keepers_moment, near_end

READY = "[data-zone=keeper-field] [data-usable] >> nth=0"
IS_AT = "([selector, { x, y }]) => !!document.elementFromPoint(x, y).closest(selector)"


def test_a_win_is_played_by_clicking_and_sets_the_best_score(start, server):
    keeper, sparks = start(query=f"seed={WIN.seed}&pace=instant"), WIN.replay().sparks
    expect(keeper.page.get_by_role("heading", name="The table is set")).to_be_visible()
    loaded = list(keeper.requests)
    keeper.hurry()
    keeper.press("Begin now")
    keeper.play(WIN)
    expect(keeper.page.get_by_role("heading", name="The grove stays lit!")).to_be_visible()
    assert keeper.text("#earned") == f"Sparks earned: {sparks}"
    assert keeper.text("#rounds") == f"Rounds taken: {WIN.replay().round}"
    assert keeper.requests == loaded and all(url.startswith(server.url) for url in loaded)
    keeper.open(f"{server.url}?a-new-visit")
    assert keeper.text("[data-best=dusk]") == f"Best {sparks}"
    keeper.press("Begin now")
    assert keeper.text("[data-stat=best]") == str(sparks)


def test_a_loss_is_played_by_clicking_and_sets_no_best_score(sit):
    keeper = sit(near_end(LOSS))
    finish(keeper, LOSS)
    expect(keeper.page.get_by_role("heading", name="The Moth takes this round")).to_be_visible()
    assert keeper.text("#earned") == f"Sparks earned: {LOSS.replay().sparks}"
    expect(keeper.page.locator("#rounds")).to_be_hidden()
    assert keeper.text("[data-stat=best]") == "0"


@pytest.mark.parametrize("trick", ["play mending 1", "play lighting", "play thorn 1", "play thorn"])
def test_a_trick_is_played(sit, trick):
    move = Move.parse(trick)
    record = keepers_moment(lambda duel: move in duel.legal_moves() and duel.keeper.light < 12)
    keeper = sit(record)
    for each in clicks_for(record.replay(), move):
        keeper.page.click(f"{each}[data-usable]")
    keeper.expect(record.replay().apply(move)[0])


def test_esc_cancels_a_choice_and_enter_ends_the_turn_only_without_one(sit):
    keeper = sit(MELEE)
    keeper.page.click(READY)
    expect(keeper.page.locator("[data-zone=moth-field] .forecast b").first).to_be_visible()
    keeper.page.keyboard.press("Enter")
    expect(keeper.page.locator("[data-chosen]")).to_have_count(1)
    keeper.page.keyboard.press("Escape")
    expect(keeper.page.locator("[data-chosen]")).to_have_count(0)
    assert keeper.record() == MELEE
    keeper.page.keyboard.press("Enter")
    assert keeper.record().moves[len(MELEE.moves)] == END


@pytest.mark.parametrize("clicked", ["#mute", "[data-zone=hand] > :first-child", "#tools .wide"])
def test_enter_ends_the_turn_straight_after_a_click(sit, clicked):
    keeper = sit(cut(WIN, 0))
    keeper.page.click(clicked)
    if keeper.page.locator("dialog[open]").count():
        keeper.press("Close")
    keeper.page.keyboard.press("Enter")
    assert END in keeper.record().moves


def test_enter_presses_a_button_that_was_reached_by_keyboard(sit):
    keeper = sit(MELEE)
    keeper.page.click("#mute")
    for key in "Tab", "Enter":
        keeper.page.keyboard.press(key)
    expect(keeper.page.get_by_role("dialog", name="Menu")).to_be_visible()
    assert keeper.record() == MELEE


def test_an_unusable_card_says_why(sit):
    record = keepers_moment(lambda duel: duel.round == 1 and "verdi" in duel.keeper.hand)
    keeper = sit(record)
    keeper.page.click("[data-card=verdi]:not([data-usable])")
    assert keeper.text("#notice") == "Verdi costs 4 Lanterns, and you have 1."


@pytest.mark.parametrize("phase", ["keeper", "over", "review"])
def test_restart_deals_afresh_in_one_click_and_the_rules_are_always_at_hand(sit, phase):
    keeper = sit(MELEE if phase == "keeper" else near_end(WIN))
    if phase == "keeper":
        keeper.page.click(READY)
    else:
        finish(keeper, WIN)
    if phase == "review":
        keeper.press("Review")
    keeper.press("How to play")
    assert "Verdi, the Counter Dragon" in keeper.text("dialog[open]")
    keeper.press("Close")
    keeper.press("Restart")
    assert keeper.record().seed not in (MELEE.seed, WIN.seed)
    keeper.expect(Duel.deal(keeper.record().seed))
    expect(keeper.page.locator("[data-chosen]")).to_have_count(0)


def test_a_reload_goes_on_where_it_was_in_the_moths_turn_too(sit):
    turns = [duel.turn for duel in WIN.positions()]
    amid_moths_turn = max(n for n in range(1, len(turns)) if turns[n - 1] == turns[n] == "moth")
    keeper = sit(cut(WIN, amid_moths_turn))
    resumed = cut(WIN, turns.index("keeper", amid_moths_turn))
    keeper.expect(resumed.replay())
    keeper.reload()
    keeper.play(WIN, len(resumed.moves))
    keeper.reload()
    assert keeper.text("#earned") == f"Sparks earned: {WIN.replay().sparks}"
    assert len(keeper.saved("book")["wins"]) == 1


def test_the_temper_is_chosen_and_remembered(sit):
    keeper = sit()
    keeper.page.get_by_role("radio", name="Midnight").check()
    keeper.reload()
    keeper.press("Begin now")
    assert keeper.record().temper == "midnight"


def test_the_ghost_hand_shows_a_gesture_once_and_takes_no_click(sit):
    keeper = sit(keepers_moment(lambda duel: "pell" in duel.keeper.hand), reduced_motion="reduce")
    page = keeper.page
    for pointed_at in "[data-card=pell]", "#end-turn.gold":
        expect(page.locator("#ghost > i")).to_be_visible()
        fingertip = page.locator("#ghost").bounding_box()
        assert page.evaluate(IS_AT, [pointed_at, fingertip])
        page.mouse.click(fingertip["x"], fingertip["y"])
        expect(page.locator("#ghost")).to_have_attribute("hidden", "")
    assert keeper.saved("settings")["taught"] == "end play"
