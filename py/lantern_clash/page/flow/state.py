"""Where the player is, and all else that the page is drawn from. It never changes in place."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple, Unpack

from lantern_clash.engine import Duel, Move
from lantern_clash.engine import events as ev
from lantern_clash.page.flow.effects import Effect
from lantern_clash.page.flow.review.state import Advice, InReview, Riddle
from lantern_clash.page.model.book import Result
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.clock import Now
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.play import Play
from lantern_clash.page.model.preferences import TEMPOS, Changes, Preferences
from lantern_clash.page.model.progress import Attempt, Progress
from lantern_clash.page.model.session import Session, Unfinished
from lantern_clash.page.model.variant import Variant
from lantern_clash.page.wire import replies

if TYPE_CHECKING:  # The first card does not wait for the Path to load.
    from lantern_clash.path.stops import Stop

_FASTEST_ANSWER_TEMPO = 0.6


class AtIntro(Variant):
    pass


class AtTable(Variant):
    """Playing the duel in hand or, in a match, looking at how it ended."""

    lifted: object = None  # The turn of a match for which the curtain has been lifted.
    recap: Play | None = None  # The other player's last turn, while it is shown.


class AtEnding(Variant):
    result_id: int
    as_left: Duel | None = None  # The table, if the duel has just ended on it.
    new_best: bool = False
    new_swiftest: bool = False


class AtMap(Variant):
    near: str = ""  # The id of the stop that was just left.


class AtStop(Variant):
    stop: "Stop"
    play: Play
    kept: Attempt | None  # The book's, when this table was last in step with it.
    hinted: bool = False  # Its written hint has been read.
    gilded: bool = False  # Passing it has just finished its glade.

    @property
    def watching(self) -> bool:
        return self.play.keeper == "solver"

    @property
    def passed(self) -> bool:
        return not self.watching and bool(self.stop.passed(self.play.duel))

    @property
    def missed(self) -> bool:
        return self.play.over and not self.watching and not self.passed

    def with_play(self, play: Play, progress: Progress, *, gilded: bool = False) -> "AtStop":
        return AtStop(self.stop, play, progress.attempts.get(self.stop.id), self.hinted, gilded)


Screen = AtIntro | AtTable | AtEnding | InReview | AtMap | AtStop


class Table(NamedTuple):
    """What lies on the table until the next move, in a duel, a riddle or a stop."""

    chosen: Spot | None = None
    notice: str = ""
    pointed: Move | None = None  # A hint, or the move that the Moth is about to make.
    bring_back: int | None = None  # The duel that this one has just replaced.
    left_stop: str = ""  # Or the id of the stop.
    stuck: bool = False  # A hint has found that the stop can no longer be passed.
    hurried: bool = False  # For the rest of the Moth's turn.
    following: bool = False  # The last move was made in another tab.


class LastMove(NamedTuple):
    """The screen shows each new one happening."""

    events: "list[ev.Event]"
    source: Spot | None


class Guard(NamedTuple):
    """End Turn is held for a moment, as a press may still be meant for what was on show before."""

    after_moth: bool
    is_long: bool  # The player was hurrying the Moth, or the press before was the other player's.
    presses: int = 0  # Each one begins the moment again.


class Question(NamedTuple):
    title: str
    text: str
    yes: str
    then: Callable[["State"], "State"]
    link: str = ""  # The fragment that asked it, which stays in the address meanwhile.
    has_picture: bool = False


class PostForm(NamedTuple):
    name: str
    ranking: "replies.Ranking | None" = None  # Once it is posted.


DialogName = Literal[
    "book", "daily", "decks", "menu", "more", "notes", "posting", "privacy", "question", "rules",
    "share", "story", "two", "unfinished",
]  # fmt: skip


class Dialog(NamedTuple):
    name: DialogName  # The id of its element.
    result_id: int | None = None  # The finished duel that it is about.
    status: str = ""
    question: Question | None = None
    form: PostForm | None = None


class Site(NamedTuple):
    """What the build and the browser have settled for this visit."""

    address: str = ""  # Of the game, with no query and no fragment.
    framed: bool = False
    can_post: bool = False
    names: str = "any"  # Which the leaderboard takes: "any", "made-up" or "approved".
    has_share_sheet: bool = False
    arcade_page: str = ""
    card_game: str = ""
    board_page: str = ""


class State(NamedTuple):
    site: Site
    now: Now
    random_seed: int = 0  # Fresh for every message, which keeps dealing pure.

    # What is saved, and shared with other tabs.
    session: Session = Session()
    saved_preferences: Preferences | None = None

    # Where the player is.
    screen: Screen = AtIntro()
    dialogs: tuple[Dialog, ...] = ()  # The last is on top.
    # During a review: the screen and the dialogs that it returns to.
    beneath: tuple[Screen, tuple[Dialog, ...]] = AtIntro(), ()
    table: Table = Table()
    last_move: LastMove | None = None
    warnings: tuple[Callable[[], str], ...] = ()  # Not yet words, as the language may change.
    speech: str = ""  # What the Moth is saying.
    guard: Guard | None = None

    # For this visit only.
    overrides: Changes = Changes()  # Preferences from the address or the host.
    seed_option: int | None = None
    newcomer: bool = False  # A first visit, until its first deal.
    advice: Advice | None = None
    paused: bool = False  # By the host.
    sending: Mapping[int, Result] = {}  # Results whose posts are on their way, as they were before.

    effects: tuple[Effect, ...] = ()  # Gathered during one step, and handed over at its end.

    @property
    def preferences(self) -> Preferences:
        saved = self.saved_preferences or Preferences()
        return saved._replace(**self.overrides) if self.overrides else saved

    @property
    def tempo(self) -> float:
        """An answer is there to be watched, so it is never instant."""
        tempo = TEMPOS[self.preferences.pace]
        return (
            max(tempo, _FASTEST_ANSWER_TEMPO) if self.at_stop and self.at_stop.watching else tempo
        )

    @property
    def banner(self) -> tuple[str, ...]:
        return tuple(each() for each in self.warnings)

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def at_table(self) -> bool:
        return isinstance(self.screen, AtTable)

    @property
    def has_table(self) -> bool:
        return not isinstance(self.screen, AtIntro | AtMap) and not self.curtained

    @property
    def match(self) -> Match | None:
        """The one on the table."""
        return held.match if self.at_table and (held := self.session.in_hand) else None

    @property
    def curtained(self) -> bool:
        """It follows from whose turn it is, so no way of coming to the table can get round it."""
        if not (isinstance(self.screen, AtTable) and self.match) or self.match.open_hands:
            return False
        return self.screen.lifted != self.held.turn_id and not self.held.play.over

    @property
    def match_ending(self) -> Match | None:
        """The match on the table, if its first or second duel is over."""
        return self.match if self.match and self.held.play.over else None

    @property
    def at_stop(self) -> AtStop | None:
        return self.screen if isinstance(self.screen, AtStop) else None

    @property
    def progress(self) -> Progress:
        return self.session.book.path

    @property
    def held(self) -> Unfinished:
        """Only at the table."""
        held = self.session.in_hand
        assert held
        return held

    @property
    def ended(self) -> Result | None:
        """The duel whose ending is on show."""
        screen = self.screen
        return self.session.book.result(screen.result_id) if isinstance(screen, AtEnding) else None

    @property
    def review(self) -> InReview | None:
        return self.screen if isinstance(self.screen, InReview) else None

    @property
    def riddle(self) -> Riddle | None:
        return self.screen.riddle if isinstance(self.screen, InReview) else None

    @property
    def play(self) -> Play | None:
        """What is being played on the table: the duel in hand, a riddle or a stop."""
        playing = self.session.in_hand if self.at_table else self.riddle or self.at_stop
        if not playing or not playing.play.live or self.curtained:
            return None
        return (isinstance(self.screen, AtTable) and self.screen.recap) or playing.play

    @property
    def duel_or_stop(self) -> Play | None:
        """What is being played, unless it is a review's riddle."""
        return None if self.review else self.play

    @property
    def persons_turn(self) -> bool:
        return (play := self.play) is not None and play.mover == "person"

    @property
    def bots_turn(self) -> bool:
        return (play := self.play) is not None and play.is_automatic

    def is_open(self, dialog: DialogName) -> bool:
        return any(each.name == dialog for each in self.dialogs)

    def result(self, id: int | None) -> Result | None:
        """A duel in the book or, with no id, the one whose ending is on show."""
        return self.ended if id is None else self.session.book.result(id)

    def with_progress(self, progress: Progress) -> "State":
        book = self.session.book._replace(path=progress)
        return self._replace(session=self.session._replace(book=book))

    def with_screen(self, screen: Screen) -> "State":
        """The same screen, changed. `navigation.go` leads to another."""
        return self._replace(screen=screen)

    def with_table(self, table: Table) -> "State":
        return self._replace(table=table)

    def do(self, *effects: Effect) -> "State":
        return self._replace(effects=self.effects + effects)

    def warn(self, *warnings: Callable[[], str]) -> "State":
        new = (each for each in warnings if each() not in self.banner)
        return self._replace(warnings=(*self.warnings, *new))

    def prefer(self, **changes: Unpack[Changes]) -> "State":
        overrides = self.overrides.copy()
        for name in changes:
            overrides.pop(name, None)  # type: ignore[misc]
        saved = (self.saved_preferences or Preferences())._replace(**changes)
        return self._replace(saved_preferences=saved, overrides=overrides)
