"""What the review says of the whole duel, and of practice."""

from lantern_clash.engine import Duel
from lantern_clash.phrases import Phrase, say
from lantern_clash.review.falls import Cause, Fall
from lantern_clash.review.findings import Findings, Summary
from lantern_clash.review.lessons import Lesson

THINKING = Phrase("Looking back over the duel…")
ROUND = Phrase("Round {round}")
# Translators: Which move is on show, of all the duel's moves.
STEP = Phrase("{step} of {moves}")
TRY_TITLE = Phrase("Try another way?")
TRY_YES = Phrase("Start practice")
TRY_COSTS = Phrase(
    "Playing on from the start of round {round} is practice. "
    "A practice duel sets no best score and cannot be posted."
)
AT_HAND = Phrase("Try this: {words}")
PLAYING_ON = Phrase("This is practice: it sets no best score.")

# Translators: A slip is a mistake, and a find is a good turn that was hard to see.
# None names the other way: its lesson does, by what it would have paid.
_SUMMARIES: dict[Summary, Phrase] = {
    "lost_by_slip": Phrase("The Moth won, and round {round} mattered most."),
    "lost_with_slip": Phrase("The Moth won, and round {round} is worth another look."),
    "lost_by_deal": Phrase("It was the cards, not you: this deal was a hard one."),
    "lost_slowly": Phrase("No one turn lost this duel: small things added up."),
    "won_despite_slip": Phrase("You won, and round {round} is worth another look."),
    "won_with_find": Phrase("You won, and your turn in round {round} was hard to find!"),
    "won_cleanly": Phrase("You won, and no turn was a clear slip. Well played!"),
    "unfinished": Phrase("This duel is not over yet."),
}
_LOSSES_WITH_A_FIND: dict[Summary, Phrase] = {
    "lost_by_deal": Phrase("It was the cards, not you, and round {round} was a fine find!"),
    "lost_slowly": Phrase("No one turn lost this duel, and round {round} was a fine find!"),
}
_MISSED_WINS: dict[Summary, Phrase] = {
    "lost_with_slip": Phrase("The Moth won, but round {round} had a win for you."),
    "won_despite_slip": Phrase("You won, and round {round} had a quicker win."),
}
# After a loss, and after a win.
_FALLS: dict[Cause, tuple[Phrase, Phrase]] = {
    "moths_draw": (
        Phrase("The Moth’s draw in round {round} hurt most."),
        Phrase("You won, despite the Moth’s draw in round {round}."),
    ),
    "own_draw": (
        Phrase("Your unlucky draw in round {round} hurt most."),
        Phrase("You won, despite an unlucky draw in round {round}."),
    ),
    "cards": (
        Phrase("Unlucky cards in round {round} hurt most."),
        Phrase("You won, despite unlucky cards in round {round}."),
    ),
    "no_slip": (
        Phrase("Round {round} hurt most, with no clear slip."),
        Phrase("You won, despite a hard round {round}."),
    ),
    "unknown": (
        Phrase("Round {round} hurt most."),
        Phrase("You won, despite a hard round {round}."),
    ),
}
# By the kind of the first lesson, and whether the sentence before has named its round.
_AFTER_A_FALL = {
    ("slip", False): Phrase("Round {round} is worth another look."),
    ("slip", True): Phrase("That turn is worth another look."),
    ("win", False): Phrase("Round {round} had a win."),
    ("win", True): Phrase("That round had a win, too."),
    ("find", False): Phrase("Round {round} was a fine find!"),
    ("find", True): Phrase("Your turn was a fine find!"),
}
_NO_SLIP = Phrase("No turn was a clear slip.")


def summary(findings: Findings) -> str:
    if findings.fall:
        return _summary_of_a_fall(findings, findings.fall)
    if not findings.lessons:
        return _SUMMARIES[findings.summary]()
    first = findings.lessons[0]
    templates = _SUMMARIES | (_MISSED_WINS if _kind(first) == "win" else _LOSSES_WITH_A_FIND)
    return templates[findings.summary](round=first.turn.round)


def _summary_of_a_fall(findings: Findings, fall: Fall) -> str:
    # The Keeper's draw comes as the next round begins.
    round = fall.turn.round + (fall.cause == "own_draw")
    won = findings.summary == "won_despite_fall"
    first = _FALLS[fall.cause][won](round=round)
    if not findings.lessons:
        return first if fall.cause == "no_slip" and not won else f"{first} {_NO_SLIP()}"
    lesson = findings.lessons[0]
    second = _AFTER_A_FALL[_kind(lesson), lesson.turn.round == round]
    return f"{first} {second(round=lesson.turn.round)}"


def friends_result(duel: Duel) -> str:
    round, earned = duel.round, duel.sparks
    if duel.winner == "keeper":
        return say("The Keeper won in round {round}, with {n} Sparks.", round=round, n=earned)
    if duel.winner:
        return say(
            "The Moth won in round {round}. The Keeper earned {n} Sparks.", round=round, n=earned
        )
    return _SUMMARIES["unfinished"]()


def _kind(lesson: Lesson) -> str:
    return "win" if (lesson.kind, lesson.advantage.kind) == ("slip", "wins_now") else lesson.kind
