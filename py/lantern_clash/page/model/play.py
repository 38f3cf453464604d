"""Play in progress, from any position: a duel, a riddle, a stop, or a table to look at."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from lantern_clash.engine import Duel, IllegalMove, Move, Record, refusals
from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import FACE_DOWN
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import RIVAL, Seat

if TYPE_CHECKING:  # The first card does not wait for the Path to load.
    from lantern_clash.path.stops import Stop


class Bot(NamedTuple):
    temper: str  # With its version, such as "dusk/1".
    seed: int


Player = Literal["person", "nobody", "solver", "recap"] | Bot
"""The solver makes the best moves at a stop. A recap makes a person's last turn again."""


class Play(NamedTuple):
    """The seats are the engine's. Who plays each is a separate matter."""

    start: Duel
    duel: Duel  # Where the moves lead, with the hand in the order shown.
    keeper: Player = "nobody"
    moth: Player = "nobody"
    moves: tuple[Move, ...] = ()
    right_twins: tuple[int, ...] = ()  # The indexes of the moves that played the right-hand twin.
    stop: "Stop | None" = None  # Its goal may end the play before the duel ends.

    @classmethod
    def at(cls, duel: Duel, keeper: Player = "nobody", moth: Player = "nobody") -> "Play":
        return cls(duel, duel, keeper, moth)

    @classmethod
    def of(
        cls, record: Record, right_twins: Iterable[int] = (), *, is_match: bool = False
    ) -> "Play":
        """A duel against the Moth, or between two people, as far as its record goes."""
        moth: Player = "person" if is_match else Bot(record.moth, record.seed)
        dealt = cls.at(Duel.deal(record.seed), "person", moth)
        return dealt.replayed(record.moves, right_twins)

    @property
    def near(self) -> Seat:
        """Whose hand is on show. Of two people, it is the one whose turn it is."""
        if self.moth != "person":
            return "keeper"
        return self.duel.turn if self.keeper == "person" else "moth"

    @property
    def over(self) -> bool:
        """Against nobody, it is over when the turn is."""
        if self.stop and self.stop.passed(self.duel) is not None:
            return True
        return bool(self.duel.winner) or (self._is_unopposed and END in self.moves)

    @property
    def live(self) -> bool:
        return self.mover != "nobody"

    @property
    def mover(self) -> Player:
        return "nobody" if self.over else self._player(self.duel.turn)

    @property
    def is_automatic(self) -> bool:
        """Whether the next move is the machine's."""
        return self.mover not in ("person", "nobody")

    @property
    def can_undo(self) -> bool:
        """No move within a turn shows a hidden card, so taking one back is fair."""
        return self.mover == "person" and self.moves[-1:] not in ((), (END,))

    def move(self, move: Move, *, right_twin: bool = False) -> tuple["Play", list[ev.Event]]:
        twins = (*self.right_twins, len(self.moves)) if right_twin else self.right_twins
        stays = move == END and self._is_unopposed  # So that the table goes on showing the turn.
        duel, events = (self.duel, []) if stays else apply_as_seen(self.duel, move, self.near)
        if right_twin and move.card:
            duel = _without_right_twin(self.duel, duel, move.card)
        return self._replace(duel=duel, moves=(*self.moves, move), right_twins=twins), events

    def undo(self) -> "Play":
        return self.replayed(self.moves[:-1], self.right_twins)

    def recap(self) -> "Play | None":
        """Of two people: back where the last turn began, if the near side has not moved since."""
        if self.moves[-1:] != (END,):
            return None
        began = max((n for n, move in enumerate(self.moves[:-1], 1) if move == END), default=0)
        play = self.replayed(self.moves[:began], self.right_twins)
        return (
            play._replace(moth="recap") if self.near == "keeper" else play._replace(keeper="recap")
        )

    def replayed(self, moves: Iterable[Move], right_twins: Iterable[int] = ()) -> "Play":
        play, twins = self._replace(duel=self.start, moves=(), right_twins=()), set(right_twins)
        for index, move in enumerate(moves):
            if play.over:
                raise IllegalMove(refusals.DUEL_IS_OVER())
            play, _ = play.move(move, right_twin=index in twins)
        return play

    def positions(self) -> Iterator[Duel]:
        """As a record gives them: at the start, and after each move."""
        yield (duel := self.start)
        for move in self.moves:
            duel, _ = duel.apply(move)
            yield duel

    @property
    def _is_unopposed(self) -> bool:
        return self._player(RIVAL[self.duel.turn]) == "nobody"

    def _player(self, seat: Seat) -> Player:
        return self.keeper if seat == "keeper" else self.moth


@lru_cache(maxsize=2)
def positions(record: Record) -> tuple[Duel, ...]:
    """Kept, as a finished duel is drawn again after every message."""
    return tuple(record.positions())


def apply_as_seen(duel: Duel, move: Move, near: Seat) -> tuple[Duel, list[ev.Event]]:
    """With the events as the near side sees them. The engine tells its own to the Keeper."""
    after, events = duel.apply(move)
    match events:
        case [began, ev.Drew(seat, _, kept)] if near == "moth":
            events = [began, ev.Drew(seat, duel.moth.deck[0] if seat == near else FACE_DOWN, kept)]
    return after, events


def _without_right_twin(before: Duel, after: Duel, card: str) -> Duel:
    """A move names a card, so of two twins the engine takes the left one, whichever was clicked."""
    hand = list(reversed(before.side(before.turn).hand))
    hand.remove(card)
    side = after.side(before.turn)._replace(hand=tuple(reversed(hand)))
    return after._replace(keeper=side) if before.turn == "keeper" else after._replace(moth=side)
