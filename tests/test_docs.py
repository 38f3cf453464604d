"""The docs' examples run, and their tables and links are true."""

import doctest
import importlib.util
import json
import re
import shlex

import pytest

from lantern_clash import Move, Record, cli
from lantern_clash.engine.cards import CARDS
from lantern_clash.leaderboard.posts import read_post
from lantern_clash.page.wire.replies import read_reply
from lantern_clash.site.checkout import ROOT

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TEXTS = {name: path.read_text("utf-8") for name, path in PAGES.items()}
EVERYTHING = "\n".join(TEXTS.values())


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", TEXTS[page], re.DOTALL)


def test_the_python_in_the_readme_runs():
    failed, tried = doctest.testfile(str(PAGES["README.md"]), module_relative=False)
    assert tried and not failed


@pytest.mark.parametrize("command", re.findall(r"(?m)(?:^|`)lantern-clash ([^`\n]+)", EVERYTHING))
def test_a_command_is_understood(command):
    assert callable(cli.parse(shlex.split(command)).run)


def test_every_module_to_run_exists():
    modules = re.findall(r"python -m ([\w.]+)", EVERYTHING)
    assert modules and all(map(importlib.util.find_spec, modules))


def test_the_example_bot_plays(tmp_path, monkeypatch, capsys):
    (tmp_path / "mine.py").write_text(*blocks("moth.md", "python"))
    monkeypatch.chdir(tmp_path)
    assert cli.main(shlex.split(blocks("moth.md", "sh")[0])[1:]) == 0
    assert "mine:choose" in capsys.readouterr().out


def test_the_example_build_builds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli.main(shlex.split(blocks("hosting.md", "sh")[0])[1:]) == 0
    assert (
        "frame-ancestors 'self' https://arcade.example" in (tmp_path / "site/_headers").read_text()
    )


def test_the_example_moves_record_post_and_reply_are_read():
    notations = re.findall(r"`((?:play|strike) [^`]+)`", TEXTS["formats.md"])
    assert [str(Move.parse(each)) for each in notations] == notations != []
    record = Record.from_json(*blocks("formats.md", "json"))
    post, reply, refusal = blocks("api.md", "json")
    assert read_reply(422, json.loads(refusal)).coded == ("name-long", {"n": 32})
    assert record.replay().turn == "moth" and read_post(post.encode()).record == record
    assert read_reply(201, json.loads(reply)).rank == 1


def test_the_owners_steps_quote_the_game_word_for_word():
    sources = [ROOT / "index.html", *ROOT.glob("py/lantern_clash/page/text/*.py")]
    said = "".join(path.read_text("utf-8") for path in sources)
    quoted = set(re.findall(r"“(.+?)”", " ".join(TEXTS["owner.md"].split())))
    netlifys = {"Build blocked: Unrecognized Git contributor", "Powered by Netlify"}
    assert len(quoted) > 10 and {each for each in quoted if each not in said} == netlifys


def test_the_rules_list_the_cards_as_they_are():
    for card in CARDS.values():
        does = [card.effect] if card.is_trick else [card.strength, card.heart]
        cells = f"`{card.id}`", card.name, card.cost, *does, card.copies
        assert f"| {' | '.join(map(str, cells))} |" in TEXTS["rules.md"]


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for target, heading in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", TEXTS[page]):
        path = PAGES[page].parent / target
        assert path.exists()
        assert not heading or f"# {heading.replace('-', ' ')}\n" in TEXTS[path.name].lower()
