"""Decides when the game may be heard. All the work waits until a click's frame is painted."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import document, window

from lantern_clash.engine import events as ev
from lantern_clash.engine.sides import Seat
from lantern_clash.page.flow.state import AtEnding, State
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.table import mixer
from lantern_clash.page.sounds import cues, night, table
from lantern_clash.page.views.table import table_view

# Functions, so that no recipe is loaded before a sound is wanted.
Due = Callable[[], "list[cues.Cue]"]
NOTHING: Due = list
CHOSEN: Due = lambda: [cues.Cue(0, table.CHOSEN)]  # noqa: E731
REFUSED: Due = lambda: [cues.Cue(0, table.REFUSED)]  # noqa: E731

_FADE = 0.05


class Sound:
    def __init__(self) -> None:
        self._state: State
        self._mixer: mixer.Mixer | None = None
        self._task = dom.Task()
        self._due = NOTHING
        self._hidden, self._silent = bool(document.hidden), True
        self._duel: object = None  # The duel or the stop on show, and from which seat.
        self._night: object = None  # All that the night follows from.
        dom.listen(document, "visibilitychange", self._hide_or_show)

    def render(self, state: State) -> None:
        self._state, preferences, play = state, state.preferences, state.duel_or_stop
        silent = preferences.muted or state.paused or self._hidden
        if silent and not self._silent:
            self._hush()
        self._silent = silent
        if (duel := _duel_on_show(state)) != self._duel:
            self._duel = duel
            self._cut(_FADE)  # Nothing of one duel is heard in the next.
            if play:
                self.play(lambda: cues.of_deal(play, state.tempo))
        lights = play and (play.duel.keeper.light, play.duel.moth.light)
        if (causes := (silent, preferences.night, lights)) != self._night:
            self._night = causes
            if lights or self._mixer:
                self.play(self._due)

    def follow(self, events: list[ev.Event], near: Seat) -> None:
        tempo, at = self._state.tempo, self._state.at_stop
        if at and at.play.over:
            events = cues.with_verdict(events, bool(at.stop.passed(at.play.duel)))
        still = dom.reduced_motion
        self.play(lambda: cues.of_move(events, tempo, near, reduced_motion=still.matches))

    def play(self, due: Due) -> None:
        """It takes the place of any that is yet to begin, so sounds never queue up."""
        if not self._silent:
            self._due = due
            self._task.start(self._after_the_frame())

    async def _after_the_frame(self) -> None:
        await dom.frame_painted()
        due, self._due = self._due, NOTHING
        if awake := await self._wake():
            await awake.play(due())
            await awake.keep_night(night.under(self._state))

    async def _wake(self) -> "mixer.Mixer | None":
        """Safari lets audio start for some seconds after a gesture, and others ever after."""
        try:
            if not self._mixer and _may_begin():
                self._mixer = mixer.Mixer(window.AudioContext.new())
            if self._mixer:
                await self._mixer.context.resume()  # If that is not allowed yet, it only waits.
        except JsException:  # The device has no sound to give, as during a call.
            return None
        return self._mixer

    def _cut(self, fade: float) -> None:
        self._task.stop()
        self._due = NOTHING
        if self._mixer:
            self._mixer.cut(fade)

    def _hush(self) -> None:
        """At once, as a page that is out of sight has no next frame."""
        self._cut(0)
        if self._mixer:
            self._mixer.context.suspend()

    def _hide_or_show(self, _: dom.Event) -> None:
        self._hidden = bool(document.hidden)
        self.render(self._state)


def _duel_on_show(state: State) -> object:
    if state.match:
        return view.key if (view := table_view(state)) else None
    if state.at_stop:
        return state.at_stop.stop.id
    if isinstance(state.screen, AtEnding):
        return state.screen.result_id
    return state.session.hand_id if state.at_table else None


def _may_begin() -> bool:
    activation = getattr(window.navigator, "userActivation", None)
    has_audio = hasattr(window, "AudioContext") and hasattr(window, "OfflineAudioContext")
    return has_audio and (not activation or activation.hasBeenActive)
