"""What the rules ask of a store. `sql/` and `blobs/` each provide it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from lantern_clash.leaderboard.boards import Board
from lantern_clash.leaderboard.entries import Change, Entry, Standing
from lantern_clash.terminal import Refusal

T = TypeVar("T")


class StoreTrouble(Refusal):
    """The store cannot be used. The message is for the owner, not for players."""


class Scores(Protocol):
    """A store's contents at one moment. A `name` also stands for all that look like it."""

    def entry(self, entry_id: int) -> Entry | None: ...

    def entry_with(self, fingerprint: str) -> Entry | None:
        """The first that was posted."""

    def entries_of(self, name_key: str, seed: int) -> list[Entry]: ...

    def entries_after(self, entry_id: int, count: int) -> list[Entry]:
        """In the order that they were posted."""

    def newest_entries(self, count: int, name: str | None = None, skip: int = 0) -> list[Entry]: ...

    def count_entries(self, name: str) -> int: ...

    def is_blocked(self, name: str) -> bool: ...

    def blocked_names(self) -> list[str]: ...

    def was_removed(self, fingerprint: str) -> bool: ...

    def removed_fingerprints(self) -> list[str]: ...

    def standings_of(self, name_key: str, boards: list[Board]) -> list[Standing]: ...

    def standings(self, board: Board, skip: int, count: int) -> list[Standing]: ...

    def rank(self, standing: Standing) -> int: ...


class Store(Protocol):
    async def read(self, look: Callable[[Scores], T]) -> T: ...

    async def write(
        self, decide: Callable[[Scores], Change | None], look: Callable[[Scores], T]
    ) -> tuple[bool, T]:
        """Whether `decide` gave a change, and what `look` sees once that is kept for good."""

    async def records(self, entries: list[Entry]) -> dict[int, str]:
        """Each entry's record by its id, but for any that has just been removed."""
