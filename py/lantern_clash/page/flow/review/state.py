"""Where the player is within a review."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from lantern_clash.engine import Duel, Record
from lantern_clash.page.model.play import Play, positions

if TYPE_CHECKING:  # The first card does not wait for the review to load.
    from lantern_clash.review.findings import Findings
    from lantern_clash.review.lessons import Lesson


class Riddle(NamedTuple):
    """A marked turn that the player is playing again, with the advice out of sight."""

    lesson: "Lesson"
    play: Play  # Against nobody, so it is over when the turn is.
    miss: "Lesson | None" = None  # What the last wrong answer would cost.
    solved: bool = False


class InReview(NamedTuple):
    record: Record
    link: str  # The record as a fragment, from which a reload opens it again.
    by_link: bool = False  # It is a friend's duel.
    step: int = 0  # How many moves are on show.
    playing: bool = False
    findings: "Findings | None" = None  # None until the duel has been studied.
    # What to open when the findings come, unless the player has gone elsewhere by then.
    awaited: Literal["lesson", "riddle"] | None = None
    riddle: Riddle | None = None
    revealed: frozenset[int] = frozenset()  # The steps whose lessons have been on show.

    @property
    def duel(self) -> Duel:
        """As it was played, at the step on show."""
        return positions(self.record)[self.step]

    @property
    def lessons(self) -> "tuple[Lesson, ...]":
        return self.findings.lessons if self.findings else ()

    @property
    def lesson(self) -> "Lesson | None":
        """Of the turn that begins at this step. A replay runs past it."""
        here = (each for each in self.lessons if each.turn.start == self.step)
        return None if self.playing else next(here, None)


class Advice(NamedTuple):
    """The lesson that a practice duel began from."""

    duel_id: int
    review: InReview
