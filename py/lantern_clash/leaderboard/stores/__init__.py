"""What the rules ask of a store. `sql/` and `blobs/` each provide it."""

from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol, TypeVar

from lantern_clash.leaderboard.boards import Board
from lantern_clash.leaderboard.entries import Change, Entry, Ruling, Standing, Topic
from lantern_clash.terminal import CommandError

T = TypeVar("T")


class StoreTrouble(CommandError):
    """The store cannot be used. The message is for the owner, not for players."""


class Poster(NamedTuple):
    name_key: str
    name: str
    held: bool


class Scores(Protocol):
    """A store's contents at one moment."""

    def entry(self, entry_id: int) -> Entry | None: ...

    def entry_with(self, fingerprint: str) -> Entry | None: ...

    def entries_of(self, name_key: str, seed: int) -> list[Entry]: ...

    def entries_after(self, entry_id: int, count: int) -> list[Entry]:
        """In the order of their ids."""

    def entries_like(self, name: str) -> list[Entry]:
        """Of every name that looks like this one, in the order of their ids."""

    def newest_entries(
        self, count: int, skip: int = 0, like: str = "", find: str = "", also: Collection[str] = ()
    ) -> list[Entry]:
        """If asked, only of names that look `like` one, or in which one can `find` a part.

        The name keys in `also` count as found.
        """

    def count_entries(self, up_to_id: int | None = None) -> int: ...

    def posters(self) -> list[Poster]:
        """Each once, in the order that they first came."""

    def rulings(self, topic: Topic, keys: Collection[str] | None = None) -> dict[str, Ruling]:
        """By key: the latest on each of these keys, or on all. Others may come with them."""

    def was_removed(self, fingerprint: str) -> bool: ...

    def removed_fingerprints(self) -> list[str]: ...

    def standings_of(self, name_key: str, boards: list[Board]) -> list[Standing]: ...

    def standings(self, board: Board, skip: int, count: int) -> list[Standing]: ...

    def rank(self, standing: Standing) -> int: ...


class Store(Protocol):
    capacity: int | None  # How many entries it serves well, if there is a limit.

    async def read(self, look: Callable[[Scores], T]) -> T: ...

    async def write(
        self, decide: Callable[[Scores], list[Change]], look: Callable[[Scores], T]
    ) -> tuple[bool, T]:
        """Whether `decide` gave any change, and what `look` sees once all are kept for good."""

    async def repair(self) -> None:
        """Finish whatever a write that failed has left undone."""

    async def records(self, entries: list[Entry]) -> dict[int, str]:
        """Each entry's record by its id, but for any that has just been removed."""
