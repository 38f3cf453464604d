"""Records sounds through the page's own synthesiser and mixer, offline, and measures them."""

from base64 import b64decode

import numpy as np
from numpy.typing import NDArray

from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.rigs.visitor import Visitor
from lantern_clash.page.sounds import night, table, voices
from lantern_clash.page.sounds.cues import Cue
from lantern_clash.page.sounds.parts import RATE, Part, Recipe, length_of

Samples = NDArray[np.float64]

PHONE = 300  # A phone's speaker plays little below this many hertz.
STRENGTHS = range(1, max(card.strength for card in CARDS.values()) + 1)
SOUNDS: dict[str, Recipe] = {
    **{f"call {card}": recipe for card, recipe in voices.CALLS.items()},
    "call plain": voices.PLAIN_CALL,
    **{f"cry {card}": recipe for card, recipe in voices.CRIES.items()},
    "cry plain": voices.PLAIN_CRY,
    **{f"blow {strength}": table.blow(strength) for strength in STRENGTHS},
    **{
        name.lower().replace("_", " "): recipe
        for name, recipe in vars(table).items()
        if isinstance(recipe, tuple) and isinstance(recipe[0], Part)
    },
}
_ECHO_SECONDS, _NIGHT_SECONDS = 0.7, 15

_RECORD = """
from pyscript import window
from lantern_clash.page.screen.table.mixer import Mixer
from lantern_clash.page.sounds.cues import Cue
from lantern_clash.page.sounds.night import Layer, Loop
from lantern_clash.page.sounds.parts import Part

window.recordings, answer = window.Array.new(), None
for cues, layers, seconds in {takes}:
    mixer = Mixer(window.OfflineAudioContext.new(1, round(seconds * {rate}), {rate}))
    await mixer.play(cues)
    await mixer.keep_night(layers)
    window.recordings.push((await mixer.context.startRendering()).getChannelData(0))
"""
_FETCH = "recordings.splice(0).map((each) => new Uint8Array(each.buffer).toBase64())"

Take = tuple[list[Cue], dict[night.Loop, night.Layer], float]


def record(visitor: Visitor, takes: list[Take]) -> list[Samples]:
    """Each take is some cues over a night, for so many seconds."""
    visitor.python(_RECORD.format(takes=takes, rate=RATE))
    recordings = map(b64decode, visitor.page.evaluate(_FETCH))
    return [np.frombuffer(each, np.float32).astype(np.float64) for each in recordings]


def record_all(visitor: Visitor) -> dict[str, Samples]:
    """Every sound alone, and the night at three tensions."""
    takes: dict[str, Take] = {
        name: ([Cue(0, recipe)], {}, length_of(recipe) + _ECHO_SECONDS)
        for name, recipe in SOUNDS.items()
    }
    for name, tension in ("calm", 0), ("uneasy", 0.5), ("tight", 1):
        takes[f"night {name}"] = [], night.layers(tension), _NIGHT_SECONDS
    return dict(zip(takes, record(visitor, list(takes.values())), strict=True))


def peak(samples: Samples) -> float:
    """In decibels. Above 0 it clips."""
    return float(20 * np.log10(np.abs(samples).max()))


def loudness(samples: Samples, above: float = 0) -> float:
    """Of the loudest fifth of a second, in decibels, weighted as the ear hears.

    The weights are near to the K curve of ITU-R BS.1770: less bass, and 4 dB more treble.
    """
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    bass, treble = (hertz / 38) ** 2, (hertz / 1500) ** 4
    weights = bass / (1 + bass) * np.sqrt((1 + 2.5 * treble) / (1 + treble)) * (hertz >= above)
    heard = np.fft.irfft(np.fft.rfft(samples) * weights, len(samples))
    energy, window = np.cumsum(np.pad(heard**2, (1, 0))), RATE // 5
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def spectrogram(samples: Samples, bands: int, step: int) -> Samples:
    """Power in bands from 60 Hz to 12 kHz, evenly spaced in pitch, at every `step` samples."""
    size = 1024
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, size // 2), size)[::step]
    power = np.abs(np.fft.rfft(frames * np.hanning(size), 2 * size) * 4 / size) ** 2
    edges = (np.geomspace(60, 12_000, bands + 1) * 2 * size / RATE).astype(int)
    return np.maximum.reduceat(power, edges, axis=1).T[:bands]
