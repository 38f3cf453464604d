"""Play in progress, from any position and with anybody in either seat."""

from lantern_clash import Move
from lantern_clash.engine.moves import END
from lantern_clash.page.model.choice import Spot, meaning
from lantern_clash.page.model.play import Bot, Play
from lantern_clash.page.text import narration
from lantern_clash.page.views.appearance import appearances
from tests.tables import side, table

STRIKE = Move.parse("strike 1")


def test_it_begins_from_any_position_and_undoes_to_it_but_not_past_a_turns_end():
    start = Play.at(table(side("alba"), side(light=9)), "person", bot := Bot("dusk/1", 0))
    struck, _ = start.move(STRIKE)
    assert (start.can_undo, struck.can_undo, struck.duel.moth.light) == (False, True, 6)
    assert struck.undo() == start
    ended, _ = struck.move(END)
    assert (ended.mover, ended.live, ended.can_undo) == (bot, True, False)


def test_against_nobody_it_is_over_with_the_turn_which_stays_on_show():
    start = Play.at(table(side("alba")), "person")
    ended, events = start.move(END)
    assert (ended.over, ended.live, ended.duel, events) == (True, False, start.duel, [])


def test_a_person_in_the_moths_seat_sees_their_own_hand_and_is_called_you():
    duel = table(side(hand="verdi"), side("alba", "pell"), turn="moth")
    play = Play.at(duel, Bot("dusk/1", 0), "person")
    usable = {spot: look.card for spot, look in appearances(play).items() if look.usable}
    assert usable == {Spot("hand", 1): "pell", Spot("moth-field", 1): "alba"}
    assert meaning(duel, Spot("moth-field", 1), Spot("keeper")) == STRIKE
    _, events = play.move(STRIKE)
    assert narration.tell(events, play.near).startswith("Your Alba strikes the Keeper’s Light.")
    assert narration.tell(events, "keeper").startswith("The Moth’s Alba strikes your Light.")
    assert narration.tell(events, None).startswith("The Moth’s Alba strikes the Keeper’s Light.")
