"""What a sound is made of. Times are in seconds, and pitches in hertz."""

from typing import Literal, NamedTuple

RATE = 32_000  # Samples a second. No pitch above half of it can be played.

Glide = tuple[float, ...]
"""Pitches that are passed through at even steps. One alone is held."""


class Part(NamedTuple):
    """One wave, swelling and dying away."""

    wave: Literal["sine", "triangle", "sawtooth", "square", "noise"]
    pitch: Glide  # Noise has none.
    length: float
    level: float
    at: tuple[float, ...] = (0,)  # Each time that it sounds, at least its length apart.
    attack: float = 0.004
    hold: float = 0  # A held part then fades evenly. Any other rings, as if struck.
    bands: tuple[Glide, ...] = ()  # Only these pass: a voice's formants, or the colour of noise.
    q: float = 1  # How narrow the bands are.
    vibrato: float = 0  # In cents.
    flutter: float = 0  # Pulses a second: a growl, a rattle or a trill.


Recipe = tuple[Part, ...]


def length_of(recipe: Recipe) -> float:
    return max(part.at[-1] + part.length for part in recipe)


def hertz(*notes: float) -> Glide:
    """From semitones above middle C. Tunes keep to C, D, E, G and A, so that any two agree."""
    return tuple(261.63 * 2 ** (note / 12) for note in notes)


def hiss(
    band: Glide,
    length: float,
    level: float,
    *at: float,
    attack: float = 0.004,
    q: float = 1,
    flutter: float = 0,
) -> Part:
    return Part("noise", (), length, level, at or (0,), attack, 0, (band,), q, 0, flutter)


# How the grove answers every sound: softly, and not for long.
ECHO = (hiss((2400, 900), 0.55, 0.02, 0.015, attack=0.02, q=0.4),)

# Instruments. Each overtone is a multiple of the pitch, with its share of the level.
BELL = (1, 1), (2.76, 0.3), (5.4, 0.1)
HARP = (1, 1), (2, 0.5), (3, 0.25)
WOOD = (1, 1), (4, 0.3)


def tune(
    instrument: tuple[tuple[float, float], ...],
    notes: tuple[float, ...],
    ring: float,
    level: float,
    at: float = 0,
    step: float = 0,
) -> Recipe:
    """Notes struck in turn. The higher an overtone, the sooner it dies."""
    return tuple(
        Part("sine", (pitch * overtone,), ring / overtone**0.5, level * share, (at + beat * step,))
        for beat, pitch in enumerate(hertz(*notes))
        for overtone, share in instrument
        if pitch * overtone < RATE / 2
    )
