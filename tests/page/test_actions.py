"""The table of actions against the markup, and what is offered where."""

import re
from pathlib import Path

from lantern_clash.page import flow
from lantern_clash.page.flow.actions import Signal
from lantern_clash.site.bundle import markup
from tests.page.player import LOSS, Player

PAGE = Path(flow.__file__).parents[1]


def test_the_markup_names_every_control_and_nothing_else():
    named = set(re.findall(r'data-(?:act|change)="(.*?)"', markup().decode()))
    assert named == set(flow.CONTROLS)


def test_every_button_in_the_markup_names_an_action():
    buttons = re.findall(r"<button([^>]*)>([^<]*)", markup().decode())
    served_by_boot_js = {"Try again", "Update now"}
    assert {label for tag, label in buttons if "data-act=" not in tag} == served_by_boot_js


def test_every_signal_is_sent_by_somebody_and_all_that_is_sent_is_known():
    source = "\n".join(path.read_text("utf-8") for path in PAGE.rglob("*.py"))
    sent = set(re.findall(r'(?:send|_step|Act)\(\s*"(.*?)"', source))
    sent |= set(re.findall(r'Timer\(.*?, "(.*?)"', source))
    sent |= set(re.findall(r'Thinking\("(.*?)"', source))
    signals = {name for name, action in flow.ACTIONS.items() if isinstance(action, Signal)}
    assert signals <= sent <= flow.ACTIONS.keys()


def test_no_two_modules_claim_one_action():
    tables = [module.ACTIONS for module in vars(flow).values() if hasattr(module, "ACTIONS")]
    assert sum(map(len, tables)) == len(flow.ACTIONS)


def test_a_control_that_cannot_act_is_not_offered():
    keeper = Player()
    assert keeper.offered.isdisjoint({"go-on", "unfinished", "last-result", "home", "hint"})
    assert keeper.press("book").offered.isdisjoint({"export", "erase"})
    assert {"hint", "end-turn"} <= keeper.press("begin").wait().offered
    assert keeper.press("end-turn").offered.isdisjoint({"hint", "end-turn", "undo"})
    assert keeper.play(LOSS).offered.isdisjoint({"hint", "end-turn", "undo", "next-temper"})
