"""Two players at one table."""

from itertools import count

import pytest
from playwright.sync_api import expect

from lantern_clash import Duel, Record
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs.visitor import clicks_for, table_for
from lantern_clash.page.model.match import Match
from tests.browser.test_access import axe_faults
from tests.browser.test_handling import Mouse
from tests.browser.test_layout import faults, full_table
from tests.duels import SETTLED, WIN

MATCH = Match(("pell", "hoot"))
# The order of attributes, and the words of dialogs that are shut, count too.
WHOLE_PAGE = "document.body.outerHTML"


def lift(pair):
    pair.press("Lift the curtain")
    pair.wait("#board[data-your-turn]")


def moths_turn_with(verb):
    """A record that stops where the Moth's player is about to make such a move."""
    steps = enumerate(zip(SETTLED.positions(), SETTLED.moves, strict=False))
    return next(
        (cut(SETTLED, made), duel, move)
        for made, (duel, move) in steps
        if duel.turn == "moth" and move.verb == verb and not (move.card and move.target)
    )


def test_badges_are_picked_and_both_seats_play_a_duel_and_swap(sit):
    pair = sit()
    pair.press("Two players")
    first, second = (pair.page.get_by_role("group", name=name) for name in ("First", "Second"))
    first.get_by_role("radio", name="Alba").check()
    expect(second.get_by_role("radio", name="Alba")).to_be_disabled()
    assert (faults(pair), axe_faults(pair.page)) == ({}, {})
    pair.press("Begin the match")
    expect(pair.page.get_by_role("heading", name="Alba’s turn")).to_be_focused()
    assert (faults(pair), axe_faults(pair.page)) == ({}, {})

    pair = sit(cut(WIN, 1), match=MATCH)
    pair.hurry()
    for duel, move in list(zip(WIN.positions(), WIN.moves, strict=False))[1:]:
        if pair.page.locator("[data-screen=curtain]").count():
            shown, wanted = pair.table(), table_for(duel, duel.turn)
            assert all(shown[seat]["light"] == wanted[seat]["light"] for seat in ("keeper", "moth"))
            lift(pair)
        assert pair.table() == table_for(duel, duel.turn)
        for each in clicks_for(duel, move):
            pair.page.click(each)
    expect(pair.page.get_by_role("heading", name="Pell wins the first duel")).to_be_focused()
    pair.press("Swap seats")
    expect(pair.page.get_by_role("heading", name="Old Hoot’s turn")).to_be_focused()
    assert (pair.saved("book"), pair.saved("best"), pair.requests) == (None, None, [])


def test_the_moths_seat_and_the_ending_fit(sit):
    crowded = full_table()
    crowded = crowded._replace(moves=(*crowded.moves, END))
    pair = sit(crowded, match=MATCH._replace(open_hands=True))
    assert (faults(pair), axe_faults(pair.page)) == ({}, {})
    pair = sit(cut(SETTLED, len(SETTLED.moves) - 1), match=MATCH._replace(first=WIN))
    lift(pair)
    pair.press("End Turn")
    expect(pair.page.locator("#standings [data-crowned]")).to_contain_text("Pell")
    assert (faults(pair), axe_faults(pair.page)) == ({}, {})
    pair.press("Rematch")
    expect(pair.page.get_by_role("heading", name="Old Hoot’s turn")).to_be_focused()


def test_the_page_is_the_same_whatever_the_other_player_holds(sit):
    def look_at_everything_and_pass(seed):
        pair = sit(Record(seed, "dusk/1", (END,) * 4), match=MATCH)
        pair.hurry()
        lift(pair)
        for key in "t", "d", "Escape", "h", "c":
            pair.page.keyboard.press(key)
        for button in "Menu", "Duel log", "Close", "End Turn":
            pair.press(button)
        pair.wait("[data-act=lift][aria-disabled=false]")
        at_the_curtain = pair.page.evaluate(WHOLE_PAGE)
        lift(pair)
        pair.wait("#end-turn[aria-disabled=false]")
        pair.wait("#far-side[data-mood=calm]")
        return at_the_curtain, pair.page.evaluate(WHOLE_PAGE)

    def moths_cards(seed):
        moth = Duel.deal(seed).moth
        return moth.hand + moth.deck[:2]

    seen = {}
    seeds = next((seen[it], n) for n in count() if seen.setdefault(it := moths_cards(n), n) != n)
    assert len({Duel.deal(seed).keeper.hand for seed in seeds}) == 2
    look_at_everything_and_pass(seeds[0])  # So that both begin from the same page.
    one, other = map(look_at_everything_and_pass, seeds)
    assert one == other


@pytest.mark.parametrize("second_press", ["click", "Enter"])
def test_the_second_half_of_a_double_press_does_not_lift_the_curtain(sit, second_press):
    pair = sit(cut(WIN, 0), match=MATCH)
    lift(pair)
    pair.wait("#end-turn[aria-disabled=false]")
    pair.page.evaluate("window.setTimeout = () => 0")  # The press is as quick as can be.
    pair.page.click("#end-turn")
    if second_press == "click":
        pair.page.click("[data-act=lift]", force=True)
    else:
        pair.page.keyboard.press("Enter")
    assert pair.page.get_attribute("html", "data-screen") == "curtain"


def test_the_moths_player_drags_looks_undoes_and_uses_the_keys(sit):
    record, duel, play = moths_turn_with("play")
    pair = sit(record, match=MATCH._replace(open_hands=True))
    mouse, page = Mouse(pair.page), pair.page
    mouse.down(*clicks_for(duel, play))
    mouse.move("[data-zone=moth-field]")
    mouse.up()
    assert pair.table() == table_for(duel.apply(play)[0], "moth")
    for key in "f", "End", "c":
        page.keyboard.press(key)
    expect(page.locator("#close-up .card.moths")).to_contain_text(CARDS[play.card].short_name)
    expect(page.get_by_role("group", name="Your field")).to_have_attribute(
        "data-zone", "moth-field"
    )
    page.keyboard.press("Control+z")
    assert pair.table() == table_for(duel, "moth")

    record, duel, strike = moths_turn_with("strike")
    pair = sit(record, match=MATCH._replace(open_hands=True))
    striker, target = clicks_for(duel, strike)
    mouse.down(striker)
    mouse.move(target)
    mouse.up()
    assert pair.table() == table_for(duel.apply(strike)[0], "moth")
    assert pair.text("#log p:last-child").startswith("Your ")
