"""A newcomer's first deal, and the coach."""

import pytest

from lantern_clash import Duel
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.baselines import greedy
from lantern_clash.lab.rigs.device import Device
from lantern_clash.page.flow.messages import Prefer, Signal, Tap
from lantern_clash.page.model import choice, coach
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.text.tips import TIPS
from lantern_clash.page.views.appearance import appearances
from tests.page.player import Player
from tests.tables import after, side, table


def can_play(duel):
    return duel.legal_moves() != [END]


def newcomers(count, query=""):
    """Each gets other random deals."""
    for number in range(count):
        device = Device()
        for _ in range(number):
            device.open().send(Signal.TICK)
        device.kept.clear()
        yield Player(device, query)


@pytest.mark.parametrize("query", ["", "?utm_source=chat"])
def test_a_first_visit_offers_the_drowsy_moth_and_a_deal_with_something_to_play(query):
    keepers = [keeper.reload().press("begin") for keeper in newcomers(20, query)]
    assert all(it.record.temper == "drowsy" and can_play(it.view.duel) for it in keepers)
    assert len({it.record.seed for it in keepers}) > 10
    assert not all(can_play(it.press("restart").view.duel) for it in keepers)


def test_a_newcomers_own_choice_of_temper_stands():
    assert (
        Player(query="").press(Prefer({"temper": "dusk"})).reload().state.preferences.temper
        == "dusk"
    )


def test_an_option_in_the_address_leaves_the_deal_and_the_temper_alone():
    seed = next(seed for seed in range(99) if not can_play(Duel.deal(seed)))
    keeper = Player(query=f"?seed={seed}").press("begin")
    assert (keeper.record.seed, keeper.record.temper) == (seed, "dusk")
    assert keeper.view.tip == "pass"


@pytest.mark.parametrize(
    ("duel", "chosen", "taught", "tip"),
    [
        (table(side("alba", "pell")), None, "", "play"),
        (table(side("alba", "pell")), None, "play", "dim"),
        (table(side("alba"), side("pell")), None, "", "strike"),
        (table(side("alba"), side("pell")), Spot("keeper-field", 1), "", "heart"),
        (table(side("alba"), side("pell")), None, "strike", "unused"),
        (table(side(light=9)), None, "", "light"),
        (table(side(hand="verdi", lanterns=1)), None, "", "pass"),
        (after(table(side(hand="pell verdi", lanterns=1)), "play pell"), None, "", "end"),
        (table(side("alba", "pell")), None, "play dim", ""),
    ],
)
def test_the_coach_speaks_of_each_thing_as_it_first_matters(duel, chosen, taught, tip):
    assert coach.next_tip(duel, chosen, taught.split()) == tip


def test_no_tip_blocks_a_move_or_is_shown_for_long():
    keeper, shown = Player(query="").press("begin"), []
    while keeper.screen == "duel":
        shown.append(keeper.view.tip)
        keeper.make(greedy(keeper.view.duel.view()))
    assert {"play", "end"} < set(shown) <= {"", *TIPS} == {"", *coach.TIPS}
    assert max(shown.count(tip) for tip in TIPS) <= 3


def test_tips_can_be_skipped_and_replayed():
    keeper = Player(query="").press("begin")
    assert keeper.view.notice == TIPS["play"]() and gesture(keeper)
    assert not keeper.press("skip-tips").reload().view.notice and not gesture(keeper)
    keeper.press("menu", "replay-tips", "close")
    assert keeper.view.tip == "play" and gesture(keeper)


def gesture(keeper):
    taught = keeper.state.preferences.taught.split()
    return coach.next_gesture(keeper.view.duel, keeper.view.chosen, taught)


def copy(keeper, press, drag_to):
    """By taps, as a drag is one on each end. A creature needs none on the place it takes."""
    keeper.press(Tap(press) if press else "end-turn")
    if drag_to and keeper.view.chosen:
        assert gesture(keeper).press in choice.targets(keeper.view.duel, press)
        keeper.press(Tap(drag_to))


def test_a_first_duel_is_finished_by_copying_the_ghost_hand_and_then_pressing_what_glows():
    for keeper in newcomers(12):
        keeper.press("begin")
        shown = []
        while keeper.screen == "duel":
            looks = appearances(keeper.view.play, keeper.view.chosen).items()
            glowing = [
                at for at, it in looks if (it.is_target if keeper.view.chosen else it.usable)
            ]
            if keeper.state.bots_turn:
                keeper.press(Signal.MOTH_STEP)
            elif ghost := gesture(keeper):
                copy(keeper, *ghost)
                shown.append(keeper.record.moves[-1].verb)
            else:
                keeper.press(Tap(glowing[0]) if glowing else "end-turn")
            assert not keeper.state.table.notice  # Nothing was refused.
        # A strike is shown once at a creature and once at the Light, if both come up.
        assert sorted(shown) in (["end", "play", "strike"], ["end", "play", "strike", "strike"])


def test_no_tip_is_given_in_the_moths_turn():
    assert not Player(query="").press("begin", "end-turn").view.tip
