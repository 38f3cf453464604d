"""All of a player's duels, as one immutable value: in hand, set aside, or in the book.

A duel has one id for life, and is in just one of those places. That is why it counts once, however
many tabs show it.
"""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.engine.events import Event
from lantern_clash.engine.moves import END
from lantern_clash.page.saves.book import Book, Result

KEPT_RESTARTS = 5


class Unfinished(NamedTuple):
    id: int
    played: int  # When it was last played, in milliseconds since 1970.
    record: Record
    duel: Duel  # Where the record leads.
    began_as_practice: bool = False
    restarted: bool = False  # Left by pressing Restart.
    to_beat: int | None = None  # A friend's Sparks, if it is their challenge.
    said: Mapping[str, int] = {}  # What the Moth has remarked on, and in which round.

    @property
    def can_undo(self) -> bool:
        """No move within a turn shows a hidden card, so taking one back is fair."""
        moves = self.record.moves
        return self.duel.turn == "keeper" and bool(moves) and moves[-1] != END

    @property
    def untouched(self) -> bool:
        """Whether dropping it would lose nothing but a deal."""
        return not self.record.moves and not self.record.daily


class Session(NamedTuple):
    unfinished: tuple[Unfinished, ...] = ()  # By id.
    book: Book = Book()
    hand_id: int | None = None  # Each tab has its own. All else is shared, through the saves.

    @property
    def in_hand(self) -> Unfinished | None:
        return self.find(self.hand_id)

    @property
    def waiting(self) -> list[Unfinished]:
        """Every unfinished duel, the last played first."""
        return sorted(self.unfinished, key=lambda each: (each.played, each.id), reverse=True)

    def find(self, id: int | None) -> Unfinished | None:
        return next((each for each in self.unfinished if each.id == id), None)

    def daily(self, day: date) -> Unfinished | None:
        return next((each for each in self.unfinished if each.record.daily == day), None)

    def unused_id(self, time: int) -> int:
        taken = {each.id for each in self.unfinished} | {each.id for each in self.book.results}
        while time in taken:
            time += 1
        return time

    def deal(self, record: Record, time: int) -> "Session":
        """Take a new duel in hand. The one that was there is set aside."""
        if record.seed in self.book.hinted:
            record = record._replace(practice=True)
        new = Unfinished(self.unused_id(time), time, record, record.replay(), record.practice)
        return self.update(new)._replace(hand_id=new.id)

    def take_up(self, chosen: Unfinished, time: int) -> "Session":
        chosen = chosen._replace(played=time, restarted=False)
        return self.update(chosen)._replace(hand_id=chosen.id)

    def move(self, held: Unfinished, move: Move, time: int) -> tuple["Session", list[Event]]:
        """A move that ends the duel also enters it in the book."""
        duel, events = held.duel.apply(move)
        record = held.record._replace(moves=(*held.record.moves, move))
        held = held._replace(played=time, record=record, duel=duel, restarted=False)
        return (self._finish(held) if duel.winner else self.update(held)), events

    def undo(self, held: Unfinished) -> "Session":
        record = held.record._replace(moves=held.record.moves[:-1])
        return self.update(held._replace(record=record, duel=record.replay()))

    def hint(self, seed: int) -> "Session":
        """A hint makes the deal practice, in every duel of it now and later."""
        session = self._replace(book=self.book._replace(hinted=self.book.hinted | {seed}))
        for each in self.unfinished:
            if each.record.seed == seed:
                session = session.update(each._replace(record=each.record._replace(practice=True)))
        return session

    def restart(self, left: Unfinished, time: int) -> "Session":
        """Put away a duel that Restart has left. Only the last few of those are kept."""
        if left.record.daily:
            return self  # Or its deal could be looked over, and then begun again.
        if left.untouched:
            return self.discard(left.id)
        session = self.update(left._replace(played=time, restarted=True))
        earlier = [each for each in session.waiting if each.restarted and each.id != left.id]
        for oldest in earlier[KEPT_RESTARTS - 1 :]:
            session = session.discard(oldest.id)
        return session

    def update(self, changed: Unfinished) -> "Session":
        duels = (*self.discard(changed.id).unfinished, changed)
        return self._replace(unfinished=tuple(sorted(duels, key=lambda each: each.id)))

    def discard(self, id: int) -> "Session":
        return self._replace(unfinished=tuple(each for each in self.unfinished if each.id != id))

    def erase_book(self) -> "Session":
        """Unfinished duels stay, and so do the hints taken in them."""
        seeds = {each.record.seed for each in self.unfinished}
        return self._replace(book=Book(hinted=self.book.hinted & seeds))

    def _finish(self, held: Unfinished) -> "Session":
        record, won = held.record, held.duel.winner == "keeper"
        # A hint takes the credit from a win, but does not hide a loss.
        counts = not record.practice if won else not held.began_as_practice
        result = Result(held.id, held.played, won, held.duel.sparks, record, to_beat=held.to_beat)
        return self.discard(held.id)._replace(book=self.book.enter(result, counts=counts))
