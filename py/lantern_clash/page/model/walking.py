"""The Path's rules: where a stop is taken up, what passing it earns, and which comes next."""

from contextlib import suppress

from lantern_clash.engine import IllegalMove
from lantern_clash.page.model.play import Play, Player
from lantern_clash.page.model.progress import Attempt, Progress
from lantern_clash.path.reading import glade_of, glades, stops
from lantern_clash.path.stops import Glade, Medal, Stop


def afresh(stop: Stop, keeper: Player = "person") -> Play:
    moth: Player = "nobody" if stop.kind in ("win", "clear") else "solver"
    return Play.at(stop.start, keeper, moth)._replace(stop=stop)


def as_left(progress: Progress, stop: Stop) -> Play:
    """Moves that no longer fit, as a later release may have mended the stop, are passed over."""
    if attempt := progress.attempts.get(stop.id):
        with suppress(IllegalMove):
            return afresh(stop).replayed(attempt.moves)
    return afresh(stop)


def is_begun(progress: Progress, stop: Stop) -> bool:
    play = as_left(progress, stop)
    return bool(play.moves) and not play.over


def note(progress: Progress, stop: Stop, play: Play, time: int) -> Progress:
    """Keep a person's attempt, with all that it has earned."""
    # It is the latest, even if the clock has been put back.
    time = max([time, *(each.played + 1 for each in progress.attempts.values())])
    earned = Progress(attempts={stop.id: Attempt(time, play.moves)})
    if not stop.passed(play.duel):
        return progress.merged(earned)
    sets = {name: frozenset({stop.id}) for name in ("lit", *stop.medals(play.duel))}
    return gild(progress.merged(Progress(**sets, attempts=earned.attempts)))


def medals(progress: Progress, stop: Stop) -> dict[Medal, bool]:
    """Whether each is won, of those that the stop gives."""
    held: dict[Medal, frozenset[str]] = {"swift": progress.swift, "bright": progress.bright}
    return {medal: stop.id in ids for medal, ids in held.items() if getattr(stop, medal)}


def gild(progress: Progress) -> Progress:
    hosts = {glade.host for glade in glades() if glade.host and is_finished(progress, glade)}
    return progress._replace(gilded=progress.gilded | hosts)


def host_of(stop: Stop) -> str:
    return glade_of(stop).host


def is_finished(progress: Progress, glade: Glade) -> bool:
    return glade.host in progress.gilded or all(stop.id in progress.lit for stop in glade.stops)


def after(progress: Progress, stop: Stop) -> Stop | None:
    """The next that is unlit. From the end, it goes back for those that were skipped."""
    order = list(stops().values())
    here = order.index(stop)
    onward = order[here + 1 :] + order[:here]
    return next((each for each in onward if each.id not in progress.lit), None)


def up_next(progress: Progress) -> Stop | None:
    """Where the player left off."""
    tried = [(attempt.played, id) for id, attempt in progress.attempts.items() if id in stops()]
    last = stops()[max(tried)[1]] if tried else glades()[0].stops[0]
    return after(progress, last) if last.id in progress.lit else last
