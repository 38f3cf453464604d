"""The Lantern Path in the page: its stops, its help, and what it earns."""

import pytest

from lantern_clash.engine.moves import END, Move
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import Speak, TellHostFinished
from lantern_clash.page.flow.messages import BrowserBack, OpenStop, Press, Signal
from lantern_clash.page.flow.table import helping
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.model import walking
from lantern_clash.page.model.book import Book
from lantern_clash.page.model.choice import source_of
from lantern_clash.page.views import stop as views
from lantern_clash.page.wire.options import with_stop
from lantern_clash.path.solving import solver
from tests.page.player import GREAT_WIN, QUERY, Player
from tests.page.stops import FIRST_GLADE, ONE_OF_EACH_KIND, STOPS, first

each_kind = pytest.mark.parametrize("stop", ONE_OF_EACH_KIND, ids=lambda stop: stop.kind)


def at(stop, device=None):
    return Player(device).press(OpenStop(stop.id))


def test_hints_alone_walk_the_whole_path_and_touch_nothing_else_in_the_book():
    keeper = Player().press("map", OpenStop(STOPS[0].id))
    for stop in STOPS:
        assert keeper.state.at_stop.stop == stop
        assert keeper.press("hint").view.notice == stop.hint
        while keeper.state.play:
            keeper.make(keeper.press("hint").view.pointed)
            assert TellHostFinished() not in keeper.effects
        assert keeper.state.at_stop.passed
        if stop != STOPS[-1]:
            keeper.press("next-stop")
    assert "next-stop" not in keeper.offered
    assert len(keeper.book.path.lit) == len(STOPS) and len(keeper.book.path.gilded) == 7
    assert keeper.book == Book(path=keeper.book.path) and not keeper.state.session.unfinished


@each_kind
def test_a_miss_says_what_went_wrong_and_one_press_tries_again(stop):
    keeper = at(stop).give_up()
    assert keeper.state.at_stop.missed and not keeper.book.path.lit
    assert any(cause in keeper.view.notice for cause in ("still has", "Light", "Both decks"))
    advice = stop.hint if stop.kind == "duel" else "more to do before you ended your turn."
    assert keeper.view.notice.endswith(advice)
    assert "try-again" not in keeper.offered  # A press may still be meant for End Turn.
    notice = keeper.view.notice
    assert keeper.press(Press.HURRY, Press.HURRY).state.guard.presses == 2
    assert keeper.view.notice == notice
    assert keeper.wait().press("try-again").view.duel == stop.start
    assert keeper.reload().view.duel == stop.start


@each_kind
def test_after_a_hint_the_answer_can_be_watched_and_lights_nothing(stop):
    keeper = at(stop)
    assert "show-me" not in keeper.offered
    keeper.press("hint", "show-me")
    while wait := timers(keeper.state).get(Signal.MOTH_STEP):
        assert wait.seconds > 0.3  # Though the pace is instant.
        keeper.press(Signal.MOTH_STEP)
    assert stop.passed(keeper.view.duel) and stop.idea in keeper.view.notice
    assert keeper.book.is_empty
    assert keeper.press("try-again").follow_the_answer().book.path.lit == {stop.id}


def test_watching_a_whole_duels_answer_does_not_cost_the_duel():
    keeper = at(first("duel")).follow_the_answer(6)
    left = keeper.view.duel
    assert keeper.press("hint", "show-me", Signal.MOTH_STEP, "try-again").view.duel == left


def test_a_miss_tells_the_moths_answer_and_the_move_that_allowed_it():
    keeper = Player().press(OpenStop("big-shadow")).make(Move.parse("play lighting")).give_up()
    assert keeper.view.notice == (
        "Verdi took 5 of your Light. Think again before you play Lantern Lighting."
    )


def test_a_hint_says_when_the_goal_is_out_of_reach():
    stop, wrong = next(
        (stop, move)
        for stop in STOPS
        if stop.kind == "win"
        for move in stop.start.legal_moves()[:-1]
        if solver(stop).slip([move])
    )
    keeper = at(stop).make(wrong).press("hint")
    assert keeper.view.notice.startswith("It cannot be done") and not keeper.view.pointed
    assert views.mode(keeper.state, keeper.state.at_stop) == "stuck"
    assert "end-turn" not in keeper.wait().offered
    assert "end-turn" not in keeper.wait().press("try-again").offered
    assert keeper.press("hint").view.notice == stop.hint and keeper.press("hint").view.pointed


