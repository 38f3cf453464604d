"""Which sounds a move makes, and when. Each falls on the motion that it belongs to."""

from collections.abc import Iterator
from typing import NamedTuple

from lantern_clash.engine import events as ev
from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.sides import Seat
from lantern_clash.page.model.play import Play
from lantern_clash.page.sounds import table, voices
from lantern_clash.page.sounds.parts import Recipe

# Seconds at the calm pace, to match screen/table/animator.py and motion.py.
IMPACT = 0.23
LANDING = 0.33
_BETWEEN_CARDS = 0.11
_FADING = 2 * IMPACT
_LAST_BLOW = 0.9
_COUNT = 3  # A settled duel's verdict waits for the count, which is as long at any pace.
# Sounds do not shorten with the pace. So even with no motion, they keep their order.
_FASTEST_TEMPO = 0.3


class Cue(NamedTuple):
    at: float  # Seconds after the move is shown.
    recipe: Recipe


def of_deal(play: Play, tempo: float) -> list[Cue]:
    """A duel that is taken up again lays out its hand too, but needs no shuffle."""
    hand = play.duel.side(play.near).hand
    slides = [Cue(_BETWEEN_CARDS * number, table.SLIDE) for number in range(len(hand))]
    landing = [Cue(last.at + LANDING, table.LAND) for last in slides[-1:]]
    return _paced([*([] if play.moves else [Cue(0, table.SHUFFLE)]), *slides, *landing], tempo)


def of_move(
    events: list[ev.Event], tempo: float, near: Seat = "keeper", *, reduced_motion: bool = False
) -> list[Cue]:
    match events:
        case [ev.Ended(winner, "decks" | "rounds")] if tempo and not reduced_motion:
            return [Cue(0, table.DAWN), Cue(_COUNT, _verdict(winner, near))]
    return _paced([cue for event in events for cue in _of_event(event, near)], tempo)


def with_verdict(events: list[ev.Event], passed: bool) -> list[ev.Event]:
    """However a stop ends, it sounds like a duel's last blow."""
    before = [event for event in events if not isinstance(event, ev.Ended | ev.TurnBegan)]
    return [*before, ev.Ended("keeper" if passed else "moth", "light")]


def _paced(cues: list[Cue], tempo: float) -> list[Cue]:
    scale = max(tempo, _FASTEST_TEMPO)
    return sorted((Cue(at * scale, recipe) for at, recipe in cues), key=lambda cue: cue.at)


def _verdict(winner: Seat, near: Seat) -> Recipe:
    return table.WIN if winner == near else table.LOSS


def _of_event(event: ev.Event, near: Seat) -> Iterator[Cue]:
    match event:
        case ev.TurnBegan(seat):
            yield Cue(0, table.KEEPERS_TURN if seat == "keeper" else table.MOTHS_TURN)
        case ev.Drew(kept=True):
            yield Cue(0, table.SLIDE)
        case ev.Played(card=card):
            yield Cue(0, table.SLIDE)
            yield Cue(0, voices.CALLS.get(card, voices.PLAIN_CALL))
            if not (trick := CARDS[card].trick):
                yield Cue(LANDING, table.LAND)
            elif trick.target == "enemy":
                yield Cue(IMPACT, table.blow(-(trick.heart if event.target else trick.light)))
        case ev.Struck(card=card):
            yield Cue(0, voices.CRIES.get(card, voices.PLAIN_CRY))
            yield Cue(IMPACT, table.blow(CARDS[card].strength))
        case ev.HeartChanged(change=change) | ev.LightChanged(change=change) if change > 0:
            yield Cue(_FADING, table.HEALED)
        case ev.LightChanged(change=change) if change < 0:
            yield Cue(IMPACT + 0.08, table.DIMMED)
        case ev.Felled(seat):
            yield Cue(_FADING, table.SIGH if seat == near else table.SPARKS)
        case ev.Ended(winner, ending):
            yield Cue(_LAST_BLOW if ending == "light" else 0, _verdict(winner, near))
