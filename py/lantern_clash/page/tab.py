"""One browser tab: it reads the saves, takes a step of the flow, and saves what differs."""

from collections.abc import Callable

from lantern_clash.page.flow.effects import Effect, RemoveDamagedCopies
from lantern_clash.page.flow.messages import Arrive, Message, SavesRead, Signal, Warn
from lantern_clash.page.flow.state import Site, State
from lantern_clash.page.flow.update import step
from lantern_clash.page.model.clock import Now
from lantern_clash.page.saves import syncing
from lantern_clash.page.saves.storage import KeyValueStore, Storage
from lantern_clash.page.saves.upgrade import upgrade
from lantern_clash.page.text import troubles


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

    def send(self, message: Message) -> tuple[Effect, ...]:
        """Every message starts from the saves, so it builds on what other tabs have done.

        Most touch no unfinished duel but the one in hand, and then no other is read. One that does
        is taken again from the start, with all of them read. The flow is pure, so that is safe.
        """
        self.state = self.state._replace(now=self._clock(), random_seed=self._random_seed())
        if not isinstance(message, Arrive) and message is not Signal.TICK:
            hand_id = self.state.session.hand_id
            ids = set() if hand_id is None else {hand_id}
            self._load(ids)
            after, effects = step(self.state, message)
            others = self.state.session.discard(*ids).unfinished
            if after.session.discard(*ids).unfinished == others:
                return self._save(after, effects, ids)
        ids = syncing.duel_ids(self._storage, self.state.session)
        self._load(ids)
        after, effects = step(self.state, message)
        return self._save(after, effects, ids | after.session.unfinished.keys())

    def _load(self, ids: set[int]) -> None:
        session = syncing.load_session(self._storage, self.state.session, ids)
        preferences = syncing.load_preferences(self._storage, self.state.saved_preferences)
        self.state, _ = step(self.state, SavesRead(session, preferences))

    def _save(self, after: State, effects: tuple[Effect, ...], ids: set[int]) -> tuple[Effect, ...]:
        storage, before, self.state = self._storage, self.state, after
        if RemoveDamagedCopies() in effects:
            syncing.remove_damaged_copies(storage)
        saved = syncing.save_session(storage, after.session, ids)
        if after.saved_preferences:
            syncing.save_preferences(storage, after.saved_preferences)
        if not saved and after.session.book != before.session.book:
            self.state, _ = step(self.state, Signal.BOOK_NOT_SAVED)
        for trouble in storage.new_troubles():
            self.state, _ = step(self.state, Warn(troubles.SAVES[trouble]))
        return effects
