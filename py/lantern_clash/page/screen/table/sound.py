"""Soft chimes, synthesised on the spot from a pentatonic scale."""

import asyncio
from typing import NamedTuple

from pyscript import window

from lantern_clash.engine import events as ev
from lantern_clash.page.flow.state import State
from lantern_clash.page.screen import dom


class Phrase(NamedTuple):
    notes: tuple[int, ...]  # Semitones from middle C.
    delay: float = 0
    step: float = 0.07
    ring: float = 0.4
    wave: str = "sine"


CHOSEN = Phrase((16,), ring=0.12)
REFUSED = Phrase((-8, -10), ring=0.12, wave="triangle")

_VOLUME = 0.09


def phrase_for(event: ev.Event) -> Phrase | None:
    match event:
        case ev.TurnBegan("keeper"):
            return Phrase((7, 12), step=0.11, ring=0.6)
        case ev.TurnBegan():
            return Phrase((-3, -8), step=0.13, ring=0.7)
        case ev.Played():
            return Phrase((0, 7), ring=0.25, wave="triangle")
        case ev.HeartChanged(change=change) | ev.LightChanged(change=change) if change > 0:
            return Phrase((12, 16, 19), delay=0.2)
        case ev.HeartChanged(change=change) | ev.LightChanged(change=change) if change < 0:
            return Phrase((-12, -17), delay=0.2, step=0.03, ring=0.2, wave="triangle")
        case ev.Felled("moth"):
            return Phrase((19, 21, 24, 28), delay=0.45, step=0.06)
        case ev.Felled():
            return Phrase((4, 0, -3), delay=0.45, step=0.1)
        case ev.Ended("keeper"):
            return Phrase((0, 4, 7, 12, 16, 19, 24), delay=0.8, step=0.12, ring=1.4)
        case ev.Ended():
            return Phrase((9, 7, 4, 0, -3), delay=0.8, step=0.24, ring=1.4)
    return None


class Sound:
    def __init__(self) -> None:
        self.muted = True
        self._context: dom.Node = None
        self._output: dom.Node = None
        self._task = dom.Task()
        # A drag makes no click, and a touch counts as a gesture only when it ends.
        for gesture in "mousedown", "pointerup", "touchend", "click", "keydown":
            dom.listen(window, gesture, self._wake)

    def render(self, state: State) -> None:
        self.muted = state.preferences.muted

    def follow(self, events: list[ev.Event]) -> None:
        # A blow hurts both creatures, but sounds once.
        self.play(*dict.fromkeys(filter(None, map(phrase_for, events))))

    def play(self, *phrases: Phrase) -> None:
        if self._context and not self.muted:
            self._task.start(self._after_the_picture(phrases))

    async def _after_the_picture(self, phrases: tuple[Phrase, ...]) -> None:
        await asyncio.sleep(0.03)
        # A suspended context's clock stands still, so its notes would all sound when it woke.
        if self._context.state == "running":
            for phrase in phrases:
                self._chime(phrase)

    def _chime(self, phrase: Phrase) -> None:
        context = self._context
        start = context.currentTime + phrase.delay
        for number, note in enumerate(phrase.notes):
            at = start + number * phrase.step
            voice, level = context.createOscillator(), context.createGain()
            voice.type, voice.frequency.value = phrase.wave, 261.63 * 2 ** (note / 12)
            level.gain.setValueAtTime(0, at)
            level.gain.linearRampToValueAtTime(_VOLUME, at + 0.012)
            level.gain.exponentialRampToValueAtTime(0.0005, at + phrase.ring)
            voice.connect(level).connect(self._output)
            voice.start(at)
            voice.stop(at + phrase.ring)

    def _wake(self, event: dom.Event) -> None:
        """Browsers let sound begin only within a gesture."""
        if not event.isTrusted or self.muted or not getattr(window, "AudioContext", None):
            return
        context = self._context = self._context or window.AudioContext.new()
        if self._output and context.state == "running":
            return
        if self._output:
            self._output.disconnect()  # With any notes that the suspension cut off.
        self._output = context.createGain()
        self._output.connect(context.destination)
        context.resume()
