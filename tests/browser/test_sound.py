"""Every sound, rendered offline by the shipped synthesiser; and when the page makes any at all."""

from itertools import combinations, pairwise, product

import numpy as np
import pytest

from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs import recorder
from lantern_clash.lab.rigs.recorder import PHONE, RATE, SOUNDS, STRENGTHS, loudness, peak
from lantern_clash.lab.rigs.visitor import STARTED
from lantern_clash.page.model.play import Play
from lantern_clash.page.model.preferences import TEMPOS
from lantern_clash.page.sounds import cues, night
from lantern_clash.page.wire.host import message
from tests.duels import WIN, near_end
from tests.tables import side, table

HANDLING = "chosen", "refused", "shuffle", "slide", "land"
VERDICTS = "win", "loss"

# As in Safari, audio may start only for a while after a gesture. Playwright's own calls would pass
# for gestures, so only a real click counts here, and the while lasts until a test ends it.
WATCH = """window.contexts = []; window.sources = []; window.early = 0;
window.activation = { isActive: false, hasBeenActive: false };
Object.defineProperty(navigator, "userActivation", { value: activation });
let unpainted = false;
addEventListener("click", ({ isTrusted }) => {
  if (isTrusted) activation.isActive = activation.hasBeenActive = true;
  unpainted = true;
  requestAnimationFrame(() => (unpainted = false));
}, true);
OfflineAudioContext = class extends OfflineAudioContext {
  constructor(...all) { super(...all); early += unpainted; }
};
AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); early += unpainted; }
  resume() {
    window.asked = true;
    return activation.isActive ? super.resume() : new Promise(() => {});
  }
  createBufferSource() {
    const source = super.createBufferSource();
    const stop = source.stop.bind(source);
    source.stop = (at) => ((source.stopped = true), stop(at));
    return sources.push(source), source;
  }
};
const looping = () => sources.filter((each) => each.loop && !each.stopped);
window.loops = () => looping().length;
window.lengths = () => looping().map((each) => each.buffer.duration.toFixed(1)).sort();
window.sounds = () => sources.filter((each) => !each.loop).length;
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(scope="module")
def recorded(warm_page):
    return recorder.record_all(warm_page.sit())


def named(recorded, *kinds):
    return {name: samples for name, samples in recorded.items() if name.startswith(kinds)}


def every_move():
    """The events of each card's every use, with every outcome, on either side."""
    creatures = [card.id for card in CARDS.values() if not card.is_trick]
    fields = ["", *(f"{card}{heart}" for card in creatures for heart in ("", ":1"))]
    for own, enemy, light, deck in product(fields, fields, (1, 9), ("", "pell")):
        mover, rival = side(own, " ".join(CARDS), deck, light), side(enemy, "", deck, 10 - light)
        for duel in table(mover, rival), table(rival, mover, turn="moth"):
            yield from (tuple(duel.apply(move)[1]) for move in duel.legal_moves())


