"""Looks back over a whole duel: the chance at each turn, the lessons, and how it was decided."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lantern_clash.engine import Duel, Record
from lantern_clash.engine.sides import Seat
from lantern_clash.review import falls, playouts
from lantern_clash.review.falls import BIG_FALL, Fall
from lantern_clash.review.lessons import (
    CLEARLY_BETTER,
    WORTH_PRAISE,
    Glance,
    Lesson,
    Turn,
    glance,
    weigh_find,
    weigh_slip,
)
from lantern_clash.review.work import Work

MOST_SLIPS = 3
MOST_TRIALS = 5
"""How many turns are played out in search of slips. It bounds the time that a review takes."""

WORTH_PLAYING_OUT = 4
CLEARLY_AHEAD = 70
"""A deal is not called hard if the chart ever shows this chance."""

Summary = Literal[
    "lost_by_slip",
    "lost_with_slip",
    "lost_by_fall",
    "lost_by_deal",
    "lost_slowly",
    "won_despite_fall",
    "won_despite_slip",
    "won_with_find",
    "won_cleanly",
    "unfinished",
]


class Findings(NamedTuple):
    chances: tuple[tuple[Turn, int], ...]  # Of the Keeper winning, in percent, as each turn began.
    lessons: tuple[Lesson, ...]  # The one that mattered most is first.
    summary: Summary
    fall: Fall | None = None  # The one that the summary tells of.


def turns_of(record: Record) -> Iterator[Turn]:
    """The Keeper's turns, but for one that the record breaks off."""
    duels = list(record.positions())
    start = 0
    for made, duel in enumerate(duels[1:], 1):
        began = duels[start]
        if duel.winner or duel.turn != began.turn:
            if began.turn == "keeper":
                yield Turn(start, began.view(), record.moves[start:made], record.temper)
            start = made


def study(record: Record) -> Work[Findings]:
    glances = []
    for turn in turns_of(record):
        yield
        glances.append(glance(turn))
    winner = record.replay().winner

    weighed = yield from _weigh_likeliest_slips(glances)
    slips = sorted(filter(_is_marked, weighed), key=_importance, reverse=True)[:MOST_SLIPS]
    unmarked = [seen for seen in glances if all(seen.turn != slip.turn for slip in slips)]
    finds = yield from _best_find(unmarked)
    lessons = slips + finds
    if winner == "keeper":
        lessons.sort(key=_importance, reverse=True)

    chances = tuple((seen.turn, seen.chance) for seen in glances)
    findings = Findings(chances, tuple(lessons), "unfinished")
    if not winner:
        return findings
    fall = falls.steepest(chances, 100 if winner == "keeper" else 0)
    # Turns that are marked, or that look doubtful and were not played out.
    doubtful = [each.turn for each in weighed if _is_marked(each)]
    doubtful += [seen.turn for seen in _suspects(glances)[MOST_TRIALS:]]
    if told := (yield from _fall_to_tell(record, fall, lessons, doubtful)):
        summary: Summary = "won_despite_fall" if winner == "keeper" else "lost_by_fall"
    else:
        summary = yield from _summary(record, winner, findings, fall)
    return findings._replace(summary=summary, fall=told)


def _suspects(glances: list[Glance]) -> list[Glance]:
    """The turns that may be slips, likeliest first."""
    suspects = [seen for seen in glances if seen.estimated_gain >= WORTH_PLAYING_OUT]
    return sorted(suspects, key=lambda seen: -seen.estimated_gain)


def _weigh_likeliest_slips(glances: list[Glance]) -> Work[list[Lesson]]:
    weighed = []
    for seen in _suspects(glances)[:MOST_TRIALS]:
        if lesson := (yield from weigh_slip(seen)):
            weighed.append(lesson)
    return weighed


def _best_find(glances: list[Glance]) -> Work[list[Lesson]]:
    """Only a turn that is hard to improve on is praised."""
    sound = [seen for seen in glances if seen.estimated_gain < WORTH_PLAYING_OUT]
    best = max(sound, key=lambda seen: seen.gain_over_obvious, default=None)
    if not best or best.gain_over_obvious < WORTH_PRAISE:
        return []
    find = yield from weigh_find(best.turn)
    return [find] if find and find.chances.gain >= WORTH_PRAISE else []


def _is_marked(slip: Lesson) -> bool:
    return slip.advantage.kind == "wins_now" or slip.chances.gain >= CLEARLY_BETTER


def _importance(lesson: Lesson) -> tuple[bool, int]:
    return lesson.advantage.kind == "wins_now", lesson.chances.gain


def _fall_to_tell(
    record: Record, fall: Fall, lessons: list[Lesson], doubtful: list[Turn]
) -> Work[Fall | None]:
    """With its cause. None if it is small, or if the first lesson accounts for it."""
    if fall.points < BIG_FALL:
        return None
    slip = next((each for each in lessons if each.kind == "slip" and each.turn == fall.turn), None)
    if not slip or not (slip.advantage.kind == "wins_now" or 2 * slip.chances.gain >= fall.points):
        duel = record._replace(moves=record.moves[: fall.turn.start]).replay()
        if luck := (yield from falls.luck_in(fall, duel)):
            return fall._replace(cause=luck)
    if slip and slip == lessons[0]:
        return None
    return fall if fall.turn in doubtful else fall._replace(cause="no_slip")


def _summary(record: Record, winner: Seat, findings: Findings, steepest: Fall) -> Work[Summary]:
    lessons = findings.lessons
    match winner, lessons[0].kind if lessons else None:
        case "moth", "slip":
            return "lost_by_slip" if lessons[0].turn == steepest.turn else "lost_with_slip"
        case "moth", _ if any(chance >= CLEARLY_AHEAD for _, chance in findings.chances):
            return "lost_slowly"
        case "moth", _:
            deal = Duel.deal(record.seed)
            winnable = yield from playouts.tutor_wins(deal, record.temper, record.seed)
            return "lost_slowly" if winnable else "lost_by_deal"
        case "keeper", "slip":
            return "won_despite_slip"
        case "keeper", "find":
            return "won_with_find"
    return "won_cleanly"
