"""Posting a score."""

from contextlib import suppress
from datetime import date

from lantern_clash.page.text import dated
from lantern_clash.page.text.book import TEMPER_NAMES
from lantern_clash.page.wire.replies import Cause, Code, Failure, Ranking
from lantern_clash.phrases import Phrase, say

SENDING = Phrase("Posting…")
WAKING = Phrase("Still posting. The leaderboard may be waking up, which can take half a minute.")
POSTED = Phrase("Posted! Your rank is {rank:,}.")
POSTED_AS_ORDINARY = Phrase(
    "Posted! That day’s board has closed, so it counts as an ordinary duel. Your rank is {rank:,}."
)
SHOWN_AS = Phrase("Until a grown-up has checked your name, the board calls you {name}.")
# Translators: It marks the player's own row on the leaderboard.
OWN_ROW = Phrase("you")
UNCONFIRMED = Phrase(
    "Your score may have arrived. To make sure, post it again under the same name."
)
UNTITLED_BOARD = Phrase("The leaderboard")
STATUS = {
    "unsent": Phrase("Not posted"),
    "tried": Phrase("Post not confirmed"),
    "posted": Phrase("Posted"),
}

FAILURES: dict[Cause, Phrase] = {
    "refused": Phrase("The leaderboard refused the post. {reason}"),
    "error": Phrase("The leaderboard answered with error {status}."),
    "nonsense": Phrase("The leaderboard’s answer made no sense."),
    "unreachable": Phrase("The leaderboard could not be reached."),
    "too slow": Phrase("The leaderboard took too long to answer."),
    "offline": Phrase("You are offline."),
    "host not listening": (
        Phrase("The page around the game is not listening for scores. Its owner can fix that.")
    ),
}
_IN_TROUBLE = Phrase("The leaderboard is in trouble. {reason}")
_TRY_AGAIN = Phrase("Your score is kept, so you can try again.")


def posted(ranking: Ranking) -> str:
    news = (POSTED_AS_ORDINARY if ranking.daily_closed else POSTED)(rank=ranking.rank)
    return f"{news} {SHOWN_AS(name=ranking.shown_as)}" if ranking.shown_as else news


def title(ranking: Ranking) -> str:
    return _reworded(ranking.title) or ranking.board or UNTITLED_BOARD()


def not_posted(reason: str) -> str:
    return say("Not posted. {reason}", reason=reason)


def failed(failure: Failure) -> str:
    reason = _reworded(failure.coded) or failure.reason
    if failure.is_final:
        return not_posted(reason)
    is_trouble = failure.cause == "refused" and failure.may_have_arrived
    why = _IN_TROUBLE if is_trouble else FAILURES[failure.cause]
    advice = UNCONFIRMED if failure.may_have_arrived else _TRY_AGAIN
    return f"{why(reason=reason, status=failure.status)} {advice()}"


def _reworded(coded: Code | None) -> str:
    """Empty unless the language has words for the code, and the leaderboard's values fit them."""
    if not coded:
        return ""
    values = dict(coded.values)
    with suppress(KeyError, TypeError, ValueError, IndexError):
        if "temper" in values:
            values["temper"] = TEMPER_NAMES[values["temper"]]()
        if "day" in values:
            values["day"] = dated(date.fromisoformat(values["day"]))
        words = say("", code=coded.code, **values)
        return "" if "{" in words else words
    return ""
