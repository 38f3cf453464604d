"""What a lesson says: its question, the names of its two ways, and its one line."""

from typing import Literal

from lantern_clash.page.text.reasons import filled
from lantern_clash.review import advantages, merits
from lantern_clash.review.lessons import Lesson
from lantern_clash.review.merits import Merit

QUESTION = "Can you find it?"
JUDGING = "Let’s see…"
RIGHT = "Yes! You found it."
AS_GOOD = "Yes! That is just as good."
WRONG = "Not quite. Try again!"
ANSWER = "Your answer"
THIS_LESSON, UNTRIED_LESSON = "This lesson", "Not tried yet"

PAUSE, PLAY, AGAIN = "Pause", "Play", "Again"
NO_MOVES = "no moves"
THREAT = "then the Moth could…"
THREAT_BEGINS = "Then the Moth could answer like this."

_CLUES: dict[merits.Kind, str] = {
    "quicker": "Round {round} had a quicker win. Play it!",
    "winning": "Round {round} had a win. Play it!",
    "better": "Round {round} had a better way. Play it!",
    "safer": "Round {round} had a safer way. Play it!",
    "found": "Round {round} was a fine turn. Play it again!",
}

_BETTER_WAYS: dict[merits.Kind, str] = {
    "quicker": "Quicker win",
    "winning": "Winning way",
    "better": "Better way",
    "safer": "Safer way",
}
_OWN_WAY, _FRIENDS_WAY, _TEMPTING_WAY = "Your way", "As played", "Tempting way"

# What the better way gains. None says "you", so they suit a friend's duel too.
_LINES: dict[advantages.Kind, str] = {
    "wins_now": "The duel can be won this very turn.",
    "sure_win": "One way can win, whatever the Moth does.",
    "saves": "Guard the last Light, or the Moth can dim it.",
    "shields": "Guard the Light: the Moth’s creatures can take {better}, not {worse}.",
    "no_prey": "Don’t leave {card} to be felled by the Moth’s {foe}.",
    "too_tough": "Leave {card} too tough to be felled by one strike.",
    "moth_light": "Leave the Moth less Light: {better}, not {worse}.",
    "own_light": "Keep more Light: {better}, not {worse}.",
    "moth_creatures": "Leave the Moth fewer creatures: {better}, not {worse}.",
    "moth_strength": "Leave the Moth less Strength: {better}, not {worse}.",
    "moth_heart": "Leave the Moth’s creatures less Heart: {better}, not {worse}.",
    "own_creatures": "End the turn with more creatures: {better}, not {worse}.",
    "own_strength": "End the turn with more Strength: {better}, not {worse}.",
    "own_heart": "End the turn with more Heart: {better}, not {worse}.",
    "keeps": "Save {card} for later.",
    "wins_more": "The second way wins more often.",
}
_WOULD_PAY = "Winning this turn pays {sparks} Sparks."
# By the winner, and whether the duel is a friend's.
_PAID = {
    ("keeper", False): "Your round {round} win paid {sparks}.",
    ("moth", False): "Your round {round} loss paid {sparks}.",
    ("keeper", True): "The Keeper’s round {round} win paid {sparks}.",
    ("moth", True): "The Keeper’s round {round} loss paid {sparks}.",
}
_MAY_PAY_LESS = "It wins more often, but may pay fewer than this duel’s {sparks} Sparks."


def clue(lesson: Lesson, merit: Merit) -> str:
    """What there is to find, and that it is found by playing."""
    return _CLUES[merit.kind].format(round=lesson.turn.round)


def nudge(miss: Lesson) -> str:
    """What to aim for after a wrong answer, if there is anything to point at."""
    told = miss.advantage
    return "" if told.kind == "wins_more" else filled(_LINES[told.kind], told)


def way(rank: Literal["worse", "better"], merit: Merit, *, friends: bool) -> str:
    played = _FRIENDS_WAY if friends else _OWN_WAY
    if merit.kind == "found":
        return played if rank == "better" else _TEMPTING_WAY
    return _BETTER_WAYS[merit.kind] if rank == "better" else played


def begins(way: str, *, has_moves: bool) -> str:
    return f"{way}." if has_moves else f"{way}: the turn ends with no moves."


def line(lesson: Lesson, merit: Merit, *, friends: bool) -> str:
    """All that stands over the replays: 15 words at most."""
    if merit.kind in ("quicker", "winning"):
        return sparks(merit, friends=friends)
    return filled(_LINES[lesson.advantage.kind], lesson.advantage)


def sparks(merit: Merit, *, friends: bool) -> str:
    """What the better way would have paid, where that is known or may be less."""
    kind, instead, played = merit
    if kind not in ("quicker", "winning"):
        return _MAY_PAY_LESS.format(sparks=played.sparks) if kind == "safer" else ""
    would_pay = _WOULD_PAY.format(sparks=instead.sparks)
    if not played.winner:
        return would_pay
    paid = _PAID[played.winner, friends].format(round=played.round, sparks=played.sparks)
    return f"{would_pay} {paid}"
