"""The duel in hand, saved after every move, and any that were set aside for it."""

from typing import Any

from lantern_clash.engine import Duel, Move, Record, records
from lantern_clash.engine.events import Event
from lantern_clash.moth import VERSIONS
from lantern_clash.page.saves.storage import Newer, Storage

MOST_SET_ASIDE = 10


class Desk:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        saved = storage.read("duel", _parse)
        self.dealt = saved is not None
        # Until the first deal these are placeholders, which are never shown or saved.
        self.record, self.aside, self.post_due = saved or (Record(0, ""), [], False)
        self.duel: Duel = self.record.replay()

    @property
    def in_progress(self) -> bool:
        return self.dealt and not self.duel.winner

    def replace(self, record: Record) -> None:
        self.record, self.duel = record, record.replay()
        self.dealt, self.post_due = True, False
        self._save()

    def switch_to(self, record: Record) -> None:
        """Take up another duel, or one that was set aside, without losing this one."""
        if self.in_progress:
            self.aside.append(self.record)
        self.aside = [other for other in self.aside if other != record][-MOST_SET_ASIDE:]
        self.replace(record)

    def apply(self, move: Move) -> list[Event]:
        self.duel, events = self.duel.apply(move)
        self.record = self.record._replace(moves=(*self.record.moves, move))
        self._save()
        return events

    def mark_practice(self) -> None:
        self.record = self.record._replace(practice=True)
        self._save()

    def mark_post_due(self, due: bool) -> None:
        """A post that was tried and not confirmed brings the player back to this ending."""
        self.post_due = due
        self._save()

    def _save(self) -> None:
        aside = [record.to_dict() for record in self.aside]
        self._storage.write(
            "duel", {"record": self.record.to_dict(), "aside": aside, "post_due": self.post_due}
        )


def saved_record(data: object) -> Record:
    """A record from a save. One that only a later version could have written raises `Newer`."""
    match data:
        case {"format": int(format)} if format > records.FORMAT:
            raise Newer("holds a duel from a newer version of the game.")
    record = Record.from_dict(data)
    if record.moth not in VERSIONS:
        raise Newer(f"holds a duel against {record.moth}, a Moth that this version does not know.")
    return record


def _parse(data: dict[str, Any]) -> tuple[Record, list[Record], bool]:
    match data:
        case {"record": current, "aside": [*aside], "post_due": bool(due)} if (
            len(aside) <= MOST_SET_ASIDE
        ):
            duels = [saved_record(each) for each in (current, *aside)]
            for record in duels:
                record.replay()
            return duels[0], duels[1:], due
    raise ValueError("A saved duel has a record and a list of duels set aside.")
