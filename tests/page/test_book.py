"""The Keeper's book, and what is imported into it."""

import json
from datetime import date
from itertools import count

import pytest

from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.device import Device
from lantern_clash.page.flow.messages import (
    FilePicked,
    Signal,
)
from lantern_clash.page.model.book import Book, Result, Score
from lantern_clash.page.saves import formats
from tests.duels import WIN
from tests.page.player import GREAT_WIN, LOSS, SMALL_WIN, Player
from tests.samples import SAMPLES, as_editors_save_it

EXPORT = (SAMPLES / "book-1.json").read_text()
NEWEST = (SAMPLES / "book-4.json").read_text()
DAY = date(2027, 1, 27)
DUELS = {record: record.replay() for record in (SMALL_WIN, GREAT_WIN, LOSS, WIN)}


def book_of(*records, start=1000):
    book = Book()
    for time, record in zip(count(round(start * 1000), 10_000), records):
        duel = DUELS[record._replace(daily=None)]
        result = Result(time, time, duel.winner == "keeper", duel.sparks, record)
        book = book.enter(result, counts=True)
    return book


def owner_of(book):
    best = formats.encode("best", formats.write_best(book))
    return Player(Device(book=formats.export(book), best=best)).press("book", "privacy")


def take_in(player, file):
    """What the player is told."""
    file = formats.export(file).encode() if isinstance(file, Book) else file
    return player.press(FilePicked(file)).state.dialog.status


def test_the_best_score_is_the_most_sparks_in_a_win():
    assert book_of(LOSS).best == 0
    assert book_of(GREAT_WIN, SMALL_WIN).bests == {"dusk": GREAT_WIN.replay().sparks}


def test_a_results_rounds_are_the_engines_however_the_duel_ended():
    duels = {record: record.replay() for record in map(play, range(40))}
    assert len({(duel.winner, record.moves[-1].verb) for record, duel in duels.items()}) >= 4
    for record, duel in duels.items():
        assert Result(1, 1, True, 0, record).rounds == duel.round


def test_the_swiftest_win_is_kept_for_each_temper_and_cheered_only_when_it_beats_an_earlier_one():
    keeper, cheers = Player(), []
    for record in GREAT_WIN, LOSS, WIN, WIN, GREAT_WIN, play(3, "drowsy/1"):
        cheers.append(keeper.play(record).state.screen.new_swiftest)
    assert cheers == [False, False, True, False, False, False]
    assert keeper.reload().book.swiftest == {"dusk": 5, "drowsy": 8}


def test_a_hinted_win_is_never_the_swiftest():
    keeper = Player().play(GREAT_WIN).play(WIN, until=0).press("hint", "agree").play_on(WIN)
    assert not keeper.state.screen.new_swiftest
    assert keeper.reload().book.swiftest == {"dusk": 10}


def test_the_swiftest_win_outlasts_its_duel_in_the_list_and_travels_in_an_export():
    book, keeper = book_of(WIN, *[GREAT_WIN] * 50), owner_of(book_of(GREAT_WIN, start=9000))
    assert WIN not in [result.record for result in book.results]
    assert "Took 1 swifter win." in take_in(keeper, book)
    assert keeper.reload().book.swiftest == {"dusk": 5}


def test_export_import_and_erase_are_only_for_parents():
    keeper, tools = Player().play(WIN).press("book"), {"export", "import", "erase"}
    assert keeper.offered.isdisjoint(tools)
    assert keeper.press(FilePicked(EXPORT.encode())).book.wins == 1
    assert tools <= keeper.press("privacy").offered
    assert keeper.press("erase", "agree").reload().book.swiftest == {}


def test_the_book_counts_every_duel_and_keeps_the_last_fifty():
    book = book_of(*[SMALL_WIN] * 50, LOSS, GREAT_WIN)
    assert (book.wins, book.losses, book.streak, book.longest_streak) == (51, 1, 1, 50)
    assert len(book.results) == 50 and book.results[0].record == GREAT_WIN


def test_the_first_finish_of_a_daily_duel_is_the_one_that_counts():
    book = book_of(LOSS._replace(daily=DAY), GREAT_WIN._replace(daily=DAY))
    assert book.days[DAY].sparks == LOSS.replay().sparks


@pytest.mark.parametrize("file", as_editors_save_it(EXPORT), ids=lambda file: file[:4].hex())
def test_an_export_of_format_1_opens_whole_however_it_was_saved(file):
    keeper, old = owner_of(Book()), json.loads(EXPORT)
    take_in(keeper, file)
    new = json.loads(formats.export(keeper.book))
    assert all(new[name] == old[name] for name in ("wins", "losses", "best"))
    assert [{name: each[name] for name in old["duels"][0]} for each in new["duels"]] == old["duels"]
    assert {day: finish["sparks"] for day, finish in new["days"].items()} == old["days"]


@pytest.mark.parametrize("sample", ["book-2.json", "book-3.json", "book-4.json"])
def test_an_export_of_a_later_format_opens_whole(sample):
    keeper, file = owner_of(Book()), (SAMPLES / sample).read_bytes()
    take_in(keeper, file)
    exports = json.loads(file), json.loads(formats.export(keeper.book))
    for added in "swiftest", "path":
        exports[0].setdefault(added, exports[1][added])
    for export in exports:
        for duel in export["duels"]:
            del duel["id"]  # An import gives its own.
            duel.setdefault("challenge", duel["to_beat"] is not None)
            if isinstance(duel["to_beat"], int):
                duel["to_beat"] = Score(duel["to_beat"])._asdict()
        del export["format"]
        export["wins"].sort()
    assert exports[0] == exports[1]


