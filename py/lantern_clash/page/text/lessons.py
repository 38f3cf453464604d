"""What a lesson says: its question, the names of its two ways, and its one line."""

from typing import Literal

from lantern_clash.page.text.reasons import filled
from lantern_clash.phrases import Phrase, say
from lantern_clash.review import advantages, merits
from lantern_clash.review.lessons import Lesson
from lantern_clash.review.merits import Merit

QUESTION = Phrase("Can you find it?")
JUDGING = Phrase("Let’s see…")
RIGHT = Phrase("Yes! You found it.")
AS_GOOD = Phrase("Yes! That is just as good.")
WRONG = Phrase("Not quite. Try again!")
ANSWER = Phrase("Your answer")
THIS_LESSON, UNTRIED_LESSON = Phrase("This lesson"), Phrase("Not tried yet")

# Translators: The button of a replay, as on a video.
PAUSE, PLAY, AGAIN = Phrase("Pause"), Phrase("Play", code="play a replay"), Phrase("Again")
# Translators: Small words after the name of a way. So are the next.
NO_MOVES = Phrase("no moves")
THREAT = Phrase("then the Moth could…")
THREAT_BEGINS = Phrase("Then the Moth could answer like this.")

_CLUES: dict[merits.Kind, Phrase] = {
    "quicker": Phrase("Round {round} had a quicker win. Play it!"),
    "winning": Phrase("Round {round} had a win. Play it!"),
    "better": Phrase("Round {round} had a better way. Play it!"),
    "safer": Phrase("Round {round} had a safer way. Play it!"),
    "found": Phrase("Round {round} was a fine turn. Play it again!"),
}

# Translators: A way is one way of playing a turn.
_BETTER_WAYS: dict[merits.Kind, Phrase] = {
    "quicker": Phrase("Quicker win"),
    "winning": Phrase("Winning way"),
    "better": Phrase("Better way"),
    "safer": Phrase("Safer way"),
}
_OWN_WAY, _FRIENDS_WAY, _TEMPTING_WAY = (
    Phrase("Your way"),
    Phrase("As played"),
    Phrase("Tempting way"),
)

# Translators: What the better way gains. None says "you", so they suit a friend's duel too.
_LINES: dict[advantages.Kind, Phrase] = {
    "wins_now": Phrase("The duel can be won this very turn."),
    "sure_win": Phrase("One way can win, whatever the Moth does."),
    "saves": Phrase("Guard the last Light, or the Moth can dim it."),
    "shields": Phrase("Guard the Light: the Moth’s creatures can take {better}, not {worse}."),
    "no_prey": Phrase("Don’t leave {card} to be felled by the Moth’s {foe}."),
    "too_tough": Phrase("Leave {card} too tough to be felled by one strike."),
    "moth_light": Phrase("Leave the Moth less Light: {better}, not {worse}."),
    "own_light": Phrase("Keep more Light: {better}, not {worse}."),
    "moth_creatures": Phrase("Leave the Moth fewer creatures: {better}, not {worse}."),
    "moth_strength": Phrase("Leave the Moth less Strength: {better}, not {worse}."),
    "moth_heart": Phrase("Leave the Moth’s creatures less Heart: {better}, not {worse}."),
    "own_creatures": Phrase("End the turn with more creatures: {better}, not {worse}."),
    "own_strength": Phrase("End the turn with more Strength: {better}, not {worse}."),
    "own_heart": Phrase("End the turn with more Heart: {better}, not {worse}."),
    "keeps": Phrase("Save {card} for later."),
    "wins_more": Phrase("The second way wins more often."),
}
_WOULD_PAY = Phrase("Winning this turn pays {n} Sparks.")
# Translators: {score} is a number of Sparks. By the winner, and whether the duel is a friend's.
_PAID = {
    ("keeper", False): Phrase("Your round {round} win paid {score}."),
    ("moth", False): Phrase("Your round {round} loss paid {score}."),
    ("keeper", True): Phrase("The Keeper’s round {round} win paid {score}."),
    ("moth", True): Phrase("The Keeper’s round {round} loss paid {score}."),
}
_MAY_PAY_LESS = Phrase("It wins more often, but may pay fewer than this duel’s {n} Sparks.")


def clue(lesson: Lesson, merit: Merit) -> str:
    """What there is to find, and that it is found by playing."""
    return _CLUES[merit.kind](round=lesson.turn.round)


def nudge(miss: Lesson) -> str:
    """What to aim for after a wrong answer, if there is anything to point at."""
    told = miss.advantage
    return "" if told.kind == "wins_more" else filled(_LINES[told.kind], told)


def way(rank: Literal["worse", "better"], merit: Merit, *, friends: bool) -> str:
    played = _FRIENDS_WAY if friends else _OWN_WAY
    if merit.kind == "found":
        return (played if rank == "better" else _TEMPTING_WAY)()
    return (_BETTER_WAYS[merit.kind] if rank == "better" else played)()


def begins(way: str, *, has_moves: bool) -> str:
    return f"{way}." if has_moves else say("{way}: the turn ends with no moves.", way=way)


def line(lesson: Lesson, merit: Merit, *, friends: bool) -> str:
    """All that stands over the replays: 15 words at most."""
    if merit.kind in ("quicker", "winning"):
        return pay(merit, friends=friends)
    return filled(_LINES[lesson.advantage.kind], lesson.advantage)


def pay(merit: Merit, *, friends: bool) -> str:
    """What the better way would have paid, where that is known or may be less."""
    kind, instead, played = merit
    if kind not in ("quicker", "winning"):
        return _MAY_PAY_LESS(n=played.sparks) if kind == "safer" else ""
    would_pay = _WOULD_PAY(n=instead.sparks)
    if not played.winner:
        return would_pay
    paid = _PAID[played.winner, friends](round=played.round, score=played.sparks)
    return f"{would_pay} {paid}"
