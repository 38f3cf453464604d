"""The Keeper's book, the best scores and the daily streak."""

import json
from datetime import UTC, date, datetime

import pytest

from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.device import Device
from lantern_clash.page import days
from lantern_clash.page.saves.book import BadBook, Book
from tests.samples import SAMPLES, as_editors_save_it

EXPORT = (SAMPLES / "book-1.json").read_text()
WINS = sorted(
    (record for record in map(play, range(12)) if record.replay().winner == "keeper"),
    key=lambda record: record.replay().sparks,
)
SMALL_WIN, GREAT_WIN, LOSS = WINS[0], WINS[-1], play(0, keeper=lambda view: END)
DAY = date(2027, 3, 28)  # Europe's clocks go forward.


def book_of(*records, device=None):
    book = Book((device or Device()).tab())
    for time, record in enumerate(records):
        book.enter(record, record.replay(), time)
    return book


def at(*moment):
    return int(datetime(*moment, tzinfo=UTC).timestamp() * 1000)


def test_the_best_score_is_the_most_sparks_in_a_win():
    assert book_of(LOSS).best() == 0
    assert book_of(GREAT_WIN, SMALL_WIN).bests() == {"dusk": GREAT_WIN.replay().sparks}


def test_a_lesser_win_in_another_tab_leaves_the_best_alone():
    device = Device()
    other_tab = book_of(device=device)
    assert other_tab.best() == 0
    best = book_of(GREAT_WIN, device=device).best()
    other_tab.enter(SMALL_WIN, SMALL_WIN.replay(), 0)
    assert (book_of(device=device).best(), other_tab.pages().wins) == (best, 2)


def test_practice_is_listed_but_counts_for_nothing():
    book = book_of(GREAT_WIN._replace(practice=True))
    assert (book.best(), book.pages().wins, len(book.pages().duels)) == (0, 0, 1)


def test_the_book_counts_every_duel_and_keeps_the_last_fifty():
    pages = book_of(*[SMALL_WIN] * 50, LOSS, GREAT_WIN).pages()
    assert (pages.wins, pages.losses, pages.streak, pages.longest_streak) == (51, 1, 1, 50)
    assert len(pages.duels) == 50 and pages.duels[0].record == GREAT_WIN


def test_the_first_finish_of_a_daily_duel_is_the_one_that_counts():
    pages = book_of(LOSS._replace(daily=DAY), GREAT_WIN._replace(daily=DAY)).pages()
    assert pages.days == {DAY: LOSS.replay().sparks}


def test_a_daily_streak_lasts_until_a_day_is_missed():
    pages = book_of(*(LOSS._replace(daily=DAY.replace(day=day)) for day in (24, 26, 27))).pages()
    assert [pages.daily_streak(DAY.replace(day=day)) for day in (27, 28, 29)] == [2, 2, 0]


def test_a_day_is_a_utc_day_and_the_wait_is_rounded_up():
    assert days.day_at(at(2027, 3, 28, 23, 59, 59)) == days.day_at(at(2027, 3, 28)) == DAY
    assert days.standing(book_of().pages(), at(2027, 3, 28, 23, 59, 30)).endswith("0 h 1 min.")


@pytest.mark.parametrize("file", as_editors_save_it(EXPORT), ids=lambda file: file[:4].hex())
def test_an_export_of_format_1_opens_whole_however_it_was_saved(file):
    book = book_of()
    book.take_in(file)
    assert json.loads(book.export()) == json.loads(EXPORT)


def test_an_import_lowers_no_best_score_and_counts_no_duel_twice():
    book, lesser = book_of(LOSS, GREAT_WIN), book_of(LOSS, LOSS, SMALL_WIN).export()
    book.take_in(lesser)
    once = book.export()
    book.take_in(lesser)
    assert (book.best(), book.export()) == (GREAT_WIN.replay().sparks, once)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (EXPORT[:200], "not valid JSON"),
        ('{"format": 2}', "newer version"),
        ((SAMPLES / "record-1.json").read_text(), "not a Keeper’s book"),
        (EXPORT.replace('"sparks":192', '"sparks":191'), "do not lead to its result"),
        (EXPORT.replace('"dusk":192', '"dusk":193'), "from 0 to 192"),
        (" " * 2_000_001, "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_import_is_refused_and_changes_nothing(file, reason):
    book = book_of(SMALL_WIN)
    before = book.export()
    with pytest.raises(BadBook, match=reason):
        book.take_in(file)
    assert book.export() == before


def test_erasing_empties_the_book():
    book = book_of(GREAT_WIN)
    book.erase()
    assert book.export() == book_of().export()
