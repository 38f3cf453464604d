"""Two players at one table."""

import json
from itertools import count

import pytest

from lantern_clash import Duel, Record
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.baselines import greedy
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.device import Device
from lantern_clash.page.flow.effects import TellHostStarted
from lantern_clash.page.flow.messages import (
    BrowserBack,
    PickBadge,
    Prefer,
    Press,
    Signal,
    Tap,
    Turn,
    Two,
)
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.gestures.keys import Key, meaning
from lantern_clash.page.model.book import Book
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.settling import turns_left
from lantern_clash.page.text import matches, narration, verdict
from lantern_clash.page.text.table import read_out
from lantern_clash.page.views.appearance import appearances
from lantern_clash.page.wire.host import Restart
from tests.duels import LOSS, SETTLED, WIN
from tests.page.player import Player
from tests.samples import SAMPLES
from tests.tables import side, table

MATCH = Match(("pell", "alba"))


def begin(device=None, *, open_hands=False):
    return Player(device).press("two", Prefer({"open_hands": open_hands}), "begin-match")


def seated_at(record, match=MATCH):
    device = Device()
    device.kept = saves.unfinished(record, match=match)
    return Player(device, bookmark={"duel": 1})


def play_out(pair, turns=100):
    while pair.screen != "ending" and turns:
        pair.make(move := greedy(pair.lift().view.duel.view()))
        turns -= move == END
    return pair


def test_a_match_is_two_fresh_deals_with_the_seats_swapped_and_leaves_the_book_alone():
    pair = begin()
    first = pair.state.held.deal.seed
    assert pair.lift().view.notes == ("Old Hoot", "Verdi")
    assert play_out(pair).reload().offered & {"swap-seats", "new-match"} == {"swap-seats"}
    assert pair.press("swap-seats").lift().view.notes == ("Verdi", "Old Hoot")
    assert pair.state.held.deal.seed != first
    assert play_out(pair).reload().offered & {"swap-seats", "new-match"} == {"new-match"}
    assert (pair.book, pair.effects, pair.state.speech) == (Book(), (), "")
    assert pair.press("new-match").state.match == Match(("hoot", "verdi"))
    assert (
        pair.offered.isdisjoint({"unfinished", "resume-last"}) and not pair.state.preferences.taught
    )


def test_a_tab_that_slept_through_the_end_does_not_bring_the_match_back():
    pair = play_out(begin(), turns=3)
    asleep = Player(pair.device)
    play_out(play_out(pair).press("swap-seats")).press("home")
    assert asleep.press(Signal.TICK).screen == "ending"
    assert Player(pair.device).screen == "intro"


def test_a_hosts_restart_still_starts_a_duel_against_the_moth():
    pair = play_out(begin(), turns=3).press(Restart())
    assert pair.state.match is None and TellHostStarted("dusk") in pair.effects
    assert pair.press("bring-back").screen == "curtain"


@pytest.mark.parametrize(
    ("first", "second", "heading", "note"),
    [
        (WIN, LOSS, "Pell wins the match!", "Two duels to none."),
        (LOSS, WIN, "Alba wins the match!", "Two duels to none."),
        (WIN, SETTLED, "Pell wins the match!", "One duel each, so the Sparks decide."),
        (SETTLED, WIN, "Alba wins the match!", "One duel each, so the Sparks decide."),
        (WIN, WIN, "The match is shared!", "One duel each, and the same Sparks."),
    ],
)
def test_wins_decide_and_then_sparks(first, second, heading, note):
    match, duel = MATCH._replace(first=first), second.replay()
    assert (matches.heading(match, duel), matches.note(match, duel)) == (heading, note)


def test_sparks_are_counted_alike_for_both_seats():
    duel = WIN.replay()
    mirrored = duel._replace(keeper=duel.moth, moth=duel.keeper, winner="moth")
    assert mirrored.sparks_of("moth") == duel.sparks == 92
    assert mirrored.sparks == duel.sparks_of("moth") == 10 * duel.keeper.felled


def test_two_players_cannot_have_one_badge():
    pair = Player().press("two", PickBadge(0, "hoot"), PickBadge(1, "thorn"), PickBadge(1, "pell"))
    assert pair.reload().press("two", "begin-match").state.match.badges == ("verdi", "pell")


def test_the_curtain_waits_for_a_deliberate_press():
    pair = begin().lift().make(END)
    assert (pair.screen, pair.view) == ("curtain", None)
    held = timers(pair.state)[Signal.LOWER_GUARD]
    for message in Two.LIFT, Press.HURRY, Press.ENTER, Turn.END, Turn.UNDO, Tap(Spot("hand", 1)):
        pair.tab.send(message)
    assert (pair.screen, pair.state.held.play.moves) == ("curtain", (END,))
    assert timers(pair.state)[Signal.LOWER_GUARD] == held  # Impatience does not put it off.
    assert meaning(pair.wait().state, Key("Enter")) is None  # The key that ends a turn.
    assert "end-turn" not in pair.lift().offered


