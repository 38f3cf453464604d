"""What the Moth says, and when."""

from collections import Counter

import pytest

from lantern_clash import Move
from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.arena.baselines import aimless, greedy
from lantern_clash.lab.arena.duels import play
from lantern_clash.page.flow.messages import (
    Prefer,
    Signal,
)
from lantern_clash.page.model import banter
from lantern_clash.page.text.moth_lines import LINES, LONGEST
from tests.page.player import GREAT_WIN, Player
from tests.tables import side, table


def remarks(record):
    said, heard = {banter.GREETING: 1}, []
    for duel, move in zip(record.positions(), record.moves, strict=False):
        after, events = duel.apply(move)
        if occasion := banter.occasion(events, after, said):
            said[occasion] = after.round
            heard.append((after.round, occasion))
    return heard


def test_each_temper_has_a_short_line_of_its_own_for_every_occasion():
    lines = [line() for each in LINES.values() for line in each.values()]
    assert len(set(lines)) == len(lines) and max(map(len, lines)) <= LONGEST
    assert LINES["drowsy"].keys() == LINES["dusk"].keys() == LINES["midnight"].keys()


def test_it_speaks_sparingly_never_repeats_itself_and_has_a_use_for_every_line():
    duels = [remarks(play(seed, keeper=aimless if seed % 2 else greedy)) for seed in range(200)]
    for heard in duels:
        assert len({round for round, _ in heard}) == len({what for _, what in heard}) == len(heard)
    assert 3 < sum(map(len, duels)) / len(duels) < 6
    used = {what for heard in duels for _, what in heard}
    assert used == LINES["dusk"].keys() - {"greeting", "won", "lost"}


@pytest.mark.parametrize(
    ("keeper", "moth", "move", "occasion"),
    [
        (side("alba"), side("verdi:2"), "strike 1 1", "own dragon felled"),
        (side("alba"), side("alba"), "strike 1 1", "both felled"),
        (side("alba"), side("choir"), "strike 1 1", "own field empty"),
        (side("alba"), side(light=7), "strike 1", "own light low"),
        (side(hand="lighting", light=5), side(), "play lighting", "your lighting"),
        (side(hand="lighting"), side(), "play lighting", ""),
        (side(hand="verdi"), side(), "play verdi", "your dragon"),
    ],
)
def test_a_remark_is_about_what_has_just_happened_whatever_it_holds(keeper, moth, move, occasion):
    for card in CARDS:
        duel = table(keeper, moth._replace(hand=(card,), deck=(card,)))
        after, events = duel.apply(Move.parse(move))
        assert banter.occasion(events, after, {}) == occasion


def test_no_undo_or_reload_makes_it_say_a_thing_twice():
    keeper, heard = Player().play(GREAT_WIN, until=0), []
    while keeper.screen == "duel":
        move = GREAT_WIN.moves[len(keeper.record.moves)]
        for _ in range(2):
            heard.append(keeper.state.speech)
            keeper.reload().make(move)
            if "undo" not in keeper.offered:
                break
            heard.append(keeper.state.speech)
            keeper.press(Signal.HUSH, "undo")
        else:
            keeper.make(move)
    assert set(Counter(filter(None, heard)).values()) == {1} and len(set(heard)) > 3


def test_it_can_be_asked_to_keep_quiet():
    keeper = Player().press(Prefer({"talk": False})).play(GREAT_WIN, until=40)
    assert (keeper.state.speech, keeper.state.held.said) == ("", {})
