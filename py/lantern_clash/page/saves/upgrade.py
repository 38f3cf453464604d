"""Takes over the save called `duel`. Each other save's reader understands all its formats."""

from datetime import date, timedelta
from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.page.model.book import Book, Result
from lantern_clash.page.model.clock import Now
from lantern_clash.page.model.session import Session, Unfinished
from lantern_clash.page.saves import formats, syncing
from lantern_clash.page.saves.storage import Storage


class _OldDuels(NamedTuple):
    """The save called `duel`, which held every duel that was not yet in the book."""

    records: list[Record]  # Those set aside, oldest first, and then the one in hand.
    post_due: bool


def upgrade(storage: Storage, now: Now) -> Session:
    """Returns what it has taken over, which the visit goes on from even if it cannot be saved."""
    if not (old := storage.read("duel", _read_old_duels)):
        return Session()
    before = syncing.load_session(storage, Session(), syncing.duel_ids(storage, Session()))
    session = before._replace(book=_keep_daily_streak(before.book, now))
    # Format 1 kept no times, but a duel that was set aside came before a finished one in hand.
    time = now.time
    if old.records[-1].replay().winner and before.book.results:
        time = before.book.results[0].time - 1
    # The ids count from 1, so that a second run gives the same ones.
    for number, record in enumerate(old.records, 1):
        if not session.find(number) and not session.book.result(number):
            session = _take_over(session, number, record, old.post_due, time)
    if syncing.save_session(storage, session, session.unfinished):
        # A later format, and not a removal: a tab that still runs the old game must stop saving.
        storage.write("duel", {}, dict)
    return session


def _take_over(session: Session, id: int, record: Record, post_due: bool, time: int) -> Session:
    book, duel = session.book, record.replay()
    if record.practice:
        book = book._replace(hinted=book.hinted | {record.seed})
    if not duel.winner:
        return session._replace(book=book).update(Unfinished.of(id, time, record))
    result = next((each for each in book.results if each.record == record), None)
    if not result:  # It was counted when it ended, but an import has pushed it off the list.
        result = Result(id, time, duel.winner == "keeper", duel.sparks, record, "unknown")
        book = book.enter(result, counts=False)
    return session._replace(book=book.mark(result.id, "tried") if post_due else book)


def _keep_daily_streak(book: Book, now: Now) -> Book:
    """Days were UTC days. East of Greenwich, moving to the player's calendar can skip one."""
    utc_today = date(1970, 1, 1) + timedelta(milliseconds=now.time)
    if now.today > utc_today and book.daily_streak(utc_today):
        return book._replace(excused=book.excused | {utc_today})
    return book


def _read_old_duels(data: formats.Json) -> _OldDuels | None:
    match data:
        case {"format": 2}:
            return None
        case {"record": in_hand, "aside": [*aside], "post_due": bool(post_due)}:
            records = [formats.read_record(each) for each in (*aside, in_hand)]
            for record in records:
                record.replay()
            return _OldDuels(records, post_due)
    raise formats.BadSave("duel")
