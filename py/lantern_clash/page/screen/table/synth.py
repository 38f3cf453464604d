"""Renders a recipe into a buffer. Python wires it up, and another thread does the sums."""

import asyncio
from _random import Random  # `random` itself would add to the download.
from functools import cache

from pyscript import window
from pyscript.ffi import to_js

from lantern_clash.page.screen import dom
from lantern_clash.page.sounds.parts import ECHO, RATE, Glide, Part, Recipe, length_of

_FULL_NOISE = 2**15
_RUNG_OUT = 0.004  # The share of its level at which a struck part is cut off.
_VIBRATO_RATE = 5.6

_renders: dict[Recipe, asyncio.Future[dom.Node]] = {}


async def buffer_of(recipe: Recipe, seconds: float = 0) -> dom.Node:
    """Rendered at its first use, and kept. It lasts until its echo ends, or for `seconds`."""
    if recipe not in _renders:
        _renders[recipe] = asyncio.ensure_future(_render(recipe, seconds))
    return await asyncio.shield(_renders[recipe])


async def _render(recipe: Recipe, seconds: float) -> dom.Node:
    echo = await buffer_of(ECHO, length_of(ECHO)) if recipe is not ECHO else None
    seconds = seconds or length_of(recipe) + length_of(ECHO)
    context = window.OfflineAudioContext.new(1, round(seconds * RATE), RATE)
    mix = context.createGain()
    mix.connect(context.destination)
    if echo:
        grove = context.createConvolver()
        grove.normalize = False
        grove.buffer = echo
        mix.connect(grove).connect(context.destination)
    for part in recipe:
        await asyncio.sleep(0)  # So that a click waits for one part at most.
        _wire(context, part).connect(mix)
    return await context.startRendering()


def _wire(context: dom.Node, part: Part) -> dom.Node:
    """source → bands → envelope → flutter"""
    level, envelope = part.level, context.createGain()
    if part.wave == "noise":
        source, level = context.createBufferSource(), level / _FULL_NOISE
        source.buffer, source.loop = _noise(), True
    else:
        source = context.createOscillator()
        source.type = part.wave
        _glide(source.frequency, part.pitch, part)
    _run(source, part)
    if part.vibrato:
        # No two voices waver in step.
        _wobble(context, source.detune, _VIBRATO_RATE + part.pitch[0] % 1, part.vibrato, part)
    for band in part.bands:
        sieve = context.createBiquadFilter()
        sieve.type, sieve.Q.value = "bandpass", part.q
        _glide(sieve.frequency, band, part)
        source.connect(sieve).connect(envelope)
    if not part.bands:
        source.connect(envelope)
    _swell(envelope.gain, level, part)
    if not part.flutter:
        return envelope
    flutter = context.createGain()
    flutter.gain.value = 0.6
    _wobble(context, flutter.gain, part.flutter, 0.4, part)
    return envelope.connect(flutter)


def _run(source: dom.Node, part: Part) -> None:
    source.start(part.at[0])
    source.stop(part.at[-1] + part.length)


def _glide(frequency: dom.Node, pitches: Glide, part: Part) -> None:
    first, *rest = pitches
    frequency.value = first
    for at in part.at if rest else ():
        frequency.setValueAtTime(first, at)
        for step, pitch in enumerate(rest, 1):
            frequency.exponentialRampToValueAtTime(pitch, at + part.length * step / len(rest))


def _swell(gain: dom.Node, level: float, part: Part) -> None:
    gain.value = 0
    for at in part.at:
        gain.setValueAtTime(0, at)
        gain.linearRampToValueAtTime(level, at + part.attack)
        if part.hold:
            gain.setValueAtTime(level, at + part.attack + part.hold)
        else:
            gain.exponentialRampToValueAtTime(level * _RUNG_OUT, at + part.length - 0.002)
        gain.linearRampToValueAtTime(0, at + part.length)


def _wobble(context: dom.Node, setting: dom.Node, rate: float, depth: float, part: Part) -> None:
    wave, reach = context.createOscillator(), context.createGain()
    wave.frequency.value, reach.gain.value = rate, depth
    wave.connect(reach).connect(setting)
    _run(wave, part)


@cache
def _noise() -> dom.Node:
    """Two seconds of whole numbers up to `_FULL_NOISE`, the same on every visit."""
    count = 2 * RATE
    samples = memoryview(Random(0).getrandbits(16 * count).to_bytes(2 * count)).cast("h")
    buffer = window.AudioBuffer.new(dom.plain({"length": count, "sampleRate": RATE}))
    buffer.getChannelData(0).set(to_js(samples))
    return buffer
