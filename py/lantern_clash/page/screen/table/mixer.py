"""Plays rendered sounds, and keeps the night's loops going. A playing loop needs no Python."""

from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table import synth
from lantern_clash.page.sounds.cues import Cue
from lantern_clash.page.sounds.night import Layer, Loop

_DRIFT = 0.5  # The time constant of a change in the night, in seconds.
_FADED = 8  # After so many time constants, a fade cannot be heard.


class Mixer:
    def __init__(self, context: dom.Node) -> None:
        self.context = context
        self._bus: dom.Node = None  # All goes through it, so that all can be cut off.
        self._loops: dict[Loop, tuple[dom.Node, dom.Node]] = {}  # Each one's source and gain.
        self._layers: dict[Loop, Layer] = {}

    async def play(self, cues: list[Cue]) -> None:
        start = self.context.currentTime
        for at, recipe in cues:
            source = self._source(await synth.buffer_of(recipe))
            source.connect(self._output())
            source.start(start + at)

    async def keep_night(self, layers: dict[Loop, Layer]) -> None:
        for loop in self._loops.keys() - layers.keys():
            self._end(loop, _DRIFT)
        for loop, layer in layers.items():
            if loop not in self._loops:
                self._begin(loop, await synth.buffer_of(loop.recipe, loop.seconds))
            if layer != self._layers.get(loop):
                self._layers[loop] = layer
                (source, gain), now = self._loops[loop], self.context.currentTime
                gain.setTargetAtTime(layer.level, now, _DRIFT)
                source.playbackRate.setTargetAtTime(layer.speed, now, _DRIFT)

    def cut(self, fade: float) -> None:
        """End all that is sounding or still to come."""
        for loop in list(self._loops):
            self._end(loop, fade)
        if self._bus:
            # It stays connected. A source that is not pulled never ends, and is never freed.
            self._bus.gain.setTargetAtTime(0, self.context.currentTime, fade)
            self._bus = None

    def _begin(self, loop: Loop, buffer: dom.Node) -> None:
        source, volume = self._source(buffer), self.context.createGain()
        source.loop, volume.gain.value = True, 0
        source.connect(volume).connect(self._output())
        source.start()
        self._loops[loop] = source, volume.gain

    def _end(self, loop: Loop, fade: float) -> None:
        (source, gain), now = self._loops.pop(loop), self.context.currentTime
        del self._layers[loop]
        gain.setTargetAtTime(0, now, fade)
        source.stop(now + _FADED * fade)

    def _source(self, buffer: dom.Node) -> dom.Node:
        source = self.context.createBufferSource()
        source.buffer = buffer
        return source

    def _output(self) -> dom.Node:
        if not self._bus:
            self._bus = self.context.createGain()
            self._bus.connect(self.context.destination)
        return self._bus
