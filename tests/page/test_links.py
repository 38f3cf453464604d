"""Links to a deal, and to watch a duel."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lantern_clash import Record
from lantern_clash.lab.arena.duels import play
from lantern_clash.page.text.troubles import bad_link
from lantern_clash.page.wire.links import BadLink, Link, read_link, to_deal, to_watch
from tests.samples import SAMPLES
from tests.strategies import records

DEAL, WATCH = (SAMPLES / "links-1.txt").read_text().split()


def test_the_links_of_format_1_open_whole():
    record = Record.from_json((SAMPLES / "record-1.json").read_bytes())
    assert read_link(WATCH) == Link("watch", record)
    assert read_link(DEAL) == Link("deal", Record(record.seed, "dusk/1", daily=date(2027, 1, 31)))


@settings(max_examples=40)
@given(records(), st.none() | st.dates(), st.booleans())
def test_any_duel_comes_back_from_its_link(record, day, practice):
    record = record._replace(daily=day, practice=practice)
    assert read_link(to_watch(record)).record == record
    assert read_link(to_deal(record)).record == Record(record.seed, record.moth, daily=day)


def test_a_usual_duel_leaves_half_of_300_characters_for_the_address():
    assert max(len(to_watch(play(2**32 - seed))) for seed in range(1, 50)) < 150


@pytest.mark.parametrize("tail", [".", "!?", ").", "%29%2C", "”", "…", "%20", ">", "_"])
def test_a_chat_apps_punctuation_is_no_part_of_a_link(tail):
    assert read_link(WATCH + tail) == read_link(WATCH.upper()) == read_link(WATCH)


@pytest.mark.parametrize("tail", ["?utm_source=chat", "&fbclid=" + "x" * 2000, "and", "1", "#top"])
def test_the_checksum_says_where_a_link_ends(tail):
    assert read_link(WATCH + tail) == read_link(WATCH)
    assert read_link(DEAL + tail) == read_link(DEAL)


@pytest.mark.parametrize("gap", ["\n", "%0D%0A", "%20", "\r\n  ", "%E2%80%8B", "%C2%AD"])
def test_a_link_may_be_broken_across_lines_anywhere(gap):
    links = {read_link(WATCH[:place] + gap + WATCH[place:]) for place in range(1, len(WATCH))}
    assert links == {read_link(WATCH)}


def test_a_link_cut_short_or_changed_anywhere_is_called_damaged():
    for place in range(len("#watch=1-"), len(WATCH)):
        other = "c" if WATCH[place] == "b" else "b"
        for link in WATCH[:place], WATCH[:place] + other + WATCH[place + 1 :]:
            with pytest.raises(BadLink, match="damaged"):
                read_link(link)


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (WATCH[:-9] + "a" * 1000, "too long"),
        ("#watch=2-anything", "newer version"),
        (to_deal(Record(7, "dusk/99")), "newer version"),
    ],
)
def test_an_oversized_or_newer_link_says_so(link, reason):
    with pytest.raises(BadLink) as raised:
        read_link(link)
    assert reason in bad_link(raised.value)


@pytest.mark.parametrize("fragment", ["", "#", "#top", "#dealer=1"])
def test_other_fragments_are_left_alone(fragment):
    assert read_link(fragment) is None
