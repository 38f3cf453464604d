"""The messages against the markup, and what is offered where."""

import re
from enum import Enum
from itertools import combinations
from typing import get_args

import pytest

from lantern_clash.page.flow.effects import Effect, Speak
from lantern_clash.page.flow.messages import BUTTONS, WITH_VALUES, Arrive, Button, Message
from lantern_clash.page.flow.state import AtEnding, AtIntro, AtTable
from lantern_clash.site.bundle import markup
from tests.page.player import LOSS, Player


def test_the_markup_names_every_button_and_nothing_else():
    named = set(re.findall(r'data-(?:act|change)="(.*?)"', markup().decode()))
    assert named == {*BUTTONS, *WITH_VALUES, "tap"}


def test_every_button_in_the_markup_names_a_message():
    buttons = re.findall(r"<button([^>]*)>([^<]*)", markup().decode())
    served_by_boot_js = {"Try again", "Update now"}
    assert {label for tag, label in buttons if "data-act=" not in tag} == served_by_boot_js


def test_no_two_messages_claim_one_name():
    names = [each.value for group in get_args(Button) for each in group.__members__.values()]
    assert len({*names, *WITH_VALUES}) == len(names) + len(WITH_VALUES)


def test_variants_of_different_types_are_never_equal():
    kinds = *get_args(Message), *get_args(Effect), AtIntro, AtTable, AtEnding
    kinds = [kind for kind in kinds if not issubclass(kind, Enum)]

    def sample(kind):
        return kind(*["x"] * len(kind.__match_args__))

    assert all(sample(kind) == sample(kind) for kind in kinds)
    assert not any(sample(one) == sample(other) for one, other in combinations(kinds, 2))


def test_a_variant_takes_its_defaults_and_needs_the_rest_and_never_changes():
    assert Arrive("?a") == Arrive(query="?a", begun=False) != Arrive("?b")
    with pytest.raises(AttributeError, match="words"):
        Speak()
    with pytest.raises(ValueError, match="longer"):
        Speak("one", "two")
    with pytest.raises(AttributeError, match="words"):
        Speak("one").words = "two"


def test_a_control_that_cannot_act_is_not_offered():
    keeper = Player()
    assert keeper.offered.isdisjoint({"resume-last", "unfinished", "last-result", "home", "hint"})
    assert keeper.press("book").offered.isdisjoint({"export", "erase"})
    assert {"hint", "end-turn"} <= keeper.press("begin").wait().offered
    assert keeper.press("end-turn").offered.isdisjoint({"hint", "end-turn", "undo"})
    assert keeper.play(LOSS).offered.isdisjoint({"hint", "end-turn", "undo", "next-temper"})
