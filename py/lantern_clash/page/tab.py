"""One browser tab: it reads the saves, takes a step of the flow, and saves what differs."""

from collections.abc import Callable

from lantern_clash.page import flow
from lantern_clash.page.clock import Now
from lantern_clash.page.flow.effects import Effects, RemoveDamagedCopies
from lantern_clash.page.flow.state import Site, State
from lantern_clash.page.saves import store
from lantern_clash.page.saves.storage import KeyValueStore, Storage
from lantern_clash.page.saves.upgrade import upgrade
from lantern_clash.page.session import Session

_LOOK_AT_EVERY_DUEL = "arrive", "tick"


class Tab:
    def __init__(
        self,
        site: Site,
        local_storage: KeyValueStore,
        clock: Callable[[], Now],
        random_seed: Callable[[], int],
    ) -> None:
        self._storage, self._clock, self._random_seed = Storage(local_storage), clock, random_seed
        now = clock()
        self.state = State(site, now, session=upgrade(self._storage, now))

    def do(self, action: str, *arguments: object) -> Effects:
        """Every action starts from the saves, so it builds on what other tabs have done.

        Most touch no unfinished duel but the one in hand, and then no other is read. One that does
        is taken again from the start, with all of them read. The flow is pure, so that is safe.
        """
        self.state = self.state._replace(now=self._clock(), random_seed=self._random_seed())
        if action not in _LOOK_AT_EVERY_DUEL:
            hand_id = self.state.session.hand_id
            ids = set() if hand_id is None else {hand_id}
            self._load(ids)
            after, effects = flow.step(self.state, action, *arguments)
            if _others(after.session, ids) == _others(self.state.session, ids):
                return self._save(after, effects, ids)
        ids = store.duel_ids(self._storage, self.state.session)
        self._load(ids)
        after, effects = flow.step(self.state, action, *arguments)
        return self._save(after, effects, ids | after.session.unfinished.keys())

    def _load(self, ids: set[int]) -> None:
        session = store.load_session(self._storage, self.state.session, ids)
        preferences = store.load_preferences(self._storage, self.state.saved_preferences)
        self._step("saves-read", session, preferences)

    def _save(self, after: State, effects: Effects, ids: set[int]) -> Effects:
        storage, before, self.state = self._storage, self.state, after
        if any(isinstance(effect, RemoveDamagedCopies) for effect in effects):
            store.remove_damaged_copies(storage)
        saved = store.save_session(storage, after.session, ids)
        if after.saved_preferences:
            store.save_preferences(storage, after.saved_preferences)
        if not saved and after.session.book != before.session.book:
            self._step("book-not-saved")
        if troubles := storage.new_troubles():
            self._step("warn", *troubles)
        return effects

    def _step(self, action: str, *arguments: object) -> None:
        self.state, _ = flow.step(self.state, action, *arguments)


def _others(session: Session, ids: set[int]) -> object:
    return session.discard(*ids).unfinished
