"""What the review says of the whole duel, and of practice."""

from lantern_clash.engine import Duel
from lantern_clash.review.falls import Cause, Fall
from lantern_clash.review.findings import Findings, Summary
from lantern_clash.review.lessons import Lesson

THINKING = "Looking back over the duel…"
ROUND = "Round {round}"
STEP = "{step} of {moves}"
TRY_TITLE = "Try another way?"
TRY_YES = "Start practice"
TRY_COSTS = (
    "Playing on from the start of round {round} is practice. "
    "A practice duel sets no best score and cannot be posted."
)
AT_HAND = "Try this: {words}"
PLAYING_ON = "This is practice: it sets no best score."

# None names the other way: its lesson does, by what it would have paid.
_SUMMARIES: dict[Summary, str] = {
    "lost_by_slip": "The Moth won, and round {round} mattered most.",
    "lost_with_slip": "The Moth won, and round {round} is worth another look.",
    "lost_by_deal": "It was the cards, not you: this deal was a hard one.",
    "lost_slowly": "No one turn lost this duel: small things added up.",
    "won_despite_slip": "You won, and round {round} is worth another look.",
    "won_with_find": "You won, and your turn in round {round} was hard to find!",
    "won_cleanly": "You won, and no turn was a clear slip. Well played!",
    "unfinished": "This duel is not over yet.",
}
_LOSSES_WITH_A_FIND: dict[Summary, str] = {
    "lost_by_deal": "It was the cards, not you, and round {round} was a fine find!",
    "lost_slowly": "No one turn lost this duel, and round {round} was a fine find!",
}
_MISSED_WINS: dict[Summary, str] = {
    "lost_with_slip": "The Moth won, but round {round} had a win for you.",
    "won_despite_slip": "You won, and round {round} had a quicker win.",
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
    ("slip", False): "Round {round} is worth another look.",
    ("slip", True): "That turn is worth another look.",
    ("win", False): "Round {round} had a win.",
    ("win", True): "That round had a win, too.",
    ("find", False): "Round {round} was a fine find!",
    ("find", True): "Your turn was a fine find!",
}
_NO_SLIP = "No turn was a clear slip."


def summary(findings: Findings) -> str:
    if findings.fall:
        return _summary_of_a_fall(findings, findings.fall)
    if not findings.lessons:
        return _SUMMARIES[findings.summary]
    first = findings.lessons[0]
    templates = _SUMMARIES | (_MISSED_WINS if _kind(first) == "win" else _LOSSES_WITH_A_FIND)
    return templates[findings.summary].format(round=first.turn.round)


def _summary_of_a_fall(findings: Findings, fall: Fall) -> str:
    # The Keeper's draw comes as the next round begins.
    round = fall.turn.round + (fall.cause == "own_draw")
    won = findings.summary == "won_despite_fall"
    first = _FALLS[fall.cause][won].format(round=round)
    if not findings.lessons:
        return first if fall.cause == "no_slip" and not won else f"{first} {_NO_SLIP}"
    lesson = findings.lessons[0]
    second = _AFTER_A_FALL[_kind(lesson), lesson.turn.round == round]
    return f"{first} {second.format(round=lesson.turn.round)}"


def friends_result(duel: Duel) -> str:
    if duel.winner == "keeper":
        return f"The Keeper won in round {duel.round}, with {duel.sparks} Sparks."
    if duel.winner:
        return f"The Moth won in round {duel.round}. The Keeper earned {duel.sparks} Sparks."
    return _SUMMARIES["unfinished"]


def _kind(lesson: Lesson) -> str:
    return "win" if (lesson.kind, lesson.advantage.kind) == ("slip", "wins_now") else lesson.kind
