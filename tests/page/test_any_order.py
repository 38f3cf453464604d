"""Two tabs press anything, on unkind storage. No duel is lost, and none counts twice."""

from datetime import timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.baselines import greedy
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.device import Device
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import TellHostFinished
from lantern_clash.page.flow.messages import (
    BUTTONS,
    WITH_VALUES,
    BrowserBack,
    FilePicked,
    FollowLink,
    Go,
    Jump,
    OpenStop,
    PostAnswered,
    Press,
    Resume,
    Review,
    Signal,
    Tap,
    Turn,
    Two,
    from_markup,
)
from lantern_clash.page.flow.review.thinking import thinking
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.play import Play
from lantern_clash.page.model.session import KEPT_RESTARTS, Session
from lantern_clash.page.saves import formats, syncing
from lantern_clash.page.saves.storage import Storage
from lantern_clash.page.views import review as views
from lantern_clash.page.wire import links
from lantern_clash.page.wire.host import Pause, Restart
from lantern_clash.page.wire.replies import read_reply
from lantern_clash.path.solving import solver
from lantern_clash.review.work import finish
from tests.page.player import GREAT_WIN, LOSS, POSTED, SMALL_WIN, Player, at_once
from tests.page.stops import ONE_OF_EACH_KIND

TABS = st.integers(0, 1)
TURNS = st.tuples(st.sampled_from([2, 100]), st.booleans())
SPOTS = st.builds(
    Spot, st.sampled_from(["hand", "keeper-field", "moth-field", "moth"]), st.integers(0, 3)
)
LINKS = [
    links.to_deal(LOSS),
    links.to_challenge(GREAT_WIN),
    links.to_watch(cut(LOSS, 6)),
    "#deal=1",
]
VALUES = {
    "set-temper": ["drowsy", "dusk"],
    "set-pace": ["calm", "instant"],
    "set-shortcuts": ["on", ""],
    "set-talk": ["on", ""],
    "set-night": ["on", ""],
    "set-open-hands": ["on", ""],
    "first-badge": ["pell", "hoot", "thorn"],
    "second-badge": ["pell", "verdi"],
    "jump": range(-1, 100),
    "copy": ["share-text"],
    "play-missed": ["2027-01-26", "2027-01-28", "0001-01-01"],
    "stop": [*(stop.id for stop in ONE_OF_EACH_KIND), "nowhere"],
    "type-name": ["Pell", ""],
}
"""The others take the id of a duel."""
NOT_IN_THE_MARKUP = {
    "tap": st.builds(Tap, SPOTS),
    "link": st.builds(FollowLink, st.sampled_from(LINKS)),
    "back": st.builds(BrowserBack, st.integers(0, 2)),
    "host": st.sampled_from([Restart(), Pause(True), Pause(False)]),
    "key": st.sampled_from(Press),
    "timer": st.sampled_from(Signal),
}


