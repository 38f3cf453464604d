"""Tabs, Back, reloads and Home, in a real browser. tests/page has the rules behind them."""

from playwright.sync_api import expect

from lantern_clash import Duel
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.visitor import Visitor, clicks_for, table_for
from lantern_clash.page.wire import links
from tests.duels import LOSS, MELEE, QUICK_WIN, WIN, finish, near_end

SETTLED_AT = "(depth) => history.state.depth === depth"
GREEK_E = """document.activeElement.dispatchEvent(
  new KeyboardEvent("keydown", { key: "ε", code: "KeyE", bubbles: true }))"""


def test_two_tabs_share_one_duel_or_keep_one_each(sit, server):
    first = sit(near_end(WIN))
    second = Visitor(first.page.context.new_page())
    second.open(f"{server.url}?pace=instant")
    second.expect(near_end(WIN).replay())
    finish(first, WIN)
    second.wait("html[data-screen=ending]")

    second.page.evaluate("(link) => location.hash = link", links.to_deal(LOSS))
    second.press("Play this deal")
    second.play(cut(LOSS, [duel.round for duel in LOSS.positions()].index(2)))
    played = second.record()
    first.post("Pell")
    expect(first.page.locator("#posting-status")).to_contain_text("Posted!")
    second.reload()
    second.expect(played.replay())
    assert len(second.saved("book")["wins"]) == 1 and second.errors == []


def test_back_closes_dialogs_and_reviews_and_a_reload_stays_put(start):
    keeper = start(MELEE, f"pace=instant{links.to_watch(LOSS)}?utm_source=chat")
    page, dialogs = keeper.page, keeper.page.locator("dialog[open]")
    page.locator("#step").fill("7")
    keeper.press("How to play")
    keeper.reload()
    page.wait_for_function(SETTLED_AT, arg=1)
    assert keeper.table() == table_for(cut(LOSS, 7).replay()) | {"phase": "over"}
    assert page.url.endswith(links.to_watch(LOSS))

    keeper.press("How to play")
    page.go_back()
    expect(dialogs).to_have_count(0)
    page.go_back()
    keeper.wait("html[data-screen=duel]")
    assert "#" not in page.url and keeper.record() == MELEE

    # What is closed by hand leaves no entry behind, so one more Back leaves the game.
    for button in "Menu", "Keeper’s book", "Close":
        keeper.press(button)
    page.wait_for_function(SETTLED_AT, arg=0)
    page.go_back()
    assert page.url == "about:blank"


def test_restart_and_home_keep_the_duel_and_undo_takes_a_move_back(sit):
    keeper, duel = sit(MELEE), MELEE.replay()
    for button in "Restart", "Bring it back", "Menu", "Home":
        keeper.press(button)
    expect(keeper.page.get_by_role("heading", name="The table is set")).to_be_focused()
    keeper.reload()
    keeper.page.click("#go-on")
    keeper.expect(duel)

    strike = next(move for move in duel.legal_moves() if move.verb == "strike")
    for each in clicks_for(duel, strike):
        keeper.page.click(each)
    keeper.page.keyboard.press("Control+z")
    keeper.expect(duel)
    expect(keeper.page.locator("#log p")).to_have_count(len(MELEE.moves) + 1)
    keeper.page.keyboard.press("d")
    assert keeper.text("#own-deck .total") == str(len(duel.keeper.deck))
    keeper.press("Close")
    keeper.page.evaluate(GREEK_E)
    assert keeper.record().moves[len(MELEE.moves)] == END


def test_what_is_ticked_while_loading_is_played_and_a_doubled_press_is_one(visit, server):
    keeper, held = visit(saves.planting(saves.settings(temper="midnight"))), []
    page = keeper.page
    page.route("**/game-*", lambda route: held.append(route), times=1)
    with page.expect_request("**/game-*"):
        page.goto(f"{server.url}?seed={QUICK_WIN.seed}&pace=instant", wait_until="commit")
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    page.get_by_role("radio", name="Dusk").check()
    keeper.press("Begin now")
    held[0].continue_()
    keeper.play(QUICK_WIN)

    # Playwright's own presses could be any time apart on a busy machine.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 1e9 })")
    keeper.press("More")
    page.get_by_role("radio", name="Midnight").check()
    page.get_by_role("button", name="Rematch this deal").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
    keeper.expect(Duel.deal(QUICK_WIN.seed))
    assert keeper.record().temper == "midnight"
