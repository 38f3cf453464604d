"""A match between two people: two duels, with the seats swapped, as moving first is worth a lot."""

from typing import NamedTuple

from lantern_clash.engine import Duel, Record
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import Seat
from lantern_clash.page.model.play import positions

BADGES = tuple(card.id for card in CARDS.values() if not card.is_trick)


class Standing(NamedTuple):
    """Of one player. The greater takes the match."""

    wins: int
    sparks: int


class Match(NamedTuple):
    """A player is known by a badge. The duel that is being played is kept beside this."""

    badges: tuple[str, ...]  # The first is the Keeper in the first duel.
    open_hands: bool = False
    first: Record | None = None  # The first duel, once the second has been dealt.

    @property
    def number(self) -> int:
        """Of the duel that is being played."""
        return 2 if self.first else 1

    def badge(self, seat: Seat) -> str:
        keeper, moth = self.badges[::-1] if self.first else self.badges
        return keeper if seat == "keeper" else moth

    def standings(self, duel: Duel) -> dict[str, Standing]:
        """By badge, once this duel is over."""
        earlier = [positions(self.first)[-1]] if self.first else []
        seats: list[tuple[Seat, Seat]] = [("keeper", "moth"), ("moth", "keeper")]
        standings = {}
        for badge, own_seats in zip(self.badges, seats, strict=True):
            played = list(zip([*earlier, duel], own_seats, strict=False))
            wins = sum(each.winner == seat for each, seat in played)
            standings[badge] = Standing(wins, sum(each.sparks_of(seat) for each, seat in played))
        return standings

    def leaders(self, duel: Duel) -> list[str]:
        """Both, if it is shared."""
        standings = self.standings(duel)
        return [badge for badge, each in standings.items() if each == max(standings.values())]
