"""Somebody at one tab of a device, with no browser."""

import json

from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.device import SITE, Device
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.messages import (
    Arrive,
    FollowLink,
    Press,
    Signal,
    Tap,
    Turn,
    from_markup,
)
from lantern_clash.page.flow.offers import is_offered, offered_buttons
from lantern_clash.page.flow.visit import arrival
from lantern_clash.page.model.book import Score
from lantern_clash.page.model.choice import source_of, target_of
from lantern_clash.page.views.table import table_view
from lantern_clash.page.wire import links
from lantern_clash.path.solving import solver

QUERY = "?temper=dusk&pace=instant"
WINS = sorted(
    (record for record in map(play, range(12)) if record.replay().winner == "keeper"),
    key=lambda record: record.replay().sparks,
)
SMALL_WIN, GREAT_WIN, LOSS = WINS[0], WINS[-1], play(20, keeper=lambda view: END)
POSTED = 201, {"rank": 3, "top": []}


def score_of(record):
    duel = record.replay()
    return Score(duel.sparks, duel.winner == "keeper", duel.round)


def at_once(device, first, second):
    """Neither sees what the other writes, and the second's writes land last."""
    before = dict(device.kept)
    first()
    after_first, device.kept = device.kept, dict(before)
    second()
    untouched = (key for key in {*before, *after_first} if device.kept.get(key) == before.get(key))
    merged = device.kept | {key: after_first.get(key) for key in untouched}
    device.kept = {key: text for key, text in merged.items() if text is not None}


class Player:
    def __init__(self, device=None, query=QUERY, site=SITE, **details):
        self.device, self._query, self._site = device or Device(), query, site
        self.tab = self.device.open(Arrive(query, **details), site)

    @property
    def state(self):
        return self.tab.state

    @property
    def book(self):
        return self.state.session.book

    @property
    def record(self):
        """Of the duel on show."""
        return self.view.record

    @property
    def view(self):
        return table_view(self.state)

    @property
    def screen(self):
        return navigation.screen_name(self.state)

    @property
    def offered(self):
        return offered_buttons(self.state)

    def press(self, *messages):
        """A string is a button's `data-act`. Each must be offered."""
        for message in messages:
            message = from_markup(message) if isinstance(message, str) else message
            if message in (Turn.END, Press.ENTER):
                self.wait()
            assert is_offered(self.state, message), f"{message} is not offered"
            self.effects = self.tab.send(message)
        return self

    def wait(self):
        """For as long as End Turn is held."""
        if self.state.guard:
            self.tab.send(Signal.LOWER_GUARD)
        return self

    def reload(self):
        bookmark = json.loads(json.dumps(arrival.bookmark(self.state)))
        again = Arrive(self._query, arrival.fragment(self.state), bookmark)
        self.tab = self.device.open(again, self._site)
        return self

    def clicks_for(self, move):
        duel = self.view.duel
        spots = source_of(duel, move, duel.turn), target_of(duel.turn, move)
        return [Tap(spot) for spot in spots if spot] or [Turn.END]

    def make(self, move):
        """Click a move, and let the Moth answer."""
        self.press(*self.clicks_for(move))
        return self.watch()

    def watch(self):
        """Until the machine has made its moves."""
        while self.state.bots_turn:
            self.press(Signal.MOTH_STEP)
        return self

    def lift(self):
        """The curtain, if it is down."""
        return self.wait().press("lift").watch() if self.state.curtained else self

    def play_on(self, record, until=None):
        """Follow a record from where the duel is, to its end or for so many moves."""
        until = len(record.moves) if until is None else until
        while self.screen == "duel" and (made := len(self.record.moves)) < until:
            self.make(record.moves[made])
        return self

    def play(self, record, until=None):
        return self.press(FollowLink(links.to_deal(record)), "agree").play_on(record, until)

    def follow_the_answer(self, moves=1000):
        """At a stop, to its end or for so many of the Keeper's moves."""
        for _ in range(moves):
            if play := self.state.play:
                self.make(solver(play.stop).move(play.duel) or END)
        return self

    def give_up(self):
        while self.state.play:
            self.make(END)
        return self
