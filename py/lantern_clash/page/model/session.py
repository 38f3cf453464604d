"""All of a player's duels, as one immutable value: in hand, set aside, or in the book.

A duel has one id for life, and is in just one of those places. That is why it counts once, however
many tabs show it.
"""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.page.model.book import Book, Result, Score
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.play import Play

KEPT_RESTARTS = 5
# Decided matches. Without one, a tab that slept through its end would take it up again.
KEPT_MATCHES = 2


class Unfinished(NamedTuple):
    id: int
    played: int  # When it was last played, in milliseconds since 1970.
    deal: Record  # With no moves: those are in `play`.
    play: Play
    began_as_practice: bool = False
    restarted: bool = False  # Left by pressing Restart.
    challenge: bool = False  # The deal came from a friend.
    to_beat: Score | None = None  # The friend's, if it counts.
    said: Mapping[str, int] = {}  # What the Moth has remarked on, and in which round.
    match: Match | None = None  # If two people are playing it.

    @classmethod
    def of(
        cls,
        id: int,
        time: int,
        record: Record,
        twins: Iterable[int] = (),
        match: Match | None = None,
    ) -> "Unfinished":
        play = Play.of(record, twins, is_match=bool(match))
        return cls(id, time, record._replace(moves=()), play, record.practice, match=match)

    @property
    def record(self) -> Record:
        return self.deal._replace(moves=self.play.moves)

    @property
    def untouched(self) -> bool:
        """Whether dropping it would lose nothing but an ordinary deal."""
        return not (self.play.moves or self.is_second_duel or self.deal.daily or self.challenge)

    @property
    def is_second_duel(self) -> bool:
        return bool(self.match and self.match.first)

    @property
    def is_decided(self) -> bool:
        """Only a match can be. It has no place in the book, so it stays here, unlisted."""
        return self.is_second_duel and self.play.over

    @property
    def turn_id(self) -> object:
        """It differs from one turn to the next."""
        return self.deal.seed, self.play.duel.round, self.play.duel.turn

    def recency(self) -> tuple[int, int]:
        return self.played, self.id

    def as_practice(self) -> "Unfinished":
        return self._replace(deal=self.deal._replace(practice=True))


class Session(NamedTuple):
    unfinished: Mapping[int, Unfinished] = {}  # By id.
    book: Book = Book()
    hand_id: int | None = None  # Each tab has its own. All else is shared, through the saves.

    @property
    def in_hand(self) -> Unfinished | None:
        return self.find(self.hand_id)

    @property
    def waiting(self) -> list[Unfinished]:
        """Every unfinished duel, the last played first."""
        return sorted(self.unfinished.values(), key=Unfinished.recency, reverse=True)

    def find(self, id: int | None) -> Unfinished | None:
        return None if id is None else self.unfinished.get(id)

    def daily(self, day: date) -> Unfinished | None:
        return next((each for each in self.unfinished.values() if each.deal.daily == day), None)

    def unused_id(self, time: int) -> int:
        taken = self.unfinished.keys() | {each.id for each in self.book.results}
        while time in taken:
            time += 1
        return time

    def deal(
        self, record: Record, time: int, *, challenge: bool = False, to_beat: Score | None = None
    ) -> "Session":
        """Take a new duel in hand. A challenge that is already waiting, unplayed, is taken up."""
        if record.seed in self.book.hinted:
            record = record._replace(practice=True)
        new = Unfinished.of(self.unused_id(time), time, record)
        copies = (
            each
            for each in self.unfinished.values()
            if challenge and (each.record, each.challenge, each.to_beat) == (record, True, to_beat)
        )
        return self.take_up(next(copies, new._replace(challenge=challenge, to_beat=to_beat)), time)

    def deal_match(self, record: Record, time: int, match: Match) -> "Session":
        return self.take_up(Unfinished.of(self.unused_id(time), time, record, match=match), time)

    def take_up(self, chosen: Unfinished, time: int) -> "Session":
        chosen = chosen._replace(played=time, restarted=False)
        return self.put_down().update(chosen)._replace(hand_id=chosen.id)

    def put_down(self) -> "Session":
        """Set the duel in hand aside. No untouched deal is kept."""
        untouched = (each.id for each in self.unfinished.values() if each.untouched)
        decided = [each.id for each in self.waiting if each.is_decided]
        return self.discard(*untouched, *decided[KEPT_MATCHES:])._replace(hand_id=None)

    def hint(self, seed: int) -> "Session":
        """A hint makes the deal practice, in every duel of it now and later."""
        session = self._replace(book=self.book._replace(hinted=self.book.hinted | {seed}))
        for each in self.unfinished.values():
            if each.deal.seed == seed:
                session = session.update(each.as_practice())
        return session

    def restart(self, left: Unfinished, time: int) -> "Session":
        """Mark a duel that Restart has left. Only the last few of those are kept."""
        # A daily duel is never dropped, or its deal could be looked over and then begun again.
        if left.deal.daily or not self.find(left.id):
            return self
        session = self.update(left._replace(played=time, restarted=True))
        earlier = [each.id for each in session.waiting if each.restarted and each.id != left.id]
        return session.discard(*earlier[KEPT_RESTARTS - 1 :])

    def update(self, changed: Unfinished) -> "Session":
        """A duel that has ended goes into the book, unless it is a match's."""
        if changed.play.over and not changed.match:
            return self._finish(changed)
        return self._replace(unfinished={**self.unfinished, changed.id: changed})

    def discard(self, *ids: int) -> "Session":
        unfinished = dict(self.unfinished)
        for id in ids:
            unfinished.pop(id, None)
        return self._replace(unfinished=unfinished)

    def erase_book(self, time: int) -> "Session":
        """Unfinished duels stay, and so do the hints taken in them."""
        seeds = {each.deal.seed for each in self.unfinished.values()}
        # Later than all that it erases, even if the clock has been put back.
        erased = max(time, self.book.erased + 1, *(each.time for each in self.book.results))
        return self._replace(book=Book(hinted=self.book.hinted & seeds, erased=erased))

    def _finish(self, held: Unfinished) -> "Session":
        record, won = held.record, held.play.duel.winner == "keeper"
        # A hint takes the credit from a win, but does not hide a loss.
        counts = not record.practice if won else not held.began_as_practice
        result = Result(held.id, held.played, won, held.play.duel.sparks, record)
        result = result._replace(challenge=held.challenge, to_beat=held.to_beat)
        return self.discard(held.id)._replace(book=self.book.enter(result, counts=counts))