def test_no_sound_clips_or_ends_with_a_click(recorded):
    for name in SOUNDS:
        assert -20 < peak(recorded[name]) < -3, name
        assert np.abs(recorded[name][-RATE // 6 :]).max() < 0.0005, name


def test_no_move_clips_over_the_tightest_night(recorded, sit):
    alone = {recipe: recorded[name] for name, recipe in SOUNDS.items()}

    def mixed(pile):
        total = np.zeros(7 * RATE)
        for at, recipe in pile:
            total[round(at * RATE) :][: len(alone[recipe])] += alone[recipe]
        return total

    moves, tempos = set(every_move()), TEMPOS.values()
    piles = {tuple(cues.of_move(list(events), tempo)) for events in moves for tempo in tempos}
    piles |= {tuple(cues.of_deal(Play.of(cut(WIN, 0)), tempo)) for tempo in tempos}
    used = {recipe for pile in piles for _, recipe in pile}
    unused = {name for name, recipe in SOUNDS.items() if recipe not in used}
    assert unused == {"chosen", "refused", "call plain", "cry plain"}
    loudest = max(piles, key=lambda pile: peak(mixed(pile)))
    nights = [np.abs(samples).max() for samples in named(recorded, "night").values()]
    assert np.abs(mixed(loudest)).max() + max(nights) < 0.9  # Were both peaks to meet.
    late = [cue._replace(at=cue.at + 3) for cue in loudest]  # Once the night has faded in.
    [together] = recorder.record(sit(), [(late, night.layers(1), 7)])
    assert peak(together) == pytest.approx(peak(mixed(loudest)), abs=1)


@pytest.mark.parametrize("above", [0, PHONE], ids=["in headphones", "on a phone"])
def test_loudness_is_even_within_each_kind_and_the_night_is_under_them_all(recorded, above):
    levels = {name: loudness(samples, above) for name, samples in recorded.items()}
    for name, level in levels.items():
        if name.startswith(("call", *VERDICTS)):
            assert level == pytest.approx(-21.25, abs=1.5), name
        elif name in HANDLING:
            assert level == pytest.approx(-29.5, abs=1.5), name
        elif name.startswith("night"):
            assert level == pytest.approx(-39, abs=3.5), name
        elif not name.startswith("blow"):
            assert level == pytest.approx(-24.5, abs=1.5), name


def test_a_blow_grows_with_strength_and_most_of_it_reaches_a_phone(recorded):
    blows = [recorded[f"blow {strength}"] for strength in STRENGTHS]
    for weaker, stronger in pairwise(blows):
        assert loudness(stronger, PHONE) > loudness(weaker, PHONE) + 1
    for blow in blows:
        assert -31 < loudness(blow, PHONE) < -18 and loudness(blow, PHONE) > loudness(blow) - 2


@pytest.mark.parametrize("kind", ["call", "cry"])
def test_no_two_voices_are_alike(recorded, kind):
    def shape(samples):
        second = np.pad(samples, (0, RATE))[:RATE]
        picture = np.sqrt(recorder.spectrogram(second, bands=32, step=RATE // 32)).ravel()
        return picture / np.linalg.norm(picture)

    shapes = {name: shape(samples) for name, samples in named(recorded, kind).items()}
    for one, other in combinations(shapes, 2):
        assert shapes[one] @ shapes[other] < 0.75, (one, other)


def test_sound_waits_for_a_gesture_and_its_frame_and_never_queues(start):
    moths_turn = next(n for n, duel in enumerate(WIN.positions()) if duel.turn == "moth")
    keeper = start(cut(WIN, moths_turn), script=WATCH)
    page = keeper.page
    keeper.wait("html[data-phase=keeper]")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("contexts.length") == 0
    keeper.press("Restart")
    page.wait_for_function("() => loops() === 4")
    assert page.evaluate("[contexts.length, sounds(), early]") == [1, 5, 0]

    # A call comes in. What is missed meanwhile is dropped, and the next tap wakes the sound.
    page.evaluate("activation.isActive = asked = false, contexts[0].suspend()")
    page.get_by_role("button", name="Restart").first.dispatch_event("click")
    page.wait_for_function("() => asked")
    assert page.evaluate("[sounds(), loops()]") == [5, 0]
    keeper.press("Restart")
    page.wait_for_function("() => loops() === 4")
    assert page.evaluate("[contexts.length, contexts[0].state, sounds()]") == [1, "running", 10]


def test_mute_is_remembered_and_opens_no_audio_device(start):
    keeper = start(script=WATCH)
    for button in "Begin now", "Mute":
        keeper.press(button)
    keeper.reload()
    keeper.press("Restart")
    keeper.page.evaluate(TWO_FRAMES)
    assert keeper.page.evaluate("contexts.length") == 0
    keeper.press("Mute")
    keeper.page.wait_for_function("() => loops() === 4")


def test_the_night_follows_the_light_and_ends_with_the_duel(start):
    keeper = start(cut(WIN, 0), script=WATCH)

    def night_is(layers):
        lengths = sorted(f"{loop.seconds:.1f}" for loop in layers)
        keeper.page.wait_for_function(f"() => `${{lengths()}}` === '{','.join(lengths)}'")

    keeper.play(cut(WIN, last := len(near_end(WIN).moves)))
    tense = night.layers(night.tension(near_end(WIN).replay()))
    assert night.HEARTBEAT in tense and night.FROGS not in tense
    night_is(tense)
    keeper.play(WIN, last)
    night_is({})


def test_the_night_stops_for_mute_a_hidden_tab_the_host_its_switch_and_home(visit, server):
    keeper = visit(WATCH)
    keeper.page.goto(f"{server.url}arcade/")
    game = keeper.game = keeper.page.wait_for_selector("iframe").content_frame()
    keeper.wait(STARTED)

    def night_is(loops, state):
        game.wait_for_function(f"() => loops() === {loops} && contexts[0].state === '{state}'")

    def order(kind):
        keeper.page.evaluate("(data) => frames[0].postMessage(data, '*')", message(kind))

    order("mute")
    keeper.wait("#mute[aria-pressed=true]")
    keeper.press("Begin now")
    game.evaluate(TWO_FRAMES)
    assert game.evaluate("contexts.length") == 0
    keeper.press("Mute")
    game.wait_for_function("() => contexts.length")
    for act, stop, go_on in (
        (keeper.press, "Mute", "Mute"),
        (game.evaluate, "hide(true)", "hide(false)"),
        (order, "pause", "resume"),
    ):
        night_is(4, "running")
        act(stop)
        night_is(0, "suspended")
        act(go_on)
    night_is(4, "running")
    keeper.press("Menu")
    for wanted, loops in (False, 0), (True, 4):
        game.get_by_role("checkbox", name="Night sounds").set_checked(wanted)
        night_is(loops, "running")
    keeper.press("Home")
    night_is(0, "running")


def test_a_browser_that_cannot_render_offline_is_silent(start):
    keeper = start(cut(WIN, 0), script=f"{WATCH}; delete window.OfflineAudioContext")
    keeper.press("Restart")
    keeper.page.evaluate(TWO_FRAMES)
    assert keeper.page.evaluate("contexts.length") == 0