def test_an_import_counts_no_duel_twice_and_says_what_it_added():
    keeper, other = owner_of(book_of(LOSS, SMALL_WIN)), book_of(LOSS, SMALL_WIN, GREAT_WIN)
    assert take_in(keeper, other) == (
        "Added 1 result to your totals. Added 1 duel to the list. Raised 1 best score."
    )
    assert take_in(keeper, other) == "The file holds nothing that your book lacks."
    assert keeper.reload().book == other


@pytest.mark.parametrize("start", [1, 5000], ids=["older", "newer"])
def test_an_import_makes_room_in_a_full_list_and_the_next_duel_takes_only_one_place(start):
    own, other = book_of(*[GREAT_WIN] * 50), book_of(*[SMALL_WIN] * 12, start=start)
    keeper = owner_of(own)
    assert "Added 12 duels" in take_in(keeper, other)
    assert set(keeper.reload().book.results) == {*own.results, *other.results}
    assert len(keeper.play(LOSS).book.results) == 62


def test_past_its_limit_the_list_keeps_the_newest_and_says_so():
    keeper = owner_of(Book())
    for start in range(1000, 6000, 1000):
        status = take_in(keeper, newest := book_of(*[LOSS] * 50, start=start))
    assert "oldest 50 duels" in status and keeper.book.results[:50] == newest.results
    assert (len(keeper.book.results), keeper.book.losses) == (200, 250)


def test_a_record_and_its_book_list_the_duel_once_in_either_order_and_in_every_tab():
    book = book_of(GREAT_WIN)
    files = GREAT_WIN.to_json().encode(), formats.export(book).encode()
    for order in files, files[::-1]:
        keeper = owner_of(Book())
        other_tab = Player(keeper.device)
        for file in order * 2:
            keeper.press("privacy", FilePicked(file))
            other_tab.press(Signal.TICK)
        [result] = keeper.reload().book.results
        assert keeper.book.outcomes == book.outcomes == {result.time: True}


@pytest.mark.parametrize("time", [1045, 9000], ids=["among them", "after them"])
def test_an_imported_loss_cuts_no_streak_short(time):
    keeper = owner_of(book_of(*[SMALL_WIN] * 10))
    take_in(keeper, book_of(LOSS, start=time))
    book = keeper.reload().book
    assert (book.losses, book.streak, book.longest_streak) == (1, 10, 10)


def test_an_old_export_does_not_bring_back_a_streak_that_has_ended():
    keeper = owner_of(book_of(SMALL_WIN, SMALL_WIN, LOSS))
    take_in(keeper, book_of(SMALL_WIN, SMALL_WIN))
    assert keeper.book.streak == 0


def test_the_first_finish_of_a_day_stands_whichever_book_takes_in_the_other():
    first = book_of(SMALL_WIN._replace(daily=DAY))
    later = book_of(GREAT_WIN._replace(daily=DAY), start=2000)
    for own, other in (first, later), (later, first):
        take_in(keeper := owner_of(own), other)
        assert keeper.book.days == first.days


def test_an_imported_duel_is_never_mistaken_for_an_unfinished_one():
    keeper = Player().play(GREAT_WIN, until=5).press("privacy")
    take_in(keeper, book_of(LOSS, start=keeper.state.held.id / 1000))
    assert keeper.reload().screen == "duel" and keeper.book.losses == 1


def test_an_import_into_full_storage_says_that_it_will_not_last():
    keeper = owner_of(book_of(LOSS))
    keeper.device.full = True
    assert "only for this visit" in take_in(keeper, book_of(GREAT_WIN, start=2000))
    assert keeper.book.wins == 1 and keeper.reload().book == book_of(LOSS)


@pytest.mark.parametrize(
    ("record", "listed", "words"),
    [(GREAT_WIN, 2, "now listed"), (LOSS, 1, "there already"), (cut(LOSS, 3), 1, "unfinished")],
    ids=["new", "known", "unfinished"],
)
def test_a_saved_record_opens_for_review_and_counts_for_nothing(record, listed, words):
    keeper = owner_of(book_of(LOSS))
    keeper.press(FilePicked(b""), FilePicked(record.to_json().encode()))
    assert (keeper.screen, keeper.record) == ("review", record) and words in keeper.state.banner[0]
    assert (len(keeper.book.results), keeper.book.wins, keeper.book.best) == (listed, 0, 0)
    assert keeper.book.swiftest == {} == Player(keeper.device).book.swiftest
    assert keeper.press("close").state.dialog.status == ""


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (EXPORT[:200], "cut short"),
        ("", "is empty"),
        (EXPORT.replace('"format":1', '"format":2.0', 1), "format must be a whole number"),
        ('{"format": 5}', "newer version"),
        ('{"format": 1, "best": {}}', "not a Keeper’s book"),
        (LOSS.to_json().replace('"end"', '"strike 3"'), "Move 1 (strike 3) is illegal"),
        (EXPORT.replace('"sparks":192', '"sparks":191'), "do not lead to its result"),
        (EXPORT.replace('"dusk":192', '"dusk":193'), "from 0 to 192"),
        (NEWEST.replace('"dusk":5,', '"dusk":0,'), "from 1 to 30"),
        (NEWEST.replace('"dusk":5,', '"noon":5,'), "listed by temper"),
        (NEWEST.replace('"rounds":10', '"rounds":"10"'), "from 1 to 30"),
        (formats.export(Book(dict.fromkeys(range(10**12, 10**12 + 130_000), False))), "no room"),
        (" " * 2_000_001, "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_import_is_refused_and_changes_nothing(file, reason):
    keeper = owner_of(book_of(SMALL_WIN))
    status = take_in(keeper, file.encode())
    assert reason in status and status.endswith("Nothing was changed.")
    assert keeper.reload().book == book_of(SMALL_WIN)
