"""Posting a score."""

SENDING = "Posting…"
WAKING = "Still posting. The leaderboard may be waking up, which can take half a minute."
POSTED = "Posted! Your rank is {rank:,}."
POSTED_AS_ORDINARY = (
    "Posted! That day’s board has closed, so it counts as an ordinary duel. Your rank is {rank:,}."
)
OWN_ROW = "you"
UNCONFIRMED = "This score has not reached the leaderboard yet. You can try again."
TRY_AGAIN = "Your score is kept, so you can try again."

UNTITLED_BOARD = "The leaderboard"
REFUSED = "The leaderboard refused the post. {reason}"
DECLINED = "Not posted. {reason}"
TROUBLE = "The leaderboard could not take the post. {reason}"
FAILED = "The leaderboard could not take the post (error {status})."
NONSENSE = "The leaderboard’s answer made no sense."
UNREACHABLE = "The leaderboard could not be reached."
TOO_SLOW = "The leaderboard took too long to answer."
OFFLINE = "You are offline."

STATUS = {"unsent": "Not posted", "tried": "Post failed", "posted": "Posted", "unknown": ""}
