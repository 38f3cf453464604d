"""Sharing a duel, and being sent one."""

from lantern_clash.engine import Duel, Record, cards
from lantern_clash.page.model.book import Result
from lantern_clash.page.text import plural, verdict

COPIED = "Copied."
CANNOT_COPY = "The game cannot copy here. The text is selected for you."

CHALLENGE_TITLE = "A challenge"
CHALLENGE_YES = "Play this deal"
INVITATION = {
    "drowsy": "A friend invites you to play their deal, against the drowsy temper.",
    "dusk": "A friend invites you to play their deal, against the dusk temper.",
    "midnight": "A friend invites you to play their deal, against the midnight temper.",
}
TO_BEAT = "They earned {n} Sparks. Can you beat that?"
TO_MATCH = "They earned a perfect {n} Sparks. Can you match that?"
WILL_SET_ASIDE = "Your duel will be set aside, and the menu takes you back to it."

_TITLES = {
    "drowsy": "Lantern Clash, drowsy temper",
    "dusk": "Lantern Clash, dusk temper",
    "midnight": "Lantern Clash, midnight temper",
}


def boast(record: Record, duel: Duel) -> str:
    """A result to share. It names no card and no move, so it spoils nothing."""
    title = f"Lantern Clash, daily duel {record.daily}" if record.daily else _TITLES[record.temper]
    if record.practice:
        title = f"{title} (practice)"
    lit = (duel.keeper.light + 1) // 2
    lanterns = "🏮" * lit + "🌑" * (cards.FULL_LIGHT // 2 - lit)
    one, other = "{sparks} Sparks in 1 round", "{sparks} Sparks in {n} rounds"
    score = plural(duel.round, one, other, sparks=duel.sparks)
    return f"{title}\n{verdict.heading(duel)}\n{lanterns} {score}"


def compared(result: Result) -> str:
    sparks, to_beat = result.sparks, result.to_beat
    assert to_beat is not None
    if sparks == to_beat:
        return f"You and your friend both earned {sparks}. A dead heat!"
    if sparks > to_beat:
        one = "You beat your friend’s {theirs} by 1 Spark!"
        other = "You beat your friend’s {theirs} by {n} Sparks!"
    else:
        one = "Your friend’s {theirs} stands, by 1 Spark."
        other = "Your friend’s {theirs} stands, by {n} Sparks."
    return plural(abs(sparks - to_beat), one, other, theirs=to_beat)