def test_a_skipped_stop_stays_unlit_and_comes_round_again():
    keeper = at(STOPS[0]).press("skip")
    assert keeper.state.at_stop.stop == STOPS[1]
    assert walking.up_next(keeper.follow_the_answer().book.path) == STOPS[2]
    keeper.press(OpenStop(STOPS[-1].id)).follow_the_answer().press("next-stop")
    assert keeper.state.at_stop.stop == STOPS[0]


def test_a_glades_last_lantern_gilds_its_host_once():
    keeper, announced = Player(), []
    for stop in *FIRST_GLADE.stops, FIRST_GLADE.stops[0]:
        announced.append(keeper.press(OpenStop(stop.id)).follow_the_answer().state.at_stop.gilded)
    assert announced == [False, False, False, True, False]
    assert keeper.reload().book.path.gilded == {FIRST_GLADE.host}


def test_each_medal_is_given_at_its_par_and_kept():
    stop = first("duel")
    play = at(stop).follow_the_answer().state.at_stop.play
    rounds, sparks = stop.rounds(play.duel), play.duel.sparks

    def earned(progress, swift, bright):
        return walking.note(progress, stop._replace(swift=swift, bright=bright), play, 0)

    swift = earned(Book().path, rounds, sparks + 1)
    assert (swift.swift, swift.bright) == ({stop.id}, set())
    assert earned(Book().path, rounds - 1, sparks)[1:3] == (set(), {stop.id})
    assert earned(swift, rounds - 1, sparks)[1:3] == ({stop.id}, {stop.id})


@pytest.mark.parametrize("stop", [s for s in STOPS if s.kind != "duel"], ids=lambda stop: stop.id)
def test_every_card_that_the_moth_plays_or_the_keeper_gains_was_face_up(stop):
    hand, draws = at(stop).view.far_hand, views.draws(stop, stop.start)
    keeper = at(stop).follow_the_answer()
    for duel in list(keeper.state.at_stop.play.positions())[:-1]:
        assert set(duel.moth.hand) <= {*hand, *draws.moths}
        assert set(duel.keeper.hand) <= {*stop.start.keeper.hand, *draws.own}


def test_a_whole_duel_shows_no_hidden_card():
    stop = first("duel")
    assert not any([*views.draws(stop, stop.start), at(stop).view.far_hand])


def test_the_ghost_hand_makes_the_right_move_and_only_in_the_first_glade():
    for stop in (each for each in STOPS if each.kind != "duel"):
        gesture, right = helping.gesture(at(stop).state), solver(stop).move(stop.start)
        if stop in FIRST_GLADE.stops and right != END:
            assert gesture.press == source_of(stop.start, right)
        else:
            assert gesture is None


def test_a_duel_waits_during_a_stop_and_restart_offers_the_stop_back():
    keeper, stop = Player().play(GREAT_WIN, until=6), first("duel")
    record = keeper.record
    left = keeper.press(OpenStop(stop.id)).follow_the_answer(3).view.duel
    assert keeper.press("restart", "restart").screen == "duel"
    assert keeper.press("back-to-stop").view.duel == left
    assert keeper.press("home", "resume-last").record == record


def test_back_leads_from_a_stop_to_the_map_and_then_home():
    keeper = at(STOPS[1]).press("menu")
    assert navigation.depth(keeper.state) == 3
    assert keeper.press(BrowserBack(1)).state.screen.near == STOPS[1].id
    assert keeper.reload().screen == "map"
    assert keeper.press(BrowserBack(0)).screen == "intro"


def test_a_link_opens_its_stop_and_an_unknown_one_opens_the_map():
    keeper = Player(query=f"{QUERY}&stop={STOPS[5].id.upper()}")
    assert keeper.view.duel == STOPS[5].start
    assert keeper.press("home").reload().screen == "intro"
    keeper = Player(query="?stop=<b>")
    assert keeper.screen == "map" and "no such stop" in keeper.state.banner[0]
    assert not keeper.press(OpenStop(STOPS[0].id)).state.banner
    assert keeper.effects == (Speak("All together. Win this turn."),)


@pytest.mark.parametrize(
    ("query", "id", "wanted"),
    [("", "a", "?stop=a"), ("?stop=a", "", ""), ("?x=%20&stop=a&y", "b", "?x=%20&y&stop=b")],
)
def test_the_address_names_the_stop_and_keeps_the_rest(query, id, wanted):
    assert with_stop(query, id) == wanted
