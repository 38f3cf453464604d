"""Where the player is within a review."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from lantern_clash.engine import Duel, Move, Record
from lantern_clash.page.model.play import Play, positions

if TYPE_CHECKING:  # The first card does not wait for the review to load.
    from lantern_clash.review.findings import Findings
    from lantern_clash.review.lessons import Lesson

Rank = Literal["worse", "better"]


class Riddle(NamedTuple):
    """A marked turn that the player is playing again, with the advice out of sight."""

    lesson: "Lesson"
    play: Play  # Against nobody, so it is over when the turn is.
    miss: "Lesson | None" = None  # What the last wrong answer would cost.
    solved: bool = False


class Beat(NamedTuple):
    """One moment of a lesson's replays. With neither move, it is the table as the turn began."""

    rank: Rank
    duel: Duel
    pointed: Move | None = None  # It is about to be made.
    made: Move | None = None  # It has just been.


class Replays(NamedTuple):
    """A lesson's answer: its worse way and then its better, played on the table."""

    lesson: "Lesson"
    beats: tuple[Beat, ...]
    at: int = 0

    @property
    def beat(self) -> Beat:
        return self.beats[self.at]

    @property
    def over(self) -> bool:
        return self.at == len(self.beats) - 1


class InReview(NamedTuple):
    record: Record
    link: str  # The record as a fragment, from which a reload opens it again.
    by_link: bool = False  # It is a friend's duel.
    step: int = 0  # How many of the record's moves are on show, or came before the lesson.
    playing: bool = False  # The replays or, with none, the whole duel.
    stepping: bool = False  # The player is going through the duel a move at a time.
    findings: "Findings | None" = None  # None until the duel has been studied.
    # Which lesson to open when the findings come, unless the player has gone elsewhere by then.
    awaited: Literal["first", "here"] | None = None
    riddle: Riddle | None = None
    replays: Replays | None = None  # Never together with a riddle.
    revealed: frozenset[int] = frozenset()  # The steps whose lessons' answers are known.

    @property
    def duel(self) -> Duel:
        """As it was played, at this step."""
        return positions(self.record)[self.step]

    @property
    def lessons(self) -> "tuple[Lesson, ...]":
        return self.findings.lessons if self.findings else ()

    @property
    def lesson(self) -> "Lesson | None":
        """The one that is open, as a riddle or as replays."""
        opened = self.riddle or self.replays
        return opened.lesson if opened else None

    @property
    def lesson_here(self) -> "Lesson | None":
        """Of the turn that begins at this step, open or not."""
        return next((each for each in self.lessons if each.turn.start == self.step), None)

    def at(self, step: int) -> "InReview":
        """At rest, with no lesson open."""
        return self._replace(
            step=step, playing=False, stepping=False, awaited=None, riddle=None, replays=None
        )


class Advice(NamedTuple):
    """The review, at the lesson that a practice duel began from."""

    duel_id: int
    review: InReview
