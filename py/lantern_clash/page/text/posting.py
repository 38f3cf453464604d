"""Posting a score."""

from lantern_clash.page.wire.replies import Cause, Failure, Ranking

SENDING = "Posting…"
WAKING = "Still posting. The leaderboard may be waking up, which can take half a minute."
POSTED = "Posted! Your rank is {rank:,}."
POSTED_AS_ORDINARY = (
    "Posted! That day’s board has closed, so it counts as an ordinary duel. Your rank is {rank:,}."
)
SHOWN_AS = "Until a grown-up has checked your name, the board calls you {name}."
OWN_ROW = "you"
UNCONFIRMED = "Your score may have arrived. To make sure, post it again under the same name."
UNTITLED_BOARD = "The leaderboard"
STATUS = {"unsent": "Not posted", "tried": "Post not confirmed", "posted": "Posted", "unknown": ""}

FAILURES: dict[Cause, str] = {
    "refused": "The leaderboard refused the post. {reason}",
    "error": "The leaderboard answered with error {status}.",
    "nonsense": "The leaderboard’s answer made no sense.",
    "unreachable": "The leaderboard could not be reached.",
    "too slow": "The leaderboard took too long to answer.",
    "offline": "You are offline.",
    "host not listening": (
        "The page around the game is not listening for scores. Its owner can fix that."
    ),
}
_IN_TROUBLE = "The leaderboard is in trouble. {reason}"
_TRY_AGAIN = "Your score is kept, so you can try again."


def posted(ranking: Ranking) -> str:
    news = (POSTED_AS_ORDINARY if ranking.daily_closed else POSTED).format(rank=ranking.rank)
    return f"{news} {SHOWN_AS.format(name=ranking.shown_as)}" if ranking.shown_as else news


def failed(failure: Failure) -> str:
    if failure.is_final:
        return f"Not posted. {failure.reason}"
    is_trouble = failure.cause == "refused" and failure.may_have_arrived
    why = _IN_TROUBLE if is_trouble else FAILURES[failure.cause]
    advice = UNCONFIRMED if failure.may_have_arrived else _TRY_AGAIN
    return f"{why.format(reason=failure.reason, status=failure.status)} {advice}"
