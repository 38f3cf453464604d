"""The Keeper's book: every result, the last duels, the daily duels, best wins, the Path."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Literal, NamedTuple

from lantern_clash.engine import Record
from lantern_clash.engine.moves import END
from lantern_clash.page.model.progress import Progress

KEPT_DUELS = 50
MOST_DUELS = 200  # Imports may lengthen the list this far.

# "tried" was sent and never confirmed. "unknown" came from a save or a file that does not say.
PostStatus = Literal["unsent", "tried", "posted", "unknown"]
Period = Literal["today", "week", "all", "daily"]

_DAY = timedelta(days=1)


class BoardRow(NamedTuple):
    """Where a duel stood on the leaderboard when it was posted."""

    period: Period
    time: int
    rank: int
    name: str  # As it was sent.
    shown_as: str  # Another name, if that one was waiting for the owner's approval.


class Score(NamedTuple):
    """How a friend's duel ended. An earlier save knows only its Sparks."""

    sparks: int
    won: bool | None = None
    rounds: int | None = None


class Result(NamedTuple):
    """A finished duel."""

    id: int  # The one that it had while it was unfinished.
    time: int  # When it ended, in milliseconds since 1970.
    won: bool
    sparks: int
    record: Record
    post: PostStatus = "unsent"
    sent_as: str = ""  # While the post is "tried", the name under which it may have arrived.
    marks: int = 0  # How often those two have changed, so that a merge keeps the later word.
    challenge: bool = False  # The deal came from a friend.
    to_beat: Score | None = None  # The friend's, if it counts.
    row: BoardRow | None = None

    @property
    def rounds(self) -> int:
        """Counted with no replay. The last move ends the duel, so it begins no round."""
        return self.record.moves[:-1].count(END) // 2 + 1

    @property
    def can_be_sent_back(self) -> bool:
        """Practice makes no challenge."""
        return self.challenge and not self.record.practice


class DailyFinish(NamedTuple):
    time: int
    sparks: int


class Book(NamedTuple):
    # Whether each duel that counts was won, by when it ended. Totals alone would count a duel
    # twice when a book is imported into a copy of itself.
    outcomes: Mapping[int, bool] = {}
    # Kept, not worked out from the outcomes, so that an imported loss cannot cut a streak short.
    streak: int = 0
    longest_streak: int = 0
    results: tuple[Result, ...] = ()  # Newest first.
    bests: Mapping[str, int] = {}  # The most Sparks in a win, by temper.
    swiftest: Mapping[str, int] = {}  # The fewest rounds in a win, by temper.
    days: Mapping[date, DailyFinish] = {}  # Each daily duel's first finish.
    excused: frozenset[date] = frozenset()  # Days that do not break a daily streak.
    hinted: frozenset[int] = frozenset()  # The seeds of deals in which a hint was taken.
    path: Progress = Progress()
    erased: int = 0  # When it was last erased, so that no other tab brings it back.

    @property
    def is_empty(self) -> bool:
        return self == Book(erased=self.erased)

    @property
    def wins(self) -> int:
        return sum(self.outcomes.values())

    @property
    def losses(self) -> int:
        return len(self.outcomes) - self.wins

    @property
    def best(self) -> int:
        return max(self.bests.values(), default=0)

    def result(self, id: int | None) -> Result | None:
        return next((result for result in self.results if result.id == id), None)

    def daily_streak(self, today: date) -> int:
        """Days in a row with a finished daily duel.

        Today's may be still to come, and a player who has flown west may have finished tomorrow's.
        """
        streak, day = 0, today + _DAY
        while day in self.days or day in self.excused or day >= today:
            streak += day in self.days
            if day == date.min:
                break
            day -= _DAY
        return streak

    def enter(self, result: Result, *, counts: bool) -> "Book":
        """Write down a duel that has just ended. One that does not count is only listed."""
        while result.time in self.outcomes:
            result = result._replace(time=result.time + 1)
        book = self._replace(results=(result, *self.results)[: max(KEPT_DUELS, len(self.results))])
        if (day := result.record.daily) and day not in self.days:
            book = book._replace(days={**self.days, day: DailyFinish(result.time, result.sparks)})
        return book._count(result) if counts else book

    def mark(
        self, id: int, post: PostStatus, sent_as: str = "", row: BoardRow | None = None
    ) -> "Book":
        """A duel that is posted stays so, whatever another tab hears of its own try."""
        result = self.result(id)
        if not result or result.post == "posted":
            return self
        marks = result.marks + 1
        return self.update(result._replace(post=post, sent_as=sent_as, marks=marks, row=row))

    def update(self, changed: Result) -> "Book":
        results = (changed if each.id == changed.id else each for each in self.results)
        return self._replace(results=tuple(results))

    def _count(self, result: Result) -> "Book":
        book = self._replace(outcomes={**self.outcomes, result.time: result.won})
        if not result.won:
            return book._replace(streak=0)
        temper, streak = result.record.temper, self.streak + 1
        return book._replace(
            streak=streak,
            longest_streak=max(streak, self.longest_streak),
            bests={**self.bests, temper: max(result.sparks, self.bests.get(temper, 0))},
            swiftest=fewest([*self.swiftest.items(), (temper, result.rounds)]),
        )


def fewest(wins: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Of wins given as a temper and rounds, the fewest rounds against each temper."""
    swiftest: dict[str, int] = {}
    for temper, rounds in wins:
        swiftest[temper] = min(rounds, swiftest.get(temper, rounds))
    return swiftest


def streaks_in(outcomes: Mapping[int, bool]) -> tuple[int, int]:
    """The run of wins at the end, and the longest run."""
    streak = longest = 0
    for time in sorted(outcomes):
        streak = streak + 1 if outcomes[time] else 0
        longest = max(longest, streak)
    return streak, longest
