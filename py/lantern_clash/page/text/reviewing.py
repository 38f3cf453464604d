"""What the review says around its reasons: headings, labels, and the verdict on an answer."""

from lantern_clash.engine import Duel
from lantern_clash.page.text.reasons import Voice
from lantern_clash.review.falls import Cause, Fall
from lantern_clash.review.findings import Findings, Summary
from lantern_clash.review.lessons import Lesson
from lantern_clash.review.playouts import Chances

THINKING = "Looking back over the duel…"
STEP = "{step} of {moves}"
TRY_TITLE = "Try another way?"
TRY_YES = "Start practice"
TRY_COSTS = (
    "Playing on from the start of round {round} is practice. "
    "A practice duel sets no best score and cannot be posted."
)
AT_HAND = "The better way: {words}"
PLAYING_ON = "This is practice: it sets no best score."

JUDGING = "Let’s see…"
RIGHT = "Yes! You found it."
AS_GOOD = "Yes! That is just as good."
ANSWER = "Your answer"
ADVICE = "Another way"
FIRST_TRY = "In the duel"

WAYS: dict[tuple[str, Voice], tuple[str, str]] = {
    ("slip", "own"): ("Better", "Your way"),
    ("slip", "friend"): ("Better", "As played"),
    ("find", "own"): ("Your way", "Tempting"),
    ("find", "friend"): ("As played", "Tempting"),
}
"""The labels of the better way and of the worse."""

_SUMMARIES: dict[Summary, str] = {
    "lost_by_slip": "The Moth won, and round {round} mattered most.",
    "lost_with_slip": "The Moth won, and round {round} had a better way.",
    "lost_by_deal": "It was the cards, not you: this deal was a hard one.",
    "lost_slowly": "No one turn lost this duel: small things added up.",
    "won_despite_slip": "You won, and round {round} had an even better way.",
    "won_with_find": "You won, and your turn in round {round} was hard to find!",
    "won_cleanly": "You won, and no turn was a clear slip. Well played!",
    "unfinished": "This duel is not over yet.",
}
_LOSSES_WITH_A_FIND: dict[Summary, str] = {
    "lost_by_deal": "It was the cards, not you, and round {round} was a fine find!",
    "lost_slowly": "No one turn lost this duel, and round {round} was a fine find!",
}
# After a loss, and after a win.
_FALLS: dict[Cause, tuple[str, str]] = {
    "moths_draw": (
        "The Moth’s draw in round {round} hurt most.",
        "You won, despite the Moth’s draw in round {round}.",
    ),
    "own_draw": (
        "Your unlucky draw in round {round} hurt most.",
        "You won, despite an unlucky draw in round {round}.",
    ),
    "cards": (
        "Unlucky cards in round {round} hurt most.",
        "You won, despite unlucky cards in round {round}.",
    ),
    "no_slip": (
        "Round {round} hurt most, with no clear slip.",
        "You won, despite a hard round {round}.",
    ),
    "unknown": ("Round {round} hurt most.", "You won, despite a hard round {round}."),
}
# By the kind of the first lesson, and whether the sentence before has named its round.
_AFTER_A_FALL = {
    ("slip", False): "Round {round} had a better way.",
    ("slip", True): "There was a better way, too.",
    ("find", False): "Round {round} was a fine find!",
    ("find", True): "Your turn was a fine find!",
}
_NO_SLIP = "No turn was a clear slip."
_HEADINGS: dict[tuple[str, Voice], str] = {
    ("slip", "own"): "Round {round} had a better way.",
    ("slip", "friend"): "Round {round} had a better way.",
    ("find", "own"): "Your turn in round {round} was hard to find!",
    ("find", "friend"): "The Keeper’s turn in round {round} was hard to find!",
}


def summary(findings: Findings) -> str:
    if findings.fall:
        return _summary_of_a_fall(findings, findings.fall)
    if not findings.lessons:
        return _SUMMARIES[findings.summary]
    template = (_SUMMARIES | _LOSSES_WITH_A_FIND)[findings.summary]
    return template.format(round=findings.lessons[0].turn.round)


def _summary_of_a_fall(findings: Findings, fall: Fall) -> str:
    # The Keeper's draw comes as the next round begins.
    round = fall.turn.round + (fall.cause == "own_draw")
    won = findings.summary == "won_despite_fall"
    first = _FALLS[fall.cause][won].format(round=round)
    if not findings.lessons:
        return first if fall.cause == "no_slip" and not won else f"{first} {_NO_SLIP}"
    lesson = findings.lessons[0]
    second = _AFTER_A_FALL[lesson.kind, lesson.turn.round == round]
    return f"{first} {second.format(round=lesson.turn.round)}"


def friends_result(duel: Duel) -> str:
    if duel.winner == "keeper":
        return f"The Keeper won in round {duel.round}, with {duel.sparks} Sparks."
    if duel.winner:
        return f"The Moth won in round {duel.round}. The Keeper earned {duel.sparks} Sparks."
    return _SUMMARIES["unfinished"]


def lesson_heading(lesson: Lesson, voice: Voice) -> str:
    return _HEADINGS[lesson.kind, voice].format(round=lesson.turn.round)


def riddle(lesson: Lesson) -> str:
    if lesson.advantage.kind == "wins_now":
        return f"Round {lesson.turn.round}: find the win!"
    return f"Round {lesson.turn.round}: can you play a better turn?"


def wrong(chances: Chances) -> str:
    """The cost in tenths, since the playouts can tell no finer."""
    best, own = (chances.better + 5) // 10, (chances.worse + 5) // 10
    if own >= best:
        return "Not quite. Try again!"
    return f"Not quite: that wins about {own} in 10, not {best}. Try again!"