def test_lifting_it_plays_the_other_players_turn_again_and_saves_nothing():
    pair = play_out(begin(), turns=5).wait()
    before, held = dict(pair.device.kept), pair.state.held.play
    shown = [pair.press("lift").view.duel]
    while pair.state.bots_turn:
        assert pair.view.play.near == "moth" and pair.offered.isdisjoint({"undo", "end-turn"})
        shown.append(pair.press(Signal.MOTH_STEP).view.duel)
    turn = [duel for duel in held.positions() if (duel.round, duel.turn) == (3, "keeper")]
    assert shown == [*turn, held.duel] and len(turn) > 1
    assert pair.view.caption == narration.rivals_last_turn(held, "moth")[0]
    assert pair.device.kept == before


@pytest.mark.parametrize(
    "leave",
    [
        Player.reload,
        lambda pair: pair.press("home", "resume-last"),
        lambda pair: pair.press("restart", "bring-back"),
        lambda pair: Player(pair.device),
    ],
)
def test_any_way_back_to_the_table_finds_the_curtain_and_loses_nothing(leave):
    pair = play_out(begin(), turns=5).lift()
    duel = pair.make(greedy(pair.view.duel.view())).view.duel
    pair = leave(pair)
    assert (pair.view, pair.offered & {"undo", "decks", "story", "hint"}) == (None, set())
    assert pair.lift().view.duel == duel
    assert pair.press("undo", "menu", BrowserBack(0)).view.play.moves[-1] == END
    assert "undo" not in pair.offered


def test_a_second_tab_follows_and_draws_its_own_curtain():
    pair = begin().lift()
    other = Player(pair.device).lift().press("decks")
    pair.make(END)
    assert (other.press(Signal.TICK).view, other.state.dialogs) == (None, ())
    play_out(pair).press("swap-seats")
    assert other.press(Signal.TICK).state.match.number == 2


def test_open_hands_have_no_curtain_and_show_both():
    pair = begin(open_hands=True).make(END)
    assert (pair.view.play.near, pair.view.far_hand) == ("moth", pair.view.duel.keeper.hand)
    assert "end-turn" not in pair.offered  # Or a double press would pass a turn.
    assert timers(pair.state)[Signal.LOWER_GUARD].seconds == 1.5
    assert pair.view.caption == "Your turn, Old Hoot! The Keeper passed."


def all_that_is_told(pair):
    view = pair.view
    story = narration.story(view.record, view.you)
    table = read_out(view.duel, view.play.near, view.you), appearances(view.play), view.far_hand
    return story, table, view.caption, pair.state.last_move, pair.effects


@pytest.mark.parametrize(("seat", "rival"), [("keeper", "moth"), ("moth", "keeper")])
def test_nothing_that_a_player_is_told_depends_on_the_others_cards(seat, rival):
    def cards(seed, seat):
        dealt = Duel.deal(seed).side(seat)
        return dealt.hand + dealt.deck[:3]

    seen = {}
    seeds = next((seen[it], n) for n in count() if seen.setdefault(it := cards(n, seat), n) != n)
    assert cards(seeds[0], rival) != cards(seeds[1], rival)
    pairs = [seated_at(Record(seed, "dusk/1")) for seed in seeds]
    for _ in range(8):  # The last draws find the hands full.
        told = [all_that_is_told(pair.lift()) for pair in pairs]
        assert (told[0] == told[1]) == (pairs[0].view.you == seat)
        for pair in pairs:
            pair.make(END)


def test_the_moths_player_is_you_and_sees_their_own_draw():
    pair = seated_at(Record(2, "dusk/1", (END,) * 3)).lift()
    drawn = CARDS[pair.view.duel.moth.hand[-1]].short_name
    *_, (_, keepers), (_, own) = narration.story(pair.view.record, "moth")
    assert keepers == "Round 2: the Keeper’s turn, with 2 Lanterns. The Keeper draws a card."
    assert own == f"Your turn, with 2 Lanterns. You draw {drawn}."
    assert pair.view.caption == "The Keeper passed."


def test_the_last_turns_are_counted_for_the_moths_player_too():
    duels = list(SETTLED.positions())
    for index, duel in enumerate(duels[:-1]):
        left = len({each.round for each in duels[index:] if each.turn == "moth"})
        assert turns_left(duel, "moth").fewest <= left <= turns_left(duel, "moth").most
    level = table(side(deck=""), side(deck=""), turn="moth")
    assert verdict.warning(level, "moth").endswith("last turn! The Keeper would win on the tie.")


def test_a_saved_match_opens_whole():
    pair = Player(Device(**{"unfinished:1": (SAMPLES / "unfinished-4.json").read_text()}))
    assert pair.state.match == Match(("pell", "alba"), first=WIN)
    assert pair.lift().view.play.moves == LOSS.moves[:5]


@pytest.mark.parametrize(
    "damage",
    [{"badges": ["pell", "pell"]}, {"badges": ["pell", "thorn"]}, {"open_hands": 1}, {"first": 0},
     {"first": Record(1, "dusk/1").to_dict()}],
)  # fmt: skip
def test_a_damaged_match_is_set_aside(damage):
    saved = json.loads((SAMPLES / "unfinished-4.json").read_text())
    saved["match"] |= damage
    pair = Player(Device(**{"unfinished:1": json.dumps(saved)}))
    assert pair.screen == "intro" and "damaged" in pair.state.banner[0]
