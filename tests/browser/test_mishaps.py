"""Rough hands and unkind browsers."""

import pytest
from playwright.sync_api import expect

from lantern_clash import Duel, Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.monkey import Monkey
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.in_page import holdings
from lantern_clash.lab.rigs.visitor import KEEPERS_CALL
from lantern_clash.page.wire.links import to_deal
from tests.browser.timers import HOLD_TIMERS
from tests.duels import MELEE, QUICK_WIN, WIN, finish, keepers_moment, near_end

DENIED = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
  configurable: true, get() { throw new DOMException("Denied", "SecurityError"); } })"""
FULL = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }'
NO_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising"
BARE = """delete window.AudioContext;
for (const name of ["clipboard", "share", "serviceWorker"]) delete Navigator.prototype[name]"""


def test_restart_at_any_step_of_the_moths_turn_leaves_nothing_of_the_old_duel(sit):
    keeper = sit(pace="calm")
    keeper.page.evaluate(HOLD_TIMERS)
    keeper.move_at(0)  # So that no effect goes away by itself.
    before = keepers_moment(
        lambda duel: duel.round == 1 and set(duel.moth.hand) <= {"pell", "choir"}
    )
    for steps in range(6):
        keeper.page.evaluate("(link) => location.hash = link", to_deal(before))
        keeper.press("Play this deal")
        keeper.page.keyboard.press("Enter")
        for _ in range(steps):
            keeper.page.evaluate("tick()")
        keeper.wait("html[data-phase=moth]")
        keeper.press("Restart")
        keeper.page.evaluate("flush()")
        keeper.expect(Duel.deal(keeper.record().seed))
        expect(keeper.page.locator("#spotlight *, #effects *, [data-aimed]")).to_have_count(0)
        expect(keeper.page.locator("#log p")).to_have_count(1)


def test_a_double_click_plays_one_card(sit):
    def two_are_playable(duel):
        first_two = [CARDS[card] for card in duel.keeper.hand[:2]]
        affordable = sum(card.cost for card in first_two) <= duel.keeper.lanterns
        return affordable and not duel.keeper.field and all(card.heart for card in first_two)

    record = keepers_moment(lambda duel: len(duel.keeper.hand) > 2 and two_are_playable(duel))
    keeper = sit(record)
    card = keeper.page.locator("[data-zone=hand] [data-card]").first
    card.dblclick(position={"x": card.bounding_box()["width"] * 0.8, "y": 50})
    assert len(keeper.record().moves) == len(record.moves) + 1


def test_holding_enter_ends_one_turn(start):
    keeper = start(cut(WIN, 0))
    expect(keeper.page.locator("#end-turn")).to_be_enabled()
    for _ in range(30):
        keeper.page.keyboard.down("Enter")
        keeper.wait(KEEPERS_CALL)
    assert keeper.table()["round"] == 2


def test_hurrying_the_moth_passes_no_turn_and_the_ringed_end_turn_takes_space(start):
    keeper = start(query="seed=164&temper=dusk&pace=instant")
    page, end_turn = keeper.page, keeper.page.locator("#end-turn")
    page.evaluate(HOLD_TIMERS)
    for key in "Tab", "Enter", "Enter", "Space":
        page.keyboard.press(key)
    expect(end_turn).to_be_focused()
    assert keeper.record().moves == ()
    page.wait_for_function("""() => (flush(), document.querySelector(
      "#end-turn[aria-disabled=false]"))""")
    page.keyboard.press("Space")
    expect(page.locator("[data-stat=round]")).to_have_text("2")
    keeper.wait(KEEPERS_CALL)
    for _ in range(3):
        end_turn.click(force=True)
        page.keyboard.press("Enter")
    assert (keeper.table()["round"], keeper.table()["phase"]) == (2, "keeper")


def test_focus_lands_on_a_neighbour_when_its_creature_is_felled(sit):
    strike = Move.parse("strike 1 1")
    record = keepers_moment(
        lambda duel: (
            strike in duel.legal_moves()
            and len(duel.apply(strike)[0].keeper.field) == len(duel.keeper.field) - 1 > 0
        )
    )
    keeper = sit(record)
    for key in "f", "Enter", "Enter":
        keeper.page.keyboard.press(key)
    keeper.expect(record.replay().apply(strike)[0])
    expect(keeper.page.locator("[data-zone=keeper-field] [data-card]").first).to_be_focused()


@pytest.mark.parametrize("trouble", [DENIED, FULL], ids=["denied", "full"])
def test_with_no_storage_the_game_plays_and_says_so_once(start, trouble):
    keeper = start(query=f"seed={QUICK_WIN.seed}&pace=instant", script=trouble)
    keeper.press("Begin now")
    assert keeper.text("#banner-text").count("cannot save") == 1
    keeper.press("OK")
    keeper.hurry()
    keeper.play(QUICK_WIN)  # Every move fails to be saved, and then the book and the best score do.
    assert keeper.text("#banner-text") == ""
    assert keeper.text("[data-stat=best]") == str(QUICK_WIN.replay().sparks)


def test_a_damaged_save_starts_the_game_and_spares_the_best_score(start):
    best = {saves.key("best"): '{"format": 1, "best": {"dusk": 150}}'}
    cut_short = {key: text[:60] for key, text in saves.unfinished(MELEE).items()}
    keeper = start(script=saves.planting(best | cut_short))
    assert "damaged" in keeper.text("#banner-text")
    keeper.press("Begin now")
    assert keeper.text("[data-stat=best]") == "150"


def test_without_jspi_the_whole_game_plays_and_posts(start):
    keeper = start(query=f"seed={QUICK_WIN.seed}&pace=instant", script=NO_JSPI)
    keeper.hurry()
    keeper.press("Begin now")
    keeper.play(QUICK_WIN)
    keeper.post("Pell")
    expect(keeper.page.locator("#posting-status")).to_contain_text("Posted!")
    keeper.press("Close")
    keeper.press("Review")
    keeper.wait("#chart path")  # Drawn once the review has thought.


def test_without_sound_clipboard_share_sheet_or_service_worker_there_are_fallbacks(start):
    keeper = start(near_end(WIN), script=BARE, service_workers="allow")
    finish(keeper, WIN)
    keeper.press("Share")
    keeper.press("Copy for a friend")
    expect(keeper.page.locator("#share-text")).to_be_focused()
    expect(keeper.page.locator("#share-status")).to_contain_text("selected for you")
    assert keeper.text("#offline") == ""


def test_two_hundred_restarts_leak_nothing(start):
    # Both counts are taken at the same deal, so that the same cards are on the table.
    keeper = start(MELEE, script="crypto.getRandomValues = (it) => it.fill(window.seed ?? 0)")
    restart = """(times) => { for (window.seed = times; seed >= 0; seed--)
      document.querySelector('#tools [data-act=restart]').click(); seed = 0 }"""
    for _ in range(2):  # The first count waits for the rest of the game, which has things to make.
        keeper.page.evaluate(restart, 25)
        before = holdings(keeper)
    keeper.page.evaluate(restart, 200)
    after = holdings(keeper)
    assert after["wasm bytes"] == before["wasm bytes"] <= 48_000_000
    assert after["listeners"] == before["listeners"]
    assert after["Python objects"] - before["Python objects"] < 100
    assert after["DOM nodes"] - before["DOM nodes"] < 100  # One node a restart would be 200.


def test_a_monkey_cannot_put_the_page_at_odds_with_the_engine(visit, server):
    monkey = Monkey(visit(service_workers="allow"), server.url, seed=1)
    for _ in range(100):
        monkey.step()
    assert monkey.tally["play"] > 33