def play_unheard(player, moves, well):
    """With no word from the other tab."""
    player.press(BrowserBack(0), Pause(False))
    if player.screen != "duel" or player.state.match:
        player.press("begin")
    player.tab.send(Turn.CANCEL)
    for _ in range(moves):
        if navigation.phase(player.state) == "moth":
            player.press(Signal.MOTH_STEP)
        elif player.screen == "duel":
            player.make(greedy(player.view.duel.view()) if well else END)


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.device = Device()
        self.players = [Player(self.device), Player(self.device)]
        self.loaded_from = None
        self.saved = self.load()
        self.finished = set()  # The ids of every duel that has ended.
        self.counted = 0

    def load(self):
        """What a third tab would find. That replays every duel, so only when a save has changed."""
        if self.device.kept != self.loaded_from:
            self.loaded_from, storage = dict(self.device.kept), Storage(self.device)
            ids = syncing.duel_ids(storage, Session())
            self.loaded = syncing.load_session(storage, Session(), ids)
        return self.loaded

    def hear_of_writes(self):
        """The browser tells each tab of the other's writes. They must soon have none to tell of."""
        for _ in range(4):
            kept = dict(self.device.kept)
            for player in self.players:
                player.tab.send(Signal.TICK)
            if self.device.kept == kept:
                break
        assert self.device.kept == kept
        self.saved = self.load()
        assert all(player.state.session[:2] == self.saved[:2] for player in self.players)

    def do(self, tab, message):
        """Take a step, and account for every difference that it makes to the saves."""
        player, before = self.players[tab], self.saved
        message = from_markup(message) if isinstance(message, str) else message
        question = player.state.dialog and player.state.dialog.question
        agreed = question.title if question and message is Go.AGREE else ""
        effects = player.tab.send(message)
        assert self.load()[:2] == player.state.session[:2]
        other = self.players[1 - tab].state
        self.hear_of_writes()
        after = self.saved
        if other.at_table:
            assert after.find(other.held.id) or after.book.result(other.held.id)

        for old in before.waiting:
            new, result = after.find(old.id), after.book.result(old.id)
            if result:
                self.check_finish(old, result, effects)
            elif new:
                self.check_progress(old, new, message)
            else:
                restarts = sum(each.restarted for each in before.waiting)
                was_oldest_restart = old.restarted and restarts >= KEPT_RESTARTS
                is_spare = old.untouched or old.is_decided or was_oldest_restart
                assert is_spare or agreed == "Discard this duel?"
        if agreed == "Erase the book?":
            self.counted = 0
        else:
            kept = {result.id for result in after.book.results}
            assert all(result.id in kept for result in before.book.results[:49])
            assert after.book.best >= before.book.best
            assert before.book.path.merged(after.book.path) == after.book.path
            assert all(after.book.swiftest[it] <= n for it, n in before.book.swiftest.items())
        assert len(after.book.outcomes) == self.counted

    def check_finish(self, old, result, effects):
        assert not old.match
        assert result.record.moves[:-1] == old.record.moves and old.id not in self.finished
        assert TellHostFinished() in effects
        self.finished.add(old.id)
        self.counted += not (old.record.practice if result.won else old.began_as_practice)

    def check_progress(self, old, new, message):
        if new.match != old.match:
            assert message is Two.SWAP_SEATS and new.match == old.match._replace(first=old.record)
            return
        was, now = old.record.moves, new.record.moves
        assert now in (was, was[:-1]) if message is Turn.UNDO else was in (now, now[:-1])
        assert new.record.practice >= old.record.practice
        assert new.play == Play.of(new.record, new.play.right_twins, is_match=bool(new.match))

    @rule(tab=TABS, data=st.data(), times=st.integers(1, 6), only_offered=st.booleans())
    def press_anything(self, tab, data, times, only_offered):
        for _ in range(times):
            buttons = self.players[tab].offered if only_offered else BUTTONS
            name = data.draw(st.sampled_from([*sorted(buttons), *WITH_VALUES, *NOT_IN_THE_MARKUP]))
            if name in WITH_VALUES:
                ids = [each.id for each in (*self.saved.waiting, *self.saved.book.results)]
                value = data.draw(st.sampled_from(VALUES.get(name, [*ids, 0])))
                self.do(tab, from_markup(name, str(value)))
            else:
                self.do(tab, name if name in BUTTONS else data.draw(NOT_IN_THE_MARKUP[name]))
            if self.players[tab].state.dialog and data.draw(st.booleans()):
                self.do(tab, "agree")

    @rule(tab=TABS, steps=st.sampled_from([3, 12, 200]), well=st.booleans())
    def play(self, tab, steps, well):
        """Duels would seldom end by chance."""
        player = self.players[tab]
        self.do(tab, BrowserBack(0))
        self.do(tab, Pause(False))
        if not player.state.at_table:
            self.do(tab, "resume-last" if "resume-last" in player.offered else "begin")
        for _ in range(min(steps, 12) if player.state.match else steps):
            self.do(tab, Signal.LOWER_GUARD)
            if player.state.persons_turn:
                self.do(tab, "cancel")
                for message in player.clicks_for(greedy(player.view.duel.view()) if well else END):
                    self.do(tab, message)
            elif player.state.bots_turn:
                self.do(tab, Signal.MOTH_STEP)
            elif onward := player.offered & {"lift", "swap-seats"}:
                self.do(tab, *onward)
            else:
                break

    @rule(tab=TABS)
    def begin_a_match(self, tab):
        self.do(tab, "two")
        self.do(tab, "begin-match")
        self.play(tab, 6, well=True)

    @rule(tab=TABS, first=st.sampled_from([None, SMALL_WIN]), open_hands=st.booleans())
    def end_a_duel_of_a_match(self, tab, first, open_hands):
        """From a save near its end, as a whole match takes long to check step by step."""
        id = self.saved.unused_id(self.players[tab].state.now.time)
        record = cut(SMALL_WIN, len(SMALL_WIN.moves) - 1)
        self.device.kept |= saves.unfinished(record, id, Match(("pell", "alba"), open_hands, first))
        self.hear_of_writes()
        self.do(tab, Resume(id))
        self.play(tab, 3, well=True)

    @rule(tab=TABS, full=st.booleans(), turns=st.lists(TURNS, min_size=2, max_size=2))
    def both_play_while_storage_is_full_or_at_the_same_instant(self, tab, full, turns):
        first, second = self.players[tab], self.players[1 - tab]
        if full:
            self.device.full = True
            play_unheard(first, *turns[0])
            self.device.full = False
            play_unheard(second, *turns[1])
        else:
            at_once(
                self.device,
                lambda: play_unheard(first, *turns[0]),
                lambda: play_unheard(second, *turns[1]),
            )
        held = [each.state.session for each in (first, second)]
        self.hear_of_writes()
        book, counted = self.saved.book, set()
        for session in held:
            assert book.best >= session.book.best
            if result := session.book.result(session.hand_id):
                assert book.result(result.id)
                counted |= {result.id} if result.time in session.book.outcomes else set()
                self.finished.add(result.id)
            elif not book.result(session.hand_id):
                moves = self.saved.find(session.hand_id).record.moves
                assert moves == session.in_hand.record.moves or held[0].hand_id == held[1].hand_id
        self.counted += len(counted)
        assert len(book.outcomes) == self.counted

    @rule(tab=TABS, times=st.integers(1, KEPT_RESTARTS + 2))
    def restart_again_and_again(self, tab, times):
        for _ in range(times):
            self.do(tab, Signal.LOWER_GUARD)
            self.do(tab, "end-turn")
            self.do(tab, "restart")

    @rule(tab=TABS, stop=st.sampled_from(ONE_OF_EACH_KIND), steps=st.sampled_from([1, 4, 20]))
    def walk_the_path(self, tab, stop, steps):
        player = self.players[tab]
        self.do(tab, Pause(False))
        self.do(tab, OpenStop(stop.id))
        for _ in range(steps):
            if player.state.bots_turn:
                self.do(tab, Signal.MOTH_STEP)
            elif play := player.state.play:
                self.do(tab, Signal.LOWER_GUARD)
                for message in player.clicks_for(solver(stop).move(play.duel) or END):
                    self.do(tab, message)

    @rule(tab=TABS)
    def take_a_hint(self, tab):
        if "hint" in self.players[tab].offered:
            self.do(tab, "hint")
            self.do(tab, "agree")

    @rule(tab=TABS)
    def let_the_review_think(self, tab):
        if ended := self.players[tab].state.ended:
            self.do(tab, Review(ended.id))
        if (review := self.players[tab].state.review) and (wanted := thinking(review)):
            self.do(tab, finish(wanted.work()))

    @rule(tab=TABS)
    def reload(self, tab):
        player = self.players[tab]
        self.do(tab, Signal.TICK)
        if player.state.riddle:
            self.do(tab, Jump(player.state.screen.step))  # An answer is not kept.
        if (at := player.state.at_stop) and at.watching:  # Nor is an answer that is being watched.
            self.do(tab, OpenStop(at.stop.id))
        screen, view, before = player.screen, player.view, player.state
        player.reload()
        self.hear_of_writes()
        if before.match and not (before.match.open_hands or before.match_ending):
            assert player.screen == "curtain" and player.state.held.play == before.held.play
            return
        assert player.screen == screen and (view and view.duel) == (
            player.view and player.view.duel
        )

    @rule(tab=TABS, worked=st.booleans())
    def hear_from_the_leaderboard(self, tab, worked):
        for id in self.players[tab].state.sending:
            self.do(tab, PostAnswered(id, read_reply(*POSTED if worked else (503, None))))

    @rule(tab=TABS)
    def import_its_own_export(self, tab):
        self.do(tab, "privacy")
        self.do(tab, FilePicked(formats.export(self.saved.book).encode()))

    @rule(hours=st.sampled_from([1, 30]))
    def wait(self, hours):
        self.device.clock += timedelta(hours=hours)

    @invariant()
    def every_tab_can_be_drawn_and_has_a_way_home(self):
        for player in self.players:
            timers(player.state)
            if review := player.state.review:
                views.card(review)
            assert (player.view is None) == (player.screen in ("intro", "map", "curtain"))
            assert ("home" in player.offered) == (player.screen != "intro")

    @invariant()
    def a_match_shows_only_the_hand_whose_turn_it_is(self):
        for player in self.players:
            if (match := player.state.match) and (view := player.view):
                assert view.play.near == player.state.held.play.duel.turn
                assert match.open_hands or not view.far_hand

    @invariant()
    def nothing_is_in_two_places(self):
        keys = {key for key in self.device.kept if ":unfinished:" in key}
        assert len(keys) == len(self.saved.unfinished)
        assert self.finished.isdisjoint(self.saved.unfinished)


TwoTabs.TestCase.settings = settings(settings.default, max_examples=30, stateful_step_count=25)
TestTwoTabs = TwoTabs.TestCase
