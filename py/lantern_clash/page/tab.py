"""One browser tab: it reads the saves, takes a step of the flow, and saves what changed."""

from collections.abc import Callable

from lantern_clash.page import flow
from lantern_clash.page.clock import Now
from lantern_clash.page.flow.effects import Effects, RemoveDamagedCopies
from lantern_clash.page.flow.state import Site, State
from lantern_clash.page.saves import store
from lantern_clash.page.saves.storage import KeyValueStore, Storage
from lantern_clash.page.saves.upgrade import upgrade


class Tab:
    def __init__(
        self,
        site: Site,
        local_storage: KeyValueStore,
        clock: Callable[[], Now],
        random_seed: Callable[[], int],
    ) -> None:
        self._storage, self._clock, self._random_seed = Storage(local_storage), clock, random_seed
        self.state = State(site, clock())
        upgrade(self._storage, self.state.now)

    def do(self, action: str, *arguments: object) -> Effects:
        """Every action starts from the saves, so it builds on what other tabs have done."""
        storage = self._storage
        self.state = self.state._replace(now=self._clock(), random_seed=self._random_seed())
        self._step("saves-read", store.load_session(storage), store.load_preferences(storage))
        before = self.state
        effects = self._step(action, *arguments)
        self._save(before, effects)
        if troubles := storage.new_troubles():
            self._step("warn", *troubles)
        return effects

    def _step(self, action: str, *arguments: object) -> Effects:
        self.state, effects = flow.step(self.state, action, *arguments)
        return effects

    def _save(self, before: State, effects: Effects) -> None:
        storage, after = self._storage, self.state
        if any(isinstance(effect, RemoveDamagedCopies) for effect in effects):
            store.remove_damaged_copies(storage)
        store.save_session(storage, before.session, after.session)
        if after.saved_preferences and after.saved_preferences != before.saved_preferences:
            store.save_preferences(storage, after.saved_preferences)
        if after.session.book != before.session.book and not store.book_is_saved(storage):
            self._step("book-not-saved")
