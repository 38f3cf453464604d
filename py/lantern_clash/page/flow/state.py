"""Where the player is, and all else that the page is drawn from. It never changes in place."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from lantern_clash.engine import Duel, Move
from lantern_clash.page.clock import Now
from lantern_clash.page.flow.effects import Effects
from lantern_clash.page.flow.post_form import PostForm
from lantern_clash.page.flow.review_state import Advice, InReview
from lantern_clash.page.saves.book import Result
from lantern_clash.page.saves.preferences import TEMPOS, Preferences
from lantern_clash.page.session import Session, Unfinished
from lantern_clash.page.table.choice import Spot


class AtIntro(NamedTuple):
    pass


class AtTable(NamedTuple):
    """Playing the duel in hand."""

    chosen: Spot | None = None
    notice: str = ""  # Seen and spoken, until the next move.
    pointed: Move | None = None  # A hint, or the move that the Moth is about to make.
    bring_back: int | None = None  # The duel that this one has just replaced.
    hurried: bool = False  # For the rest of the Moth's turn.
    following: bool = False  # The last move was made in another tab.


class AtEnding(NamedTuple):
    result_id: int
    as_left: Duel | None = None  # The table, if the duel has just ended on it.
    new_best: bool = False


Screen = AtIntro | AtTable | AtEnding | InReview


class Guard(NamedTuple):
    """End Turn is held for a moment, as a press may still be meant for what was on show before."""

    after_moth: bool
    hurried: bool  # The player was pressing during the Moth's turn.
    presses: int = 0  # Each one begins the moment again.


class Question(NamedTuple):
    title: str
    text: str
    yes: str
    then: Callable[["State"], "State"]
    link: str = ""  # The fragment that asked it, which stays in the address meanwhile.


class Dialog(NamedTuple):
    name: str  # The id of its element.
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


class State(NamedTuple):
    site: Site
    now: Now
    random_seed: int = 0  # Fresh for every action, which keeps dealing pure.

    # What is saved, and shared with other tabs.
    session: Session = Session()
    saved_preferences: Preferences | None = None

    # Where the player is.
    screen: Screen = AtIntro()
    dialogs: tuple[Dialog, ...] = ()  # The last is on top.
    # During a review: the screen and the dialogs that it returns to.
    beneath: tuple[Screen, tuple[Dialog, ...]] = AtIntro(), ()
    banner: tuple[str, ...] = ()
    speech: str = ""  # What the Moth is saying.
    guard: Guard | None = None

    # For this visit only.
    overrides: Mapping[str, Any] = {}  # Preferences from the address or the host.
    seed_option: int | None = None
    newcomer: bool = False  # A first visit, until its first deal.
    advice: Advice | None = None
    paused: bool = False  # By the host.
    sending: Mapping[int, Result] = {}  # Results whose posts are on their way, as they were before.

    effects: Effects = ()  # Gathered during one step, and handed over at its end.

    @property
    def preferences(self) -> Preferences:
        return (self.saved_preferences or Preferences())._replace(**self.overrides)

    @property
    def tempo(self) -> float:
        return TEMPOS[self.preferences.pace]

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def table(self) -> AtTable:
        """For actions that are offered only at the table."""
        assert isinstance(self.screen, AtTable)
        return self.screen

    @property
    def held(self) -> Unfinished:
        """For actions that are offered only at the table."""
        held = self.session.in_hand
        assert held
        return held

    def on(self, screen: Screen) -> "State":
        """The same screen, changed. `navigation.go` leads to another."""
        return self._replace(screen=screen)

    def do(self, *effects: object) -> "State":
        return self._replace(effects=self.effects + effects)

    def warn(self, *sentences: str) -> "State":
        return self._replace(banner=tuple(dict.fromkeys(self.banner + sentences)))

    def prefer(self, **changes: Any) -> "State":
        overrides = {name: value for name, value in self.overrides.items() if name not in changes}
        saved = (self.saved_preferences or Preferences())._replace(**changes)
        return self._replace(saved_preferences=saved, overrides=overrides)
