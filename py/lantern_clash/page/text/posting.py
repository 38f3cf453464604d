"""Posting a score."""

SENDING = "Posting…"
WAKING = "Still posting. The leaderboard may be waking up, which can take half a minute."
POSTED = "Posted! Your rank is {rank:,}."
POSTED_AS_ORDINARY = (
    "Posted! That day’s board has closed, so it counts as an ordinary duel. Your rank is {rank:,}."
)
SHOWN_AS = "Until a grown-up has checked your name, the board calls you {name}."
OWN_ROW = "you"
UNCONFIRMED = "Your score may have arrived. To make sure, post it again under the same name."
TRY_AGAIN = "Your score is kept, so you can try again."

UNTITLED_BOARD = "The leaderboard"
REFUSED = "The leaderboard refused the post. {reason}"
DECLINED = "Not posted. {reason}"
TROUBLE = "The leaderboard is in trouble. {reason}"
FAILED = "The leaderboard answered with error {status}."
NONSENSE = "The leaderboard’s answer made no sense."
UNREACHABLE = "The leaderboard could not be reached."
TOO_SLOW = "The leaderboard took too long to answer."
OFFLINE = "You are offline."
BOARD_OFFLINE = "You are offline. The game still plays, but the leaderboard needs the network."

STATUS = {"unsent": "Not posted", "tried": "Post not confirmed", "posted": "Posted", "unknown": ""}
